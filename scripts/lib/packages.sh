# shellcheck shell=bash
# Installs what a command needs, as listed in packages.txt. With nothing missing it runs no
# package manager and touches no network.

# is_present PROBE[,PROBE...]: whether any of the probes finds its thing.
is_present() {
    local probe probes
    IFS=, read -ra probes <<<"$1"
    for probe in "${probes[@]}"; do
        case $probe in
        run:*) command -v "${probe#run:}" >/dev/null && return ;;
        pc:*) pkg-config --exists "${probe#pc:}" 2>/dev/null && return ;;
        file:*) compgen -G "${probe#file:}" >/dev/null && return ;;
        esac
    done
    return 1
}

# missing_packages COLUMN GROUP...: the packages that the groups lack, one a line.
missing_packages() {
    local column=$1 row
    shift
    while read -ra row; do
        if [[ ${#row[@]} -gt 0 && " $* " == *" ${row[0]} "* && ${row[column]} != - ]] &&
            ! is_present "${row[1]}"; then
            echo "${row[column]}"
        fi
    done <"${root:?}/scripts/lib/packages.txt"
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "there is no sudo here, so run this as root and try again: $*"
        return 1
    fi
}

# install_with_apt PACKAGE[,FALLBACK]...
install_with_apt() {
    local choice packages=()
    say "some packages are missing; updating apt's lists"
    as_root apt-get update -qq >&2 || say "the update failed; trying with the old lists"
    for choice in "$@"; do
        if [[ $choice == *,* && -z $(apt-cache show "${choice%,*}" 2>/dev/null) ]]; then
            packages+=("${choice#*,}")
        else
            packages+=("${choice%,*}")
        fi
    done
    say "installing ${packages[*]}"
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
}

# require GROUP...
require() {
    local apt=2 dnf=3 pacman=4 brew=5
    local column=$apt advice="your package manager's equivalent of" missing=() package
    if command -v apt-get >/dev/null; then
        advice=""
    elif command -v dnf >/dev/null; then
        column=$dnf advice="sudo dnf install"
    elif command -v pacman >/dev/null; then
        column=$pacman advice="sudo pacman -S"
    elif command -v brew >/dev/null; then
        column=$brew advice="brew install"
    fi

    while read -r package; do
        missing+=("$package")
    done < <(missing_packages "$column" "$@")
    if [[ ${#missing[@]} == 0 ]]; then
        return
    fi
    if [[ -n $advice ]]; then
        say "some packages are missing. Install them, then try again: $advice ${missing[*]}"
        exit 1
    fi
    install_with_apt "${missing[@]}"
}
