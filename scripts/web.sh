#!/usr/bin/env bash
# web -- build the games for the web, and play them in headless Chromium
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/node.sh
source "$root/scripts/lib/node.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"
# shellcheck source=scripts/lib/replays.sh
source "$root/scripts/lib/replays.sh"

require build browser
require_node_tools

folder=$(build_folder web)
configure default
build default pogo
build default pogo-jumper
configure_for web "$folder" -DPOGO_INSTALL=OFF -DPOGO_BUILD_TESTS=ON \
    -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DCMAKE_C_COMPILER_LAUNCHER="$root/ports/quick_emcc.sh;$folder/clang.sh"
build web
quietly "$root/build/bin/pogo" export "$root/games/adventure" --for web --title Lanternfall \
    -o "$folder/adventure.zip"

node --test --test-concurrency="$jobs" --test-reporter=spec "$root"/tests/web/*.test.mjs

jumper_on_web() {
    node "$root/tests/web/run.mjs" pogo-jumper "$@"
}

cd "$work"
exchange_replays linux web
say "the screenshots are in $folder/screenshots"
