# shellcheck shell=bash
# Checks that replays cross between systems. Source outside.sh first.
#
# A system takes part through a function jumper_on_SYSTEM, which runs Jumper with the arguments
# given, in the current folder, and prints what it prints.

replay_runs=(--level=3 --level=10 --mode=endless)

jumper_on_linux() {
    "$(build_folder default)/bin/pogo-jumper" "$@"
}

# exchange_replays SYSTEM...: each records some runs, which every other must play to the same
# result line, hash included. The recordings must also have the same bytes, so that two systems
# which each agree with Linux agree with one another.
exchange_replays() {
    local run maker player file recorded played
    for run in "${replay_runs[@]}"; do
        for maker in "$@"; do
            file=$maker.replay
            recorded=$("jumper_on_$maker" --headless --solve --seed 7 "$run" --record "$file")
            [[ $recorded == result=won*hash=* ]] || fail "$maker did not win $run: $recorded"
            cmp -s "$1.replay" "$file" || fail "$1 and $maker record $run differently"
            for player in "$@"; do
                [[ $player != "$maker" ]] || continue
                played=$("jumper_on_$player" --headless --replay "$file")
                [[ $played == "$recorded" ]] ||
                    fail "$run, recorded on $maker as '$recorded', plays on $player as '$played'"
            done
        done
    done
}
