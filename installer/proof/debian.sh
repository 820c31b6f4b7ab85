# A new, minimal Debian in $system, with one ordinary user. It reaches packages as the host does.
# shellcheck shell=bash disable=SC2154

((EUID == 0)) || fail "this proof makes a chroot, so run it as root"
source installer/screen.sh
system=$work/system

# make_debian SUITE [DEBOOTSTRAP_OPTION...]
make_debian() {
    local file
    apt_need debootstrap debian-archive-keyring
    say "making a new Debian $1"
    on_exit "rm -rf --one-file-system ${system@Q}"
    debootstrap --variant=minbase "${@:2}" "$1" "$system" >"$work/debootstrap.log" 2>&1 ||
        fail "debootstrap failed; see $work/debootstrap.log"
    apt-config dump | { grep -E '^Acquire::(https?::|Check-)' || true; } \
        >"$system/etc/apt/apt.conf.d/host"
    for file in /etc/{hosts,resolv.conf,pip.conf} /usr/local/share/ca-certificates \
        /etc/ssl/certs/ca-certificates.crt "${PIP_CERT-}" "${SSL_CERT_FILE-}" \
        "${NODE_EXTRA_CA_CERTS-}"; do
        if [[ -e $file ]]; then cp -rL --parents "$file" "$system"; fi
    done
    inside useradd --create-home --shell /bin/bash lucja
    if [[ -d ~/.config/pip ]]; then
        as_user mkdir .config
        cp -rL ~/.config/pip "$system/home/lucja/.config/"
    fi
    mkdir -p "$system/tmp/.X11-unix"
    chmod 1777 "$system/tmp/.X11-unix"
    start_screen
}

# The mounts are in a namespace of the command's own, so none is ever left behind.
inside() {
    local name settings=()
    local wanted='^(PIP_|NPM_CONFIG_REGISTRY|NODE_EXTRA_CA_|SSL_CERT_|(https?|no)_proxy$)'
    for name in $(compgen -e | grep -iE "$wanted"); do
        settings+=("$name=${!name}")
    done
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec chroot "$0" "$@"' "$system" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive "${settings[@]}" "$@"
}

as_user() {
    inside setpriv --reuid=lucja --regid=lucja --init-groups env --chdir=/home/lucja \
        HOME=/home/lucja PATH=/usr/local/bin:/usr/bin:/bin DISPLAY="${DISPLAY-}" "$@"
}

# Starts a command of the user's in the background. It must become the game, by exec if need be.
open_game() {
    # shellcheck disable=SC2016
    as_user sh -c 'echo $$ >/tmp/game.pid; exec "$@"' sh "$@" || true &
    game=$!
    on_exit close_game
}

close_game() {
    [[ -e $system/tmp/game.pid ]] || return 0
    kill "$(<"$system/tmp/game.pid")"
    rm "$system/tmp/game.pid"
    wait "$game"
}
