#!/usr/bin/env bash
# build -- build the optimised programs into build/bin
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build
configure default -DPOGO_BUILD_TESTS=OFF
build default
