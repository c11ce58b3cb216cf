#!/usr/bin/env bash
# bench [--quick] [--tsv] [ROW...] -- time Pogo against its peers
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# With POGO_SDL3_PREFIX set, that SDL3 is measured instead of the system's SDL.
preset=default
if [[ -n ${POGO_SDL3_PREFIX:-} ]]; then
    preset=sdl3
fi

start_xvfb() {
    local number
    exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>/dev/null)
    xvfb=$!
    trap 'kill "$xvfb" 2>/dev/null || true' EXIT
    if ! read -r -t 60 -u 3 number; then
        say "there is no display, and Xvfb did not start"
        exit 1
    fi
    export DISPLAY=:$number
}

require build bench
configure "$preset" -DPOGO_BUILD_BENCH=ON
build "$preset" pogo-bench
if [[ $(uname) != Darwin && -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    require test
    start_xvfb
fi
"$(build_folder "$preset")/bin/pogo-bench" "$@"
