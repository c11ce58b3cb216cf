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
    shift
    build default adventure
    game=$root/build/bin/lanternfall
    screenshot=$root/build/adventure.png
    player=(--ticks 60)
    plan="its first second will be played"
else
    build default pogo-jumper
    game=$root/build/bin/pogo-jumper
    screenshot=$root/build/jumper.png
    player=(--solve)
    plan="the solver will play a level"
fi

previous=
for argument in "$@"; do
    case $argument in
    -h | --help | --version | --headless | --dump-level | --prove | --prove=*) exec "$game" "$@" ;;
    --replay | --replay=*) player=() plan="the replay will be played" ;;
    --screenshot=*) screenshot=${argument#*=} ;;
    esac
    if [[ $previous == --screenshot ]]; then screenshot=$argument; fi
    previous=$argument
done
if has_display; then
    exec "$game" "$@"
fi

say "there is no display, so $plan without one"
"$game" --headless "${player[@]}" --scale 2 --screenshot "$screenshot" "$@"
say "the last frame is in $screenshot"
