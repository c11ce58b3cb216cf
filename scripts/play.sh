#!/usr/bin/env bash
# play [adventure] [game flags] -- build Jumper, or the adventure, and play it
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

has_display() {
    [[ $(uname) == Darwin || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}${SDL_VIDEO_DRIVER:-} ]]
}

require build
configure default
if [[ ${1:-} == adventure ]]; then
    build default adventure
    exec "$root/build/bin/lanternfall" "${@:2}"
fi
build default pogo-jumper
game=$root/build/bin/pogo-jumper

player=(--solve)
screenshot=$root/build/jumper.png
previous=
for argument in "$@"; do
    case $argument in
    -h | --help | --version | --headless | --dump-level | --prove | --prove=*) exec "$game" "$@" ;;
    --replay | --replay=*) player=() ;;
    --screenshot=*) screenshot=${argument#*=} ;;
    esac
    if [[ $previous == --screenshot ]]; then screenshot=$argument; fi
    previous=$argument
done
if has_display; then
    exec "$game" "$@"
fi

if ((${#player[@]})); then
    say "there is no display, so the solver will play a level without one"
else
    say "there is no display, so the replay will be played without one"
fi
"$game" --headless "${player[@]}" --scale 2 --screenshot "$screenshot" "$@"
say "the last frame is in $screenshot"
