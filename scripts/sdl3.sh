#!/usr/bin/env bash
# sdl3 [CTEST_FLAG...] -- run the tests on conda-forge's SDL3
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build test
export POGO_SDL3_PREFIX=${POGO_SDL3_PREFIX:-$root/build/sdl3-prefix}
if [[ ! -d $POGO_SDL3_PREFIX/include/SDL3 ]]; then
    if ! command -v micromamba >/dev/null; then
        say "this needs micromamba, or POGO_SDL3_PREFIX set to where SDL3 is installed"
        exit 1
    fi
    say "installing SDL3 from conda-forge into $POGO_SDL3_PREFIX"
    # With its dependencies, conda's zlib, expat and libGL would shadow the system's.
    micromamba create -y -q -p "$POGO_SDL3_PREFIX" -c conda-forge --no-deps sdl3 libiconv
fi
run_tests sdl3 -LE slow "$@"
