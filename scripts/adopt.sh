#!/usr/bin/env bash
# adopt -- prove each way of using Pogo, from outside the checkout
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"

require build package adopt
cp -R "$root/tests/consumer" "$work/game"
cd "$work"

# expect PATTERN COMMAND...: runs the command with no environment.
expect() {
    local output
    output=$(env -i "${@:2}") || fail "this failed: ${*:2}"
    [[ $output =~ $1 ]] || fail "$2 printed '$output', not '$1'"
}

# run_programs FOLDER
run_programs() {
    local language
    for language in c cpp; do
        expect '^solved$' "$1/checker_$language"
        if [[ $1 != *core-only ]]; then
            expect '^result=running tick=60 ' "$1/ball_$language" --headless --ticks 60
        fi
    done
    echo "ok: ${1##*/}"
}

# with_cmake NAME [CMAKE_ARGUMENT...]
with_cmake() {
    quietly cmake -S game/project -B "$1" -G Ninja "${@:2}"
    quietly cmake --build "$1"
    run_programs "$work/$1"
}

# with_pkg_config NAME PREFIX
with_pkg_config() {
    local pair flags
    mkdir "$1"
    for pair in ball:pogo checker:pogo-core; do
        read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$2" -name pogo.pc)") \
            pkg-config --cflags --libs "${pair#*:}")
        [[ " ${flags[*]} " == *" -ffp-contract=off "* ]] || fail "${pair#*:}.pc lacks -ffp-contract"
        quietly cc "game/${pair%:*}.c" -o "$1/${pair%:*}_c" "${flags[@]}"
        quietly c++ -x c++ "game/${pair%:*}.c" -o "$1/${pair%:*}_cpp" "${flags[@]}"
    done
    run_programs "$work/$1"
}

check_installation() {
    local library others
    expect '^pogo [0-9]' "$1/bin/pogo" --version
    expect '^result=won ' "$1/bin/pogo-jumper" --headless --solve
    grep -q 'one\\-way' "$1/share/man/man1/pogo.1" || fail "pogo.1 lacks the commands' flags"
    grep -q 'dump\\-level' "$1/share/man/man6/pogo-jumper.6" || fail "pogo-jumper.6 lacks its flags"
    desktop-file-validate "$1/share/applications/pogo-jumper.desktop"
    while read -r library; do
        case $library in
        *.so) others=$(nm -D --defined-only "$library" | awk '$3 !~ /^pogo_[a-z]/') ;;
        *) others=$(nm -g --defined-only "$library" | awk 'NF == 3 && $3 !~ /^pogo_/') ;;
        esac
        [[ -z $others ]] || fail "$library exports: $others"
    done < <(find "$1" -name 'libpogo*.so' -o -name 'libpogo*.a')
}

# An installation is moved before it is used, so nothing in it can depend on where it was put.
quietly "$root/dev" install --prefix "$work/first place"
mv "$work/first place" prefix
check_installation "$work/prefix"
with_cmake find-package -DCMAKE_PREFIX_PATH="$work/prefix"
with_cmake find-package-static -DCMAKE_PREFIX_PATH="$work/prefix" -DPOGO_COMPONENTS=static
with_pkg_config pkg-config "$work/prefix"

fetch=(-DPOGO_GIT="file://$root" -DPOGO_COMMIT="$(git -C "$root" rev-parse HEAD)")
with_cmake fetch-content "${fetch[@]}"
# With these off, any search for a third-party package is an error.
with_cmake fetch-content-core-only "${fetch[@]}" -DPOGO_CORE_ONLY=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,SDL2,SDL3,Threads}=ON

if command -v dpkg-deb >/dev/null; then
    quietly "$root/dev" package
    deb=$(echo "$(build_folder package)"/pogo_*.deb)
    expect 'libsdl[23].*' "$(command -v dpkg-deb)" --field "$deb" Depends
    dpkg-deb --extract "$deb" unpacked
    check_installation "$work/unpacked/usr"
    with_cmake deb-find-package -DCMAKE_PREFIX_PATH="$work/unpacked/usr"
    with_pkg_config deb-pkg-config "$work/unpacked/usr"
fi
