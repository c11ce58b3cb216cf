#!/usr/bin/env bash
# windows [CTEST_ARGUMENT...] -- check the build for Windows under Wine; arguments run only tests
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"
# shellcheck source=scripts/lib/replays.sh
source "$root/scripts/lib/replays.sh"
# shellcheck source=scripts/lib/windows.sh
source "$root/scripts/lib/windows.sh"
# shellcheck source=scripts/lib/wine.sh
source "$root/scripts/lib/wine.sh"
# shellcheck source=scripts/lib/msvc.sh
source "$root/scripts/lib/msvc.sh"

built=$(build_folder windows)
pictures=$built/screenshots
sdk="$work/软件 (x64)/pogo"

# cmocka names a skipped test on the line after the reason, and again in its summary.
list_skips() {
    tr -d '\r' <"$built/Testing/Temporary/LastTest.log" | awk '
        /^[0-9]+\/[0-9]+ Test: / { file = $3; in_summary = 0 }
        /^\[  PASSED  \]/ { in_summary = 1 }
        /^Command: /, /^Directory: / { next } # a skipped file has its output in its command
        /^\[ RUN / { reason = "" }
        sub(/^skipped because /, "") { reason = $0 }
        /^\[  SKIPPED \]/ && !in_summary {
            print "skipped " file " " $4 ": " (reason ? reason : "NO REASON GIVEN")
            unexplained += !reason
            reason = ""
        }
        END { exit unexplained > 0 }' | sort >&2
}

run_the_tests() {
    build windows
    WINEPATH=$(wine_path "$built/tests/bin") ctest --test-dir "$built" --parallel "$jobs" \
        --output-on-failure --no-tests=error -LE slow "$@"
    list_skips || fail "a test was skipped without a reason: use SKIP_BECAUSE, from support/test.h"
}

unpack_the_zip() {
    local zip
    zip=$(pack_for_windows)
    cmake -E tar xf "$zip"
    mkdir "$(dirname "$sdk")"
    mv "$(basename "$zip" .zip)" "$sdk"
    local file
    for file in bin/pogo{,-core}.dll lib/{pogo.lib,libpogo.dll.a} licences/{pogo,sdl2,freetype}.txt; do
        [[ -s $sdk/$file ]] || fail "the zip lacks $file"
    done
}

describe() {
    x86_64-w64-mingw32-objdump -p "$1"
}

# assert_is_a_game EXE
assert_is_a_game() {
    describe "$1" >"$work/facts"
    grep -q '^Subsystem.*Windows GUI' "$work/facts" || fail "$1 opens a console"
    grep -qa activeCodePage "$1" || fail "$1 lacks the manifest"
}

check_the_programs() {
    assert_is_a_game "$sdk/bin/pogo-jumper.exe"
    wrestool --extract --type=group_icon "$sdk/bin/pogo-jumper.exe" >jumper.ico
    icotool --extract --output=icon.png jumper.ico
    cmp -s icon.png "$root/games/jumper/icon.png" || fail "Jumper's icon is not in its program"
    local file needed
    for file in "$sdk"/bin/*; do
        for needed in $(describe "$file" | awk '/DLL Name:/ { print tolower($3) }'); do
            [[ -e $WINEPREFIX/drive_c/windows/system32/$needed ]] ||
                fail "$file needs $needed, which is no part of Windows"
        done
    done
    describe "$sdk/bin/pogo.dll" | sed -n 's/^\t\[ *[0-9]*\] \([A-Za-z_][A-Za-z0-9_]*\)$/\1/p' |
        sort >"$work/exported"
    cat "$sdk"/include/pogo/*.h | tr '\n' ' ' | grep -oP 'POGO_API [^(;#]*?\Kpogo_\w+(?=\()' |
        sort -u | diff - "$work/exported" >&2 || fail "pogo.dll does not export just the API"
}

jumper_on_windows() {
    wine "$sdk/bin/pogo-jumper.exe" "$@" | tr -d '\r'
}

check_a_level_with_a_chinese_name() {
    mkdir "我的 关卡"
    cp -r "$root/games/starter/assets/." "我的 关卡"
    mv "我的 关卡/levels/1-slopes.tmx" "我的 关卡/levels/第一关.tmx"
    quietly wine "$sdk/bin/pogo.exe" check "$(wine_path "我的 关卡/levels/第一关.tmx")" \
        --hero '我的 关卡\hero.txt' --picture '我的 关卡\路线.png'
    grep -q '第一关.*solved' "$work/log" || fail "pogo.exe printed: $(cat "$work/log")"
    cp "我的 关卡/路线.png" "$pictures/check.png"
}

# A terminal gives Wine's programs a console.
check_the_console() {
    printf 'S.E\n###\n' >关.txt
    ln -s "$sdk/bin" bin
    # Unlike Windows, Wine 8 does not join a character's bytes across writes. That it shows each
    # as U+FFFD still proves that it reads them as UTF-8.
    [[ $(in_a_console wine bin/pogo.exe check 关.txt) =~ (关|���)\.txt:\ solved ]] ||
        fail "pogo.exe does not make its console UTF-8"
    [[ $(in_a_console wine cmd /c 'start /b /wait bin\pogo-jumper.exe --headless --ticks 1') == \
        *result=running* ]] || fail "a game does not print on the console that started it"
}

check_a_double_click() {
    wine start /wait /unix "$sdk/bin/pogo-jumper.exe" --replay 没有.replay &
    focus_window Jumper
    take_screenshot "$pictures/error.png"
    await "the message to be dismissed" press_until_ended Return $!
}

has_recorded_a_second() {
    xdotool key Return sleep 0.2
    [[ -s play.replay && $(jumper_on_windows --headless --replay play.replay --allow-cut 2>&1) =~ \
        tick=([0-9]+) ]] && ((BASH_REMATCH[1] >= 60))
}

# On this seed the first bounce takes two coins with no steering.
play_jumper() {
    local file score
    file=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/pogo-jumper/save.txt
    wine "$sdk/bin/pogo-jumper.exe" --seed 169 --scale 1 --record play.replay >played &
    focus_window Jumper
    take_screenshot "$pictures/title.png"
    await "a run to start" has_recorded_a_second
    take_screenshot "$pictures/play.png"
    xdotool key --delay 200 Escape Up Return # pause, and quit to the title
    await "a score to be saved" grep -qs replay "$file"
    await "Jumper to close" press_until_ended alt+F4 $!
    [[ $(tr -d '\r' <played) == "$(jumper_on_linux --headless --replay play.replay)" ]] ||
        fail "what was played on Windows ends differently on Linux"
    score=$(grep -m 1 'score = ' "$file")

    # A second start lists the score.
    wine "$sdk/bin/pogo-jumper.exe" --seed 169 --scale 1 >played &
    focus_window Jumper
    xdotool key --delay 300 Down Return sleep 1
    take_screenshot "$pictures/scores.png"
    await "Jumper to close" press_until_ended alt+F4 $!
    grep -qxF "$score" "$file" || fail "the score is gone after a restart"
}

build_the_starter() {
    quietly wine "$sdk/bin/pogo.exe" new "$(wine_path "$work")\\Bob's 跳"
    local game="$work/Bob's 跳"
    # CMake runs on Linux here, where the hint that pogo.exe wrote has no drive.
    grep -qF "HINTS \"Z:$sdk\"" "$game/CMakeLists.txt" || fail "pogo new does not point to the zip"
    quietly cmake -G Ninja -S "$game" -B "$game/build" -DCMAKE_PREFIX_PATH="$sdk" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O0
    quietly cmake --build "$game/build" --parallel "$jobs"
    quietly ctest --test-dir "$game/build" -R slopes --no-tests=error
    assert_is_a_game "$game/build/bin/bob-s.exe"
    find /usr/share/fonts -name wqy-microhei.ttc -exec cp {} "$WINEPREFIX/drive_c/windows/Fonts" \;
    wine "$game/build/bin/bob-s.exe" 2>starter-errors &
    focus_window "Bob's 跳"
    take_screenshot "$pictures/starter.png"
    await "the starter to close" press_until_ended alt+F4 $!
    wait $!
    ! grep 'no font' starter-errors >&2 || fail "the starter does not find Windows' fonts"
    check_starter_for_msvc "$sdk" "$game"
}

# Enter starts a game, and running right lights its first lamp post.
has_lit_a_lamp_post() {
    xdotool key Return keydown Right sleep 0.5
    grep -rqs 'checkpoint object' "$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming"
}

play_the_exported_adventure() {
    build default pogo
    quietly "$root/build/bin/pogo" export "$root/games/adventure" --for windows \
        --title Lanternfall -o adventure.zip
    mkdir adventure
    (cd adventure && cmake -E tar xf ../adventure.zip)
    wine adventure/lanternfall.exe &
    focus_window Lanternfall
    await "the adventure to be saved" has_lit_a_lamp_post
    xdotool keyup Right
    take_screenshot "$pictures/adventure.png"
    await "the adventure to close" press_until_ended alt+F4 $!
    wait $!
}

require build test windows
configure_windows -DPOGO_BUILD_TESTS=ON
cd "$work"
start_wine
run_the_tests "$@"
[[ $# == 0 ]] || exit 0

configure default
build default pogo-jumper
mkdir -p "$pictures"
unpack_the_zip
check_the_programs
check_a_level_with_a_chinese_name
check_the_console
check_a_double_click
exchange_replays linux windows
play_jumper
build_the_starter
play_the_exported_adventure
check_headers_for_msvc "$sdk"
run_program_for_msvc "$sdk"
say "windows: passed; see $pictures"
