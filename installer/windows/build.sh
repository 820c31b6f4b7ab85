# setup.exe: in Git Bash on Windows, or on Debian through Wine.
# shellcheck shell=bash disable=SC2154

source installer/windows/nsis.sh

# pyenchant's wheel holds much of MSYS2. Only Enchant and Hunspell, and what they load, are taken.
gather_enchant() {
    local file
    mkdir -p "$work/spelling"/{bin,lib/enchant-2}
    for file in lib/enchant-2/enchant_hunspell bin/lib{enchant-2,hunspell-1.7-0} \
        bin/lib{glib-2.0-0,gmodule-2.0-0,intl-8,iconv-2,pcre2-8-0} \
        bin/lib{stdc++-6,gcc_s_seh-1,winpthread-1}; do
        cp "$1/enchant/data/mingw64/$file.dll" "$work/spelling/$file.dll"
    done
    gather_dictionaries
}

freeze_on_windows() {
    make_venv python "$work/tools"
    install_requirements
    gather_enchant "$work/tools/Lib/site-packages"
    freeze "$python"
    self_test "$program"
}

freeze_under_wine() {
    source installer/windows/wine.sh
    apt_need python3 python3-venv
    local packages=$work/python/Lib/site-packages
    from_conda_forge "$work/python" python=3.11
    # Made for Linux's layout, and Windows would take it for Lib.
    rm -rf "${work:?}/python/lib"
    make_venv /usr/bin/python3 "$work/tools"
    # pip reads "only on Windows" by the system that it runs on, so those two have to be named.
    install_requirements --upgrade --target "$packages" --platform win_amd64 \
        --python-version 3.11 --only-binary :all: pefile pywin32-ctypes
    gather_enchant "$packages"
    start_wine
    stand_in_for_icu "$packages/PySide6/Qt6Core.dll"
    WINEPATH=Z:$work/python/Library/bin freeze windows "$work/python/python.exe"
    [[ ! $(find "$work/frozen" -iname icuuc.dll) ]] || fail "the stand-in for ICU got in"
    self_test windows "$program"
}

program=$work/frozen/kitchen-table/kitchen-table.exe
case $OSTYPE in
    msys* | cygwin*) freeze_on_windows ;;
    linux*) freeze_under_wine ;;
    *) fail "setup.exe can be built only on Windows, or on Debian or Ubuntu" ;;
esac
"$python" -m installer.metadata notices >"$work/frozen/kitchen-table/Licences.txt"

say "packing"
make_setup "$work" "$version" "$work/$(package_name windows)"
deliver "$work/$(package_name windows)"
