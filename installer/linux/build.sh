# The .deb. Build it on the oldest system that it should run on: it needs that system's glibc.
# shellcheck shell=bash disable=SC2154

[[ $OSTYPE == linux* ]] || fail "the .deb can be built only on Debian or Ubuntu"
apt_need "${game_packages[@]}"
# Debian's Python, whose libraries apt can name, not whichever is first on the path.
apt_need python3 python3-venv libpython3-dev binutils dpkg-dev libcups2 \
    appstream desktop-file-utils
make_venv /usr/bin/python3 "$work/tools"
install_requirements
freeze "$python"

tree=$work/debian/kitchen-table
share=$tree/usr/share
app_id=example.kitchentable.KitchenTable
released=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

# Copies a file of this folder into the package, filling in each @NAME@.
place() {
    mkdir -p "$(dirname "$2")"
    sed -e "s/@VERSION@/$version/" -e "s/@DAY@/$(date -u -d "@$released" +%F)/" \
        -e "s/@TIME@/$(date -uR -d "@$released")/" -e "s/@DEPENDS@/${depends-}/" \
        -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" -e "s/@SIZE@/${size-}/" \
        "installer/linux/$1" >"$2"
}

mkdir -p "$tree"/{DEBIAN,usr/bin,usr/lib}
mv "$work/frozen/kitchen-table" "$tree/usr/lib/"
ln -s ../lib/kitchen-table/kitchen-table "$tree/usr/bin/kitchen-table"
find "$tree/usr/lib/kitchen-table/kitchen-table-files" -type f -exec chmod 644 {} +

place kitchen-table.desktop "$share/applications/kitchen-table.desktop"
place metainfo.xml "$share/metainfo/$app_id.metainfo.xml"
place mime.xml "$share/mime/packages/kitchen-table.xml"
place kitchen-table.6 "$share/man/man6/kitchen-table.6"
place changelog "$share/doc/kitchen-table/changelog"
place lintian-overrides "$share/lintian/overrides/kitchen-table"
gzip -9n "$share/man/man6/kitchen-table.6" "$share/doc/kitchen-table/changelog"
"$python" -m installer.metadata notices >"$share/doc/kitchen-table/copyright"
for icon in resources/icon/icon-*.png; do
    edge=${icon//[!0-9]/}
    install -D -m 644 "$icon" "$share/icons/hicolor/${edge}x$edge/apps/kitchen-table.png"
done
desktop-file-validate "$share/applications/kitchen-table.desktop"
appstreamcli validate --no-net "$share/metainfo/$app_id.metainfo.xml"

say "working out the dependencies"
mapfile -t binaries < <(find "$tree/usr/lib" -type f \( -name '*.so*' -o -name kitchen-table \))
# dpkg-shlibdeps insists on a source package's control file, and warns of each private library.
echo "Source: kitchen-table" >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 \
    -l"$tree/usr/lib/kitchen-table/kitchen-table-files" "${binaries[@]}" 2>shlibdeps.log) ||
    fail "$(grep -F 'error:' "$work/shlibdeps.log")"
depends=${depends#shlibs:Depends=}
size=$(du -sk --apparent-size "$tree/usr" | cut -f1)
place control "$tree/DEBIAN/control"
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

self_test "$tree/usr/bin/kitchen-table"

say "packing"
dpkg-deb --root-owner-group -Zxz --build "$tree" "$work/$(package_name linux)" >/dev/null
deliver "$work/$(package_name linux)"
