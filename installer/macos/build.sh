# The .dmg, for Apple silicon. Untested: it has never been run on a Mac.
# shellcheck shell=bash disable=SC2154

[[ $OSTYPE == darwin* ]] || fail "the .dmg can be built only on a Mac"
[[ $(uname -m) == arm64 ]] || fail "the .dmg needs Apple silicon, as Homebrew has dropped Intel"
have brew || fail "Homebrew is needed, to install Python and Hunspell"
brew install python@3.11

source installer/macos/enchant.sh
(build_enchant)
# PyInstaller follows their links to GLib and Hunspell, and takes those too.
mkdir -p "$work/spelling/lib/enchant-2"
for file in lib/libenchant-2.2.dylib lib/enchant-2/enchant_hunspell.so; do
    cp "$work/enchant/$file" "$work/spelling/$file"
done
gather_dictionaries

make_venv "$(brew --prefix python@3.11)/bin/python3.11" "$work/tools"
install_requirements
freeze "$python"
# Out of reach, so that the self-test can pass only with the bundled copy.
rm -r "${work:?}"/{enchant,spelling}

mkdir "$work/disk"
mv "$work/frozen/Kitchen Table.app" "$work/disk/"
codesign --verify --deep --strict "$work/disk/Kitchen Table.app"
self_test "$work/disk/Kitchen Table.app/Contents/MacOS/kitchen-table"

say "packing"
ln -s /Applications "$work/disk/Applications"
"$python" -m installer.metadata notices >"$work/disk/Licences.txt"
hdiutil create -volname 'Kitchen Table' -srcfolder "$work/disk" -fs HFS+ -format ULMO \
    "$work/$(package_name macos)"
mv "$work/$(package_name macos)" dist/
