#!/usr/bin/env bash
# export [TARGET...] -- check that an installed Pogo exports both templates, and levels alone
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"

title="Hop <&> \"跳\" \$(x);"
patience=300 # tenths of a second

# export_to FOLDER ARGUMENT...: exports, and unzips into FOLDER.
export_to() {
    local folder=$1
    shift
    quietly "$pogo" export "$@" -o "$folder.zip"
    mkdir "$folder"
    (cd "$folder" && cmake -E tar xf "../$folder.zip")
    grep -q "Sam Lantinga" "$folder/licences.txt" || fail "$folder lacks SDL's licence"
}

await() {
    local tries
    for ((tries = 0; tries < patience; tries++)); do
        if "$@" >/dev/null 2>&1; then
            return
        fi
        sleep 0.1
    done
    fail "this never came about: $*"
}

# Enter starts the level, and running right ends it.
plays_to_a_save() {
    xdotool search --onlyvisible --name '^Hop <' windowfocus key Return keydown Right
    grep -rq '^best\.' "$XDG_DATA_HOME"
}

# Enter starts the adventure, and running right lights its first lamp post.
plays_to_a_lamp_post() {
    xdotool search --onlyvisible --name '^Deep Dive$' windowfocus key Return keydown Right
    grep -rq 'checkpoint object' "$XDG_DATA_HOME"
}

start_display() {
    export XDG_DATA_HOME=$work/saves SDL_AUDIODRIVER=dummy
    Xvfb -displayfd 3 -nolisten tcp 3>display 2>/dev/null &
    helpers=($!)
    trap 'kill "${helpers[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT
    await test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

# play_with_keys PROGRAM UNTIL
play_with_keys() {
    "$1" &
    helpers+=($!)
    await "$2"
    xdotool keyup Right
    kill $! # before its display goes
    wait $! || true
}

check_linux() {
    local others
    export_to levels-linux levels --for linux --title "$title"
    grep -q WenQuanYi levels-linux/licences.txt || fail "a Chinese title brings no font"
    others=$(ldd game-linux/bob-s-climb adventure-linux/deep-dive levels-linux/hop-x | grep '=>' |
        grep -Ev '^\s*lib(c|m|dl|rt|pthread)\.so' || true)
    [[ -z $others ]] || fail "it needs more than the C library: $others"
    [[ $(game-linux/bob-s-climb --headless --ticks 60) == result=* ]] || fail "it does not run"

    quietly "$pogo" play levels/flat.txt --headless --solve --record route.replay
    [[ $(levels-linux/hop-x --headless --replay route.replay) == result=won* ]] ||
        fail "a route from pogo play does not win the exported level"
    start_display
    play_with_keys levels-linux/hop-x plays_to_a_save
    play_with_keys adventure-linux/deep-dive plays_to_a_lamp_post
}

check_windows() {
    local program imports
    for program in game-windows/bob-s-climb.exe adventure-windows/deep-dive.exe; do
        imports=$(x86_64-w64-mingw32-objdump -p "$program")
        [[ $imports == *"(Windows GUI)"* ]] || fail "$program has a console window"
        if grep -Ei 'DLL Name: (lib|sdl|zlib|pogo)' <<<"$imports"; then
            fail "$program needs a DLL that Windows does not have"
        fi
    done
}

check_web() {
    grep -q "climb" game-web/index.html || fail "the page lacks the game's name"
    [[ -s game-web/game.wasm ]] || fail "the page has no program"
    grep -q "Deep Dive" adventure-web/index.html || fail "the adventure's page lacks its name"

    cmake -DPAGE="$root/docs/tutorial.md" -DFOLDER="$work/hop" -P "$root/tests/tutorial/extract.cmake"
    export_to tutorial-web hop --for web
    [[ -s tutorial-web/game.wasm ]] || fail "the tutorial's page has no program"
}

targets=("$@")
if [[ $# == 0 ]]; then
    targets=(linux windows web)
fi
require test
for target in "${targets[@]}"; do
    require_toolchain "$target"
done

"$root/dev" install --prefix "$work/my prefix"
pogo="$work/my prefix/bin/pogo"
cd "$work"
quietly "$pogo" new "Bob's climb [跳]"
quietly "$pogo" new "Deep Dive" --template adventure
mkdir levels
printf 'S   E\n#####\n' >levels/flat.txt
printf '[level flat.txt]\n' >levels/pogo.ini

for target in "${targets[@]}"; do
    say "exporting for $target"
    export_to "game-$target" "Bob's climb [跳]" --for "$target"
    export_to "adventure-$target" "Deep Dive" --for "$target"
    "check_$target"
done
say "export: passed"
