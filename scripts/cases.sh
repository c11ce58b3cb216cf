#!/usr/bin/env bash
# cases -- hold an installed Pogo against the known hard cases, if ../shared has them
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"

shared=$root/../shared
if [[ ! -d $shared/cases ]]; then
    say "skipped: there is no ../shared/cases"
    exit 0
fi
require build test cases
quietly "$root/dev" install --prefix "$work/prefix"

status=0
for script in "$shared"/cases/behaviour/*/run.sh; do
    name=$(basename "$(dirname "$script")")
    if sh "$script" "$work/prefix" >"$work/log" 2>&1; then
        echo "ok: $name"
    else
        cat "$work/log" >&2
        say "this case failed: $name"
        status=1
    fi
done
python3 "$shared/tools/check-cases" "$work/prefix/bin/pogo" files reading search || status=1
exit "$status"
