#!/usr/bin/env bash
# tiled -- check that the Tiled editor draws a generated map as Pogo does
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build test tiled
export POGO_NEED_TILED=1
run_tests default -R '^generate/files$'
