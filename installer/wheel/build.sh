# The wheel. It is installed with its dependencies into a new environment, and tested there.
# shellcheck shell=bash disable=SC2154

if have apt-get; then
    apt_need "${game_packages[@]}"
    # Debian's own Python has no ensurepip until it is asked for.
    python3 -c 'import ensurepip' 2>/dev/null || apt_need python3 python3-venv
fi
make_venv python3 "$work/trial"
"$python" -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir "$work" .
pip_install "$work/$(package_name wheel)"
self_test "$(dirname "$python")/kitchen-table"
deliver "$work/$(package_name wheel)"
