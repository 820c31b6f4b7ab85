#!/usr/bin/env bash
# Gives a workflow's later steps, on Windows or macOS, the Enchant and dictionaries of the packages.
# shellcheck source=installer/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../installer/common.sh"

begin spelling
gather_dictionaries
if [[ $OSTYPE == darwin* ]]; then
    source installer/macos/enchant.sh
    (build_enchant)
    echo "PYENCHANT_LIBRARY_PATH=$work/enchant/lib/libenchant-2.2.dylib" >>"$GITHUB_ENV"
    echo "XDG_DATA_DIRS=$work/spelling/share" >>"$GITHUB_ENV"
else
    # pyenchant brings Enchant itself, but no Polish.
    echo "XDG_DATA_DIRS=$(cygpath --windows "$work/spelling/share")" >>"$GITHUB_ENV"
fi
