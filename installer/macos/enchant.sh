# Enchant for a Mac, in $work/enchant. For the .dmg, and for the tests.
# shellcheck shell=bash disable=SC2154

# Homebrew's Enchant comes without Hunspell, so it could not read our dictionaries.
build_enchant() {
    local release=2.8.2 checksum=8f19535adb5577b83b00e02f330fe9b9eb40dd21f19e2899636fc4d3a7696375
    local downloads=https://github.com/rrthomas/enchant/releases/download
    brew install glib hunspell pkgconf groff
    cd "$work" || return
    curl --fail --silent --show-error --location --retry 3 -o enchant.tar.gz \
        "$downloads/v$release/enchant-$release.tar.gz"
    echo "$checksum  enchant.tar.gz" | shasum -a 256 -c
    tar -xzf enchant.tar.gz
    cd "enchant-$release" || return
    # PyInstaller needs room in the libraries' headers to rewrite their paths.
    ./configure --prefix="$work/enchant" --enable-relocatable --with-hunspell \
        --without-{applespell,aspell,hspell,nuspell,voikko,zemberek} \
        LDFLAGS=-Wl,-headerpad_max_install_names
    make install
}
