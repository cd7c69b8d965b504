# shellcheck shell=bash
# Shared by ./run, ./test and .ci/run. Standard input and output belong to the program, so nothing here touches them.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build_folder=$root/build/release

say() {
    printf 'wildseed: %s\n' "$*" >&2
}

# Prints "PACKAGE PURPOSE" for each entry in the named sections of packages.txt.
list_packages() {
    local line section=
    while read -r line; do
        case $line in
            '' | '#'*) ;;
            '['*) section=${line//[][]/} ;;
            *) [[ " $* " != *" $section "* ]] || printf '%s\n' "$line" ;;
        esac
    done <"$root/scripts/packages.txt"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs whatever is missing from the named sections. Without apt, the build finds out what is missing.
install_packages() {
    sections=("$@")
    has_apt || return 0

    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='<${db:Status-Status} ${Package}>')
    while read -r package _; do
        [[ $installed == *"<installed $package>"* ]] || missing+=("$package")
    done < <(list_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "packages are missing and there is no sudo; as root, run: apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get --quiet -o DPkg::Lock::Timeout=120)
    # One dead source in a user's list fails the update, though the install may well work.
    "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying the install anyway"
    if ! "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2; then
        say "could not install ${missing[*]}"
        exit 1
    fi
}

# install_node_packages FOLDER PACKAGE...
install_node_packages() {
    command -v npm >/dev/null || install_packages node # Debian's npm would displace a Node.js from elsewhere.
    npm install --silent --no-save --no-package-lock --no-audit --prefix "$@" </dev/null >&2
}

name_requirements() {
    local package purpose
    say "this system has no apt, so nothing was installed. Install what is reported missing above. The full list:"
    while read -r package purpose; do
        printf '  %-42s (Debian: %s)\n' "$purpose" "$package" >&2
    done < <(list_packages "${sections[@]}")
}

# build TARGET [CMAKE_OPTION]...
build() (
    local target=$1 fresh=()
    shift
    exec </dev/null >&2
    mkdir -p "$build_folder"
    cd "$root" || exit 1
    # Two commands started together take turns.
    if command -v flock >/dev/null; then
        exec 9>"$build_folder/.lock"
        flock 9
    fi
    # A build folder does not survive being moved or copied with its checkout.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build_folder/CMakeCache.txt" || fresh=(--fresh)
    if (($# > 0 || ${#fresh[@]} > 0)) || [[ ! -f $build_folder/build.ninja ]]; then
        say "configuring build/release"
        if ! cmake --preset release --log-level=WARNING "${fresh[@]}" "$@"; then
            has_apt || name_requirements
            exit 1
        fi
    fi
    [[ -x $build_folder/wildseed ]] || say "building; the first time takes a few minutes"
    cmake --build "$build_folder" --target "$target" | { grep --line-buffered -vE '^ninja: no work|Re-checking globbed' || true; }
)
