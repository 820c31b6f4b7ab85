# A new Wine prefix under $work, on a screen of its own, with the parts of Windows 10 that Wine 8
# lacks. Those stay in the prefix and never get into the installer.
# shellcheck shell=bash disable=SC2154

source installer/screen.sh

# from_conda_forge FOLDER PACKAGE
from_conda_forge() {
    have micromamba || fail "micromamba is needed, to fetch $2 for Windows from conda-forge"
    micromamba create --quiet --yes --prefix "$1" --platform win-64 \
        --override-channels --channel conda-forge "$2"
}

start_wine() {
    # Wine's own C runtime has no complex numbers, and NumPy crashes without them.
    from_conda_forge "$work/ucrt" ucrt
    apt_need wine wine64 binutils-mingw-w64-x86-64 gcc-mingw-w64-x86-64-win32
    start_screen
    export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offer to download Mono or Gecko, no entry in the host's menus, no dialog after a crash.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
    # The program has to bring its own C++ runtime, as a new Windows has none.
    WINEDLLOVERRIDES+=';msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n'
    system32=$WINEPREFIX/drive_c/windows/system32
    on_exit 'wineserver -k'
    mkdir -p "$work/home" "$WINEPREFIX"
    {
        # Its folders for documents and the desktop would otherwise be links to the real ones.
        HOME=$work/home wineboot --init
        wine winecfg -v win10
        wineserver --wait
        cp "$work/ucrt/ucrtbase.dll" "$system32"
        # Started here, Wine's services don't hold on to a later command's pipe.
        wineserver --persistent
        wineboot
    } >"$work/wine.log" 2>&1
}

# Qt links to Windows' ICU, for code pages that the game doesn't use. Takes Qt6Core.dll.
stand_in_for_icu() {
    x86_64-w64-mingw32-objdump -p "$1" | grep -o '\bucnv_[A-Za-z_]*\|\bUCNV_[A-Z_]*' | sort -u |
        sed 's/.*/void *&(void) { return 0; }/' |
        x86_64-w64-mingw32-gcc -shared -x c - -o "$system32/icuuc.dll"
}

# Runs a Windows program. Python under Wine dies unless its output goes to a pipe or a terminal.
windows() {
    timeout 900 wine "$@" </dev/null 2>&1 | tr -d '\r'
}
