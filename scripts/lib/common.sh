# shellcheck shell=bash
# What every ./dev command shares. Commands run in the caller's folder, so that relative paths in
# their arguments mean what the caller meant.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/ports.sh
source "$root/scripts/lib/ports.sh"

say() {
    echo "dev: $*" >&2
}

# Warnings are errors in CI, but must not stop someone with a newer compiler.
werror() {
    if [[ -n ${CI:-} ]]; then echo ON; else echo "${POGO_WERROR:-OFF}"; fi
}

# build_folder PRESET
build_folder() {
    if [[ $1 == default ]]; then echo "$root/build"; else echo "$root/build/$1"; fi
}

# configure PRESET [CMAKE_ARGUMENT...]: silent unless it fails.
configure() {
    local preset=$1 output
    shift
    if ! output=$(cmake -S "$root" --preset "$preset" -DPOGO_WERROR="$(werror)" "$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
}

# build PRESET [TARGET]: progress goes to standard error, leaving standard output to the program.
build() {
    cmake --build "$(build_folder "$1")" --parallel "$jobs" --target "${2:-all}" >&2
}

# run_tests PRESET [CTEST_ARGUMENT...]: builds everything and runs the tests.
run_tests() {
    local preset=$1
    shift
    configure "$preset" -DPOGO_BUILD_TESTS=ON
    build "$preset"
    ctest --test-dir "$(build_folder "$preset")" --parallel "$jobs" --output-on-failure \
        --no-tests=error "$@"
}
