# The wheel, and the last commit as a git URL, each in a new environment outside the checkout.
# shellcheck shell=bash disable=SC2154

need_package wheel
work=$(mktemp -d)
on_exit "rm -rf '$work'"

resources_in_git() { git ls-files resources | grep -v '^resources/recipes/' | sort; }
resources_installed() {
    (cd "$1"/lib/python*/site-packages && find resources -type f -not -name '*.pyc' | sort)
}
has_recipe_package() { "$python" -m pip list 2>/dev/null | grep -iE 'numba|wordfreq|morfeusz'; }

for origin in "$package" "git+file://$root"; do
    make_venv python3 "$work/venv"
    check "pip installs $origin" pip_install "$origin"
    check "it has every resource, and no recipe" \
        diff <(resources_in_git) <(resources_installed "$work/venv")
    check "it brought nothing that only the recipes need" not has_recipe_package
    check "--version prints" prints "$version" "$work/venv/bin/kitchen-table" --version
    check "pip lists the same version" \
        prints "Version: $version" "$python" -m pip show kitchen-table
    check "define gives a meaning" prints frog "$work/venv/bin/kitchen-table" define żaba
    self_test "$work/venv/bin/kitchen-table"
    rm -r "$work/venv"
done
