#!/usr/bin/env bash
# sanitize [CTEST_FLAG...] -- run the tests under ASan and UBSan
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build test
export UBSAN_OPTIONS=print_stacktrace=1
run_tests sanitize -LE slow "$@"
