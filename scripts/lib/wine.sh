# shellcheck shell=bash
# A fresh Windows under Wine, on a display of its own. Source outside.sh first.

patience=60 # in seconds

# await WHAT COMMAND...: repeats the command until it succeeds.
await() {
    local what=$1 deadline=$((SECONDS + patience))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $what"
        sleep 0.1
    done
}

stop_wine() {
    wineserver --kill || true # only this prefix's
    wineserver --wait || true
    kill "$display_server" || true
    rm -rf "${work:?}"
}

start_wine() {
    Xvfb -displayfd 3 -screen 0 1280x900x24 -fbdir "$work" -nolisten tcp -noreset \
        3>"$work/display" 2>/dev/null &
    display_server=$!
    # Without the overrides Wine would download Mono and Gecko, and add to the user's menus.
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
    WINEDLLOVERRIDES+=";winedbg.exe=" # or a crash would wait for a click
    export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
    trap stop_wine EXIT
    await Xvfb test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    mkdir "$WINEPREFIX"
    wineserver --persistent # or each program would start Wine again
    quietly wineboot --init
    # Wine's desktop lasts while any program runs, and holds the output of the one that started it.
    # Were that a test, ctest would wait on it. So start it here, and keep a program running.
    mkfifo "$work/idle"
    wine cmd <>"$work/idle" >/dev/null 2>&1 &
    wine explorer /desktop >/dev/null 2>&1 &
}

# wine_path PATH: as Windows spells it.
wine_path() {
    local path
    path=$(realpath "$1")
    echo "Z:${path//\//\\}"
}

# in_a_console COMMAND...: prints what it shows on a terminal, less the escapes.
in_a_console() {
    script --quiet --command "stty cols 200 rows 50; ${*@Q}" /dev/null </dev/null >"$work/console"
    sed -E 's/\x1b\[[?0-9;]*[A-Za-z]//g' "$work/console"
}

find_window() {
    window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null)
}

# focus_window TITLE
focus_window() {
    await "the window '$1'" find_window "$1"
    xdotool windowfocus --sync "$window" sleep 1 # for it to draw
}

# press_until_ended KEY PID
press_until_ended() {
    xdotool key "$1" sleep 0.3
    ! kill -0 "$2" 2>/dev/null
}

# take_screenshot FILE.png
take_screenshot() {
    xwdtopnm -quiet "$work/Xvfb_screen0" | pnmcrop -black | pnmtopng -quiet >"$1"
}
