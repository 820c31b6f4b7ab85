# The first release's own package, for today's to be installed over.
# shellcheck shell=bash disable=SC2154

first_commit=8457fa6cace62fcd9bcb914057650a8aeb071236

# need_first_release TARGET sets $older. It is built once, by that release's own scripts.
need_first_release() {
    local folder=$root/build/first-release first
    mkdir -p "$folder"
    git archive "$first_commit" | tar -x -C "$folder" ||
        fail "this needs a clone with the whole history, to build the first release"
    first=$(version_in "$folder")
    check "$version is later than the first release, $first" \
        dpkg --compare-versions "$version" gt "$first"
    older=$folder/dist/$(version=$first package_name "$1")
    [[ -f $older ]] && return
    say "building the first release"
    "$folder/installer/build" "$1"
}
