#!/usr/bin/env bash
# install [--prefix DIR] -- install the libraries, headers and programs
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

prefix=/usr/local
case $#:${1:-} in
0:) ;;
1:--prefix=?*) prefix=${1#--prefix=} ;;
2:--prefix) prefix=$2 ;;
*)
    say "usage: ./dev install [--prefix DIR]"
    exit 2
    ;;
esac

"$root/dev" build
installer=(cmake --install "$(build_folder default)" --prefix "$prefix")
if mkdir -p "$prefix" 2>/dev/null && [[ -w $prefix ]]; then
    "${installer[@]}" >/dev/null
else
    as_root "${installer[@]}" >/dev/null
fi
say "installed in $prefix"
