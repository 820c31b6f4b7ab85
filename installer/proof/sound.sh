# A sound server of the proof's own, and a tape of what is played into it.
# shellcheck shell=bash disable=SC2154

# start_sound SOCKET
start_sound() {
    # Unpacked, not installed: installing PulseAudio would remove a desktop's PipeWire.
    local server=$work/pulseaudio
    apt_need pulseaudio-utils libltdl7 liborc-0.4-0 libsoxr0 libspeexdsp1 libtdb1 libwrap0
    mkdir -p "$server"
    (cd "$server" && apt-get download -qq pulseaudio 2>/dev/null && dpkg-deb -x ./*.deb .)
    local modules core
    modules=$(dirname "$(find "$server" -name module-null-sink.so)")
    core=$(dirname "$(find "$server" -name 'libpulsecore*.so')")
    HOME=$server XDG_RUNTIME_DIR=$server LD_LIBRARY_PATH=$core:$modules \
        "$server/usr/bin/pulseaudio" -n --exit-idle-time=-1 --use-pid-file=no --disable-shm \
        --dl-search-path="$modules" -L 'module-null-sink sink_name=table norewinds=1' \
        -L "module-native-protocol-unix socket=$1 auth-anonymous=1" 2>"$server/log" &
    on_exit "kill $!"
    eventually test -S "$1" || fail "PulseAudio did not start; see $server/log"
    HOME=$server parec --server="unix:$1" -d table.monitor --latency-msec=100 \
        >"$work/tape" 2>>"$server/log" &
    on_exit "kill $!"
}

something_was_heard() { (($(tr -d '\0' <"$work/tape" | wc -c) > 1000)); }
