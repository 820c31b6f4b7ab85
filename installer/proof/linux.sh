# The .deb, from installing to purging, on a Debian that has no Python.
# shellcheck shell=bash disable=SC2154

source installer/proof/debian.sh
source installer/proof/sound.sh
need_package linux
need_table_tools
apt_need lintian
data=$system/home/lucja/.local/share/kitchen-table
dropped=usr/lib/kitchen-table/kitchen-table-files/only-in-the-older-version

apt_get() { inside apt-get -qq -y --no-install-recommends "$@" >>"$work/apt.log" 2>&1; }
has_python() { [[ $(find "$system/usr/bin" "$system/usr/lib" -maxdepth 1 -name 'python*') ]]; }
play() { open_game env PULSE_SERVER=unix:/tmp/sound kitchen-table "$@"; }

check "lintian has no error or warning that is not explained" \
    lintian --allow-root --fail-on error,warning "$package"

make_debian "${1-bookworm}"
cp "$package" "$system/tmp/new.deb"
cp installer/proof/turn.ktgame "$system/home/lucja/"
# The older version is this one, under a lower number and with one file more.
dpkg-deb --raw-extract "$package" "$work/older"
sed -i 's/^Version: .*/Version: 0.0.0/' "$work/older/DEBIAN/control"
touch "$work/older/$dropped"
dpkg-deb -Znone --build "$work/older" "$system/tmp/older.deb" >/dev/null
rm -r "$work/older"

apt_get update
check "apt installs an older version with its Depends alone" apt_get install /tmp/older.deb
check "the system has no Python" not has_python
start_sound "$system/tmp/sound"

# By key code, so that the layout does the work: 108 is AltGr and 52 is Z.
setxkbmap pl
play turn.ktgame
sit_down
press 108+52
check "AltGr and Z type ż" eventually rack_holds "$data" ż
close_game

before=$(fingerprint "$data")
check "apt upgrades it" apt_get install /tmp/new.deb
check "the new version is installed" prints "$version" inside dpkg-query -W kitchen-table
check "nothing of the older one is left" test ! -e "$system/$dropped"
check "the upgrade leaves the games alone" test "$(fingerprint "$data")" = "$before"

setxkbmap us -variant intl
play turn.ktgame
sit_down
press a b a
check "the saved turn goes on" eventually rack_holds "$data" żaba
press BackSpace BackSpace BackSpace BackSpace dead_stroke l o dead_abovedot z a
check "dead keys type ł and ż" eventually rack_holds "$data" łoża
screenshot table
press Return
check "the game makes a sound" eventually something_was_heard
close_game

check "the self-test passes for an ordinary user" as_user kitchen-table --self-test
check "--version prints" prints "Kitchen Table $version" as_user kitchen-table --version
check "Enchant tells a Polish form from a misspelling" \
    prints not-a-noun as_user kitchen-table judge --json 'ZABKAOLW~?' żabko
check "a computer plays Lucky Box" as_user kitchen-table simulate lucky-box --games 1
check "the system knows .ktgame" \
    grep -q 'application/x-kitchen-table-game:\*.ktgame' "$system/usr/share/mime/globs2"
for file in applications/kitchen-table.desktop icons/hicolor/{16x16,256x256}/apps/kitchen-table.png \
    metainfo/example.kitchentable.KitchenTable.metainfo.xml doc/kitchen-table/copyright; do
    check "it has $file" test -s "$system/usr/share/$file"
done

# The compositor runs on the host, so that its libraries can't hide a missing dependency.
apt_need weston
install -d -m 700 "$work/runtime"
XDG_RUNTIME_DIR=$work/runtime weston --backend=headless-backend.so --use-pixman --width=1366 \
    --height=768 --idle-time=0 --no-config --socket="$system/tmp/wayland" &>"$work/weston.log" &
on_exit "kill $!"
eventually chmod 777 "$system/tmp/wayland"
check "the self-test passes on Wayland" as_user env -u DISPLAY QT_QPA_PLATFORM=wayland \
    XDG_RUNTIME_DIR=/home/lucja WAYLAND_DISPLAY=/tmp/wayland kitchen-table --self-test

before=$(fingerprint "$data")
check "apt purges it" apt_get purge kitchen-table
check "no file of it is left" test -z "$(find "$system"/{usr,etc} -iname '*kitchen*table*')"
check "purging leaves the games alone" test "$(fingerprint "$data")" = "$before"
