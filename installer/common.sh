# What every build and proof shares. Written for bash 3.2, which is what macOS has.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
umask 022

CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
root=$(pwd -P)
version_in() { sed -n 's/^__version__ = "\(.*\)"$/\1/p' "$1/game/__init__.py"; }
version=$(version_in .)
largest_package=60000000
source installer/debian.sh

say() { printf 'installer: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
usage() { say "usage: $*"; exit 2; }
have() { command -v "$1" >/dev/null; }

# Runs a command when the script ends, however it ends. The last one given runs first.
on_exit() {
    # In a subshell, so that no error in one command can keep the others from running.
    last_words="($1) 2>/dev/null || true; ${last_words-}"
    trap 'eval "$last_words"' EXIT
}

# Empties $work, so that nothing of an earlier run can reach a package.
begin() {
    # Windows' version data holds numbers only.
    [[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] ||
        fail "game/__init__.py must give a version such as 1.2.3, not '$version'"
    work=$root/build/$1
    rm -rf -- "$work"
    mkdir -p "$work" dist
}

package_name() {
    case $1 in
        linux) echo "kitchen-table_${version}_$(dpkg --print-architecture).deb" ;;
        windows) echo "kitchen-table-$version-setup.exe" ;;
        macos) echo "kitchen-table-$version-$(uname -m).dmg" ;;
        wheel) echo "kitchen_table-$version-py3-none-any.whl" ;;
    esac
}

# The last step of a build: only what has passed every check gets into dist/.
deliver() {
    local size
    size=$(($(wc -c <"$1")))
    ((size <= largest_package)) || fail "$1 has $size bytes; the limit is $largest_package"
    mv -- "$1" dist/
}

apt_need() {
    have apt-get || fail "this needs Debian or Ubuntu, to install: $*"
    local name missing=()
    for name in "$@"; do
        installed "$name" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    say "installing system packages: ${missing[*]}"
    apt_install "${missing[@]}" >/dev/null
}

# make_venv BASE FOLDER sets $python.
make_venv() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' ||
        fail "$1 must be Python 3.11 to 3.14"
    "$1" -m venv "$2"
    python=$2/bin/python
    [[ -e $python ]] || python=$2/Scripts/python.exe
}

pip_install() {
    "$python" -m pip install --quiet --disable-pip-version-check --no-compile "$@"
}

# Installs the game's dependencies and the freezing tools. The arguments go to pip.
install_requirements() {
    "$python" -m installer.metadata requirements >"$work/requirements.txt"
    pip_install -r "$work/requirements.txt" -r installer/freeze/requirements.txt "$@"
}

# Runs PyInstaller with the Python command given, which leaves the program in $work/frozen.
freeze() {
    say "freezing the program"
    local folder=${work#"$root"/}
    "$@" -m PyInstaller --log-level WARN --noconfirm --workpath "$folder/pyinstaller" \
        --distpath "$folder/frozen" installer/freeze/kitchen-table.spec
}

# From an empty folder, so that the checkout can't stand in for what the package lacks.
self_test() {
    say "running the self-test"
    mkdir -p "$work/elsewhere"
    (cd "$work/elsewhere" && "$@" --self-test) || fail "the program failed its self-test"
}

# Puts Hunspell's dictionaries where the spec looks for them.
gather_dictionaries() {
    local file folder=$work/spelling/share/hunspell
    local upstream=https://raw.githubusercontent.com/LibreOffice/dictionaries/libreoffice-7.5.0.3
    mkdir -p "$folder"
    if have apt-get; then apt_need hunspell-pl hunspell-en-us hunspell-en-gb; fi
    for file in {pl_PL/pl_PL,en/en_US,en/en_GB}.{aff,dic}; do
        if have apt-get; then
            cp "/usr/share/hunspell/${file#*/}" "$folder"
        else
            curl --fail --silent --show-error --retry 3 -o "$folder/${file#*/}" "$upstream/$file"
        fi
    done
}
