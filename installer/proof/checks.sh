# Stating a check, for every proof.
# shellcheck shell=bash disable=SC2154

set -E
trap 'say "FAILED: $BASH_COMMAND (${BASH_SOURCE[0]}, line $LINENO)"' ERR

# check CLAIM COMMAND...
check() {
    "${@:2}" || fail "FAILED: $1"
    say "ok: $1"
}

# prints TEXT COMMAND... holds if the command succeeds and its output has that text.
prints() {
    local output
    output=$("${@:2}") && [[ $output == *"$1"* ]] && return
    printf '%s\n' "$output" >&2
    return 1
}

not() { ! "$@"; }

eventually() {
    local deadline=$((SECONDS + 180))
    until "$@" 2>/dev/null; do
        ((SECONDS < deadline)) || return 1
        sleep 0.3
    done
}

# Sets $package.
need_package() {
    package=$root/dist/$(package_name "$1")
    [[ -f $package ]] || fail "there is no $package; run installer/build $1 first"
}

fingerprint() { (cd "$1" && find . -type f -print0 | sort -z | xargs -0 sha256sum); }
