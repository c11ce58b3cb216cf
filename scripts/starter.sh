#!/usr/bin/env bash
# starter -- check that what `pogo new` writes builds, passes its tests and runs
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"

# play BUILD_FOLDER
play() {
    "$1/bin/bob-s-climb" --map levels/1-slopes.tmx --headless --ticks 60
}

"$root/dev" install --prefix "$work/my prefix"
game="$work/Bob's climb [跳]"
quietly "$work/my prefix/bin/pogo" new "$game"
cd "$game"

quietly cmake -S . -B build
quietly cmake --build build --parallel "$jobs"
quietly ctest --test-dir build --parallel "$jobs" --no-tests=error --output-on-failure
quietly cmake -S . -B release -DCMAKE_BUILD_TYPE=Release
quietly cmake --build release --parallel "$jobs"
[[ $(play build) == "$(play release)" ]] || fail "the two builds play differently"

sed -i 's/^jump_height = .*/jump_height = 1/' assets/hero.txt
if ctest --test-dir build -R slopes >"$work/log" 2>&1; then
    fail "its test passes with too low a jump"
fi
grep -q 'levels/1-slopes.tmx (Failed)' "$work/log" || fail "its test does not name the level"

rm -r assets
quietly play release
if play build >/dev/null 2>&1; then
    fail "a development build does not read the assets folder"
fi

# Pogo's own tests run the adventure's.
quietly "$work/my prefix/bin/pogo" new "$work/Deep Dive" --template adventure
cd "$work/Deep Dive"
quietly cmake -S . -B build
quietly cmake --build build --parallel "$jobs"
[[ $(build/bin/deep-dive --headless --ticks 60) == result=running* ]] || fail "it does not run"
[[ $(ctest --test-dir build -N) == *world/check* ]] || fail "the adventure has no test"
say "starter: passed"
