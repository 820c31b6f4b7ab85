# shellcheck shell=bash disable=SC2154

# make_setup FOLDER VERSION OUTPUT [COMPRESSOR], where FOLDER holds what the spec wrote.
make_setup() {
    local folder=$1 output=$3 target=amd64-unicode
    if [[ $OSTYPE == linux* ]]; then
        # A 32-bit installer would do nothing under 64-bit Wine.
        apt_need nsis
    else
        PATH="$PATH:/c/Program Files (x86)/NSIS"
        have makensis || choco install --yes --no-progress nsis ||
            fail "NSIS is needed: winget install NSIS.NSIS"
        # NSIS's own release makes 32-bit installers only, which Windows runs all the same.
        folder=$(cygpath -w "$folder") output=$(cygpath -w "$output") target=x86-unicode
    fi
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 "-DFOLDER=$folder" "-DVERSION=$2" \
        "-DOUTPUT=$output" "-DTARGET=$target" "-DCOMPRESSOR=${4-lzma}" installer/windows/setup.nsi
}
