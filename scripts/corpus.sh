#!/usr/bin/env bash
# corpus -- hold `pogo info` and `pogo render` against other people's files, if ../shared has them
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

checker=$root/../shared/tools/check-corpus
if [[ ! -f $checker ]]; then
    say "skipped: there is no ../shared/tools/check-corpus"
    exit 0
fi
require build corpus
configure default
build default pogo
/usr/bin/python3 "$checker" "$(build_folder default)/bin/pogo"
