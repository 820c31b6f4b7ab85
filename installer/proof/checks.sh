# What the proofs share: stating a check, and sitting at the table.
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
    local deadline=$((SECONDS + 90))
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

find_window() { xdotool search --onlyvisible --name "$1" >"$work/windows"; }

# Waits for a window with this title and gives it the keyboard, as no window manager does here.
focus() {
    eventually find_window "$1" || fail "no window called $1 opened"
    sleep 2
    xdotool windowfocus --sync "$(tail -1 "$work/windows")"
    sleep 1
}

# A game that was opened from a file waits behind "Go on".
sit_down() {
    focus '^Kitchen Table$'
    press Return
    sleep 2
}

press() { xdotool key --delay 150 "$@"; }

screenshot() { xwd -root -silent | xwdtopnm -quiet | pnmtopng -quiet >"$work/$1.png"; }

# rack_holds DATA_FOLDER WORD reads what the game has saved of the turn in play.
rack_holds() {
    # A copy, because SQLite's locks don't reach across Wine.
    rm -f "$work"/copy.sqlite3*
    cp "$1/kitchen-table.sqlite3" "$work/copy.sqlite3" || return
    cp "$1/kitchen-table.sqlite3-wal" "$work/copy.sqlite3-wal" 2>/dev/null || true
    [[ $(sqlite3 "$work/copy.sqlite3" "SELECT group_concat(value ->> 'letter', '')
        FROM tables, json_each(CAST(data AS TEXT), '$.rack.tiles')") == "$2" ]]
}

need_table_tools() { apt_need xdotool x11-xkb-utils x11-apps netpbm sqlite3; }

fingerprint() { (cd "$1" && find . -type f -print0 | sort -z | xargs -0 sha256sum); }
