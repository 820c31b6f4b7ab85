# A virtual screen for this script alone.
# shellcheck shell=bash disable=SC2154

start_screen() {
    apt_need xvfb
    local number
    mkfifo "$work/display"
    # Without -noreset it would forget the keyboard layout whenever its last client left.
    Xvfb -displayfd 3 -noreset -screen 0 1366x768x24 3>"$work/display" 2>"$work/xvfb.log" &
    on_exit "kill $!"
    read -r number <"$work/display" || fail "Xvfb did not start; see $work/xvfb.log"
    export DISPLAY=:$number
    unset WAYLAND_DISPLAY QT_QPA_PLATFORM
}
