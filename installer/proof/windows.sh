# setup.exe under Wine, from installing to uninstalling, for a user called Łucja Nguyễn.
# shellcheck shell=bash disable=SC2154

source installer/windows/wine.sh
source installer/windows/nsis.sh
source installer/proof/sound.sh
need_package windows
[[ -d build/windows/frozen ]] || fail "the older version is made from build/windows; build again"
need_table_tools
apt_need fonts-liberation2

# The older version is this one, under a lower number and with one file more.
dropped=kitchen-table-files/only-in-the-older-version
mkdir "$work/older"
cp -rl build/windows/{frozen,icon.ico,side.bmp} "$work/older"
touch "$work/older/frozen/kitchen-table/$dropped"
make_setup "$work/older" 0.0.0 "$work/older.exe" zlib

sockets=$(mktemp -d)
on_exit "rm -r '$sockets'"
start_sound "$sockets/sound"
export USER='Łucja Nguyễn' PULSE_SERVER=unix:$sockets/sound
start_wine
stand_in_for_icu build/windows/frozen/kitchen-table/kitchen-table-files/PySide6/Qt6Core.dll
# Wine's own font has no Vietnamese.
for font in 'MS Shell Dlg' 'MS Shell Dlg 2'; do
    windows reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes' \
        /v "$font" /d 'Liberation Sans' /f >/dev/null
done
home=$WINEPREFIX/drive_c/users/$USER
folder="$home/AppData/Local/Programs/Kitchen Table"
data=$home/AppData/Local/kitchen-table
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Kitchen Table.lnk"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\KitchenTable'
cp installer/proof/turn.ktgame "$home/żaba.ktgame"

commands() { windows "$folder/kitchen-table.exe" "$@"; }
registry_has() { windows reg query "$@" >/dev/null; }
is_running() { windows wmic process get name | tr -d '\0' | grep -aF "$1" >/dev/null; }
header_of() { x86_64-w64-mingw32-objdump -p "$1"; }
wide_texts_of() { x86_64-w64-mingw32-strings --encoding=l "$1"; }
double_click() { (cd "$(dirname "$1")" && wine start "$(basename "$1")" &>>"$work/wine.log"); }
close_game() {
    windows taskkill /im 'Kitchen Table.exe' >/dev/null
    eventually not is_running 'Kitchen Table.exe' || fail "the game did not close"
}

# open_setup LANGUAGE TITLE KEY... picks a language from the list with those keys.
open_setup() {
    double_click "$work/older.exe"
    focus '^Kitchen Table$'
    press "${@:3}" Return
    check "the installer speaks $1" eventually find_window "$2"
    focus "$2"
    screenshot "setup-$1"
}
cancel_setup() {
    press Escape
    eventually not is_running older.exe || fail "the installer did not close"
}

open_setup English 'Kitchen Table Setup' Home
cancel_setup
# Cài đặt, whose accents NSIS writes as separate characters.
open_setup Vietnamese '^C.* Kitchen Table' End
cancel_setup
open_setup Polish 'Instalator Kitchen Table' Home Down
press Return
check "an older version installs in $USER's folder" eventually registry_has "$entry" /v NoRepair
sleep 3
screenshot setup-finished
press Return
focus '^Kitchen Table$'
check "Finish opens the game" is_running 'Kitchen Table.exe'
screenshot home
close_game

# Windows reads a user's file types along with the machine's. Wine reads only the machine's.
windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
setxkbmap pl
double_click "$home/żaba.ktgame"
sit_down
# By key code, so that the layout does the work: 108 is AltGr and 52 is Z.
press 108+52
check "a .ktgame file opens the game, and AltGr and Z type ż" eventually rack_holds "$data" ż
check "the installer refuses while the game is open" not windows "$package" /S
check "and has removed nothing" test -e "$folder/$dropped"
close_game

before=$(fingerprint "$data")
check "the new version installs over it" windows "$package" /S
check "Windows lists the new version" prints "$version" windows reg query "$entry" /v DisplayVersion
check "nothing of the older one is left" test ! -e "$folder/$dropped"
check "the upgrade leaves the games alone" test "$(fingerprint "$data")" = "$before"

# Qt skips a loudspeaker that has no container ID. Windows gives each one, and Wine 8 doesn't.
speakers='HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render'
for speaker in $(windows reg query "$speakers" | grep -o '{.*}'); do
    windows reg add "$speakers\\$speaker\\Properties" \
        /v '{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2' /d "$speaker" /f >/dev/null
done

check "it is in the Start menu" test -s "$shortcut"
double_click "$folder/Kitchen Table.exe"
focus '^Kitchen Table$'
double_click "$home/żaba.ktgame"
sleep 10
sit_down
press a b a
check "a file goes to the open window, and its saved turn goes on" \
    eventually rack_holds "$data" żaba
screenshot table
press Return
check "the game makes a sound" eventually something_was_heard
close_game

check "the game has no console" prints '(Windows GUI)' header_of "$folder/Kitchen Table.exe"
check "it has version data" prints $'ProductVersion\n'"$version" \
    wide_texts_of "$folder/Kitchen Table.exe"
check "--version prints" prints "Kitchen Table $version" commands --version
check "Enchant tells a Polish form from a misspelling" \
    prints '"żabko", "verdict": "not-a-noun"' commands judge --json 'ZABKAOLW~?' żabko
check "a computer plays Lucky Box" commands simulate lucky-box --games 1
check "the self-test passes" commands --self-test
(cd "$folder" && exec wine start cmd /k kitchen-table solve ZABKAOLW~? &>>"$work/wine.log")
sleep 10
screenshot terminal
windows taskkill /f /im cmd.exe >/dev/null

check "the installer asks for no administrator" grep -qa 'level="asInvoker"' "$package"
check "nothing is registered for all users" \
    not registry_has 'HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\KitchenTable'
check "the licences are there" grep -q 'GNU LESSER' "$folder/Licences.txt"
check "it carries no stand-in for a part of Windows" \
    test -z "$(find "$folder" -iname 'icu*' -o -iname 'ucrt*')"

before=$(fingerprint "$data")
windows "$folder/Uninstall.exe" /S
check "uninstalling removes the folder" eventually test ! -e "$folder"
check "and Windows' entry" eventually not registry_has "$entry"
check "and the Start menu's" test ! -e "$shortcut"
check "and the file type" not registry_has 'HKCU\Software\Classes\.ktgame'
check "it leaves the games alone" test "$(fingerprint "$data")" = "$before"

# Wine's shortcuts lose letters such as Ł, so the Start menu is tried with a plain folder.
folder=$WINEPREFIX/drive_c/Games
mkdir "$folder"
touch "$folder/chess.exe"
check "it installs into a folder that holds something else" windows "$package" /S '/D=C:\Games'
double_click "$shortcut"
focus '^Kitchen Table$'
check "the Start menu opens the game" is_running 'Kitchen Table.exe'
close_game
windows "$folder/Uninstall.exe" /S
eventually not registry_has "$entry"
check "uninstalling leaves that alone" test "$(ls -A "$folder")" = chess.exe
