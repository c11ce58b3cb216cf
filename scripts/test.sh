#!/usr/bin/env bash
# test [CTEST_FLAG...] -- build everything and run the tests
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build test
run_tests default "$@"
