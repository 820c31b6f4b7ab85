# Using a window as a person does: by its keys, the mouse and what it shows.
# shellcheck shell=bash disable=SC2154

apt_need xdotool x11-xkb-utils x11-apps netpbm tesseract-ocr tesseract-ocr-eng

find_window() { xdotool search --onlyvisible --name "$1" >"$work/windows"; }
take_keyboard() { find_window "$1" && xdotool windowfocus --sync "$(tail -1 "$work/windows")"; }

# Waits for a window with this title and gives it the keyboard, as no window manager does here.
focus() { eventually take_keyboard "$1" || fail "no window called $1 opened"; }

press() { xdotool key --delay 150 "$@"; }

grab() { xwd -root -silent | xwdtopnm -quiet; }
screenshot() { grab | pnmtopng -quiet >"$work/$1.png"; }

# Writes a line for each word on the screen: its left, its top and itself.
read_screen() {
    local level
    grab | ppmtopgm | pamscale 1.5 >"$work/screen.pgm"
    # The game writes dark on light and light on dark, and no one threshold shows both.
    for level in 0.4 0.7; do
        pamthreshold -simple -threshold "$level" "$work/screen.pgm" | pamtopnm |
            OMP_THREAD_LIMIT=1 tesseract - - --psm 11 --dpi 144 tsv 2>/dev/null
    done | awk -F '\t' '$1 == 5 { print int($7 / 1.5), int($8 / 1.5), $12 }' >"$work/words"
}

# shows TEXT... holds if the screen has them all now. Only plain English letters can be read.
shows() {
    local text all
    read_screen
    all=$(cut -d ' ' -f 3- "$work/words" | paste -sd ' ')
    for text in "$@"; do [[ $all == *"$text"* ]] || return; done
}

wait_for() {
    eventually shows "$@" && return
    screenshot failed
    fail "FAILED: $work/failed.png does not show: $*"
}

# sees CLAIM SCREENSHOT TEXT...
sees() {
    wait_for "${@:3}"
    screenshot "$2"
    say "ok: $1"
}

click_on() {
    local left top
    wait_for "$1"
    read -r left top _ < <(grep -F " $1" "$work/words")
    xdotool mousemove $((left + 5)) $((top + 5)) click 1
}
