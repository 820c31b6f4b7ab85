# What the game needs of a Debian system, and how to install it. For ./run and the builds.
# shellcheck shell=bash disable=SC2034

game_packages=(
    # Qt, even with no screen
    libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 libglib2.0-0 libx11-6
    # Qt's local socket, through which a second launch finds the first
    libgssapi-krb5-2 libbrotli1 libzstd1
    # Qt on X11
    libxkbcommon-x11-0 libx11-xcb1
    libxcb-{cursor0,icccm4,keysyms1,image0,randr0,render-util0,render0}
    libxcb-{shape0,shm0,sync1,util1,xfixes0,xkb1}
    # Qt on Wayland
    libwayland-client0 libwayland-cursor0
    # Sound and spelling
    libpulse0 libenchant-2-2 hunspell-pl hunspell-en-us hunspell-en-gb
    # Calling aloud
    libspeechd2 speech-dispatcher-espeak-ng
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Ubuntu 24.04 and Debian 13 add "t64" to the names of some libraries.
installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" "$1t64" 2>/dev/null) =~ (^| )installed ]]
}

apt_install() {
    local name names=() quietly=(env DEBIAN_FRONTEND=noninteractive)
    as_root true || return
    # apt refuses to work until an interrupted installation is finished.
    as_root "${quietly[@]}" dpkg --configure -a || true
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    for name in "$@"; do
        if [[ $(apt-cache show "${name}t64" 2>/dev/null) ]]; then name+=t64; fi
        names+=("$name")
    done
    as_root "${quietly[@]}" apt-get install -qq -y --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "${names[@]}"
}
