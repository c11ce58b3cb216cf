#!/usr/bin/env bash
# fuzz [TARGET] [SECONDS] -- fuzz one reader, or each in turn, under ASan and UBSan
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

wanted=all
seconds=300
for argument in "$@"; do
    if [[ $argument =~ ^[0-9]+$ ]]; then seconds=$((10#$argument)); else wanted=$argument; fi
done
targets=$(grep -v '^#' "$root/fuzz/targets.txt")
names=$(cut -d ' ' -f 1 <<<"$targets")
if [[ $seconds == 0 ]] || ! grep -qxF -e "$wanted" <<<"all"$'\n'"$names"; then
    say "usage: ./dev fuzz [TARGET] [SECONDS], where SECONDS is 1 or more and TARGET is one of:"
    say "all ${names//$'\n'/ }"
    exit 2
fi

require build fuzz
configure fuzz
build fuzz pogo_fuzz
work=$(build_folder fuzz)
export UBSAN_OPTIONS=print_stacktrace=1

# fuzz_target NAME [FIXTURES]: what it learns stays in the build folder, for the next run.
fuzz_target() {
    local name=$1 log=$work/logs/$1.txt
    local arguments=(-max_total_time="$seconds" -max_len=16384 -timeout=25 -rss_limit_mb=4096
        -artifact_prefix="$work/findings/$name/" "$work/corpus/$name")
    mkdir -p "$work/logs" "$work/findings/$name" "$work/corpus/$name"
    [[ -d $root/fuzz/inputs/$name ]] && arguments+=("$root/fuzz/inputs/$name")
    [[ -n $2 ]] && arguments+=("$root/$2")
    [[ -f $root/fuzz/dictionaries/$name.txt ]] && arguments+=(-dict="$root/fuzz/dictionaries/$name.txt")
    if POGO_FUZZ_TARGET=$name "$work/bin/pogo_fuzz" "${arguments[@]}" >"$log" 2>&1 </dev/null; then
        echo "$name: $(grep '^Done' "$log")"
        return
    fi
    tail -n 60 "$log" >&2
    say "$name failed; see $log. After the fix, keep the input in fuzz/inputs/$name/."
    return 1
}

status=0
while read -r name fixtures; do
    if [[ $wanted == all || $wanted == "$name" ]]; then
        fuzz_target "$name" "$fixtures" || status=1
    fi
done <<<"$targets"
exit "$status"
