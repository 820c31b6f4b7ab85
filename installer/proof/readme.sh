# The README's two commands, in a clone of the last commit, on a Debian that has only sudo.
# shellcheck shell=bash disable=SC2154

source installer/proof/debian.sh
source installer/proof/window.sh
apt_need git
make_debian bookworm --include=sudo
echo 'lucja ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/lucja"
git clone --quiet --no-hardlinks . "$system/home/lucja/kitchen-table"
inside chown -R lucja: /home/lucja

open_game env --chdir=kitchen-table ./run
until find_window '^Kitchen Table$'; do
    kill -0 "$game" 2>/dev/null || fail "FAILED: ./run ended with no window"
    ((SECONDS < 1800)) || fail "FAILED: ./run opened no window in half an hour"
    sleep 1
done
sees "./run opens the game" home 'Play together'
close_game
check "./run test passes" as_user env --chdir=kitchen-table ./run test "$@"
