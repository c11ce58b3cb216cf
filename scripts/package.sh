#!/usr/bin/env bash
# package -- build a .deb and a tarball in build/package
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

require build package
"$root/dev" build
folder=$(build_folder package)
generators=TGZ
if command -v dpkg-shlibdeps >/dev/null; then
    generators="DEB;TGZ"
fi
rm -f "$folder"/pogo_*.deb "$folder"/pogo-*.tar.gz
cpack --config "$(build_folder default)/CPackConfig.cmake" -B "$folder" -G "$generators" >&2
find "$folder" -maxdepth 1 \( -name '*.deb' -o -name '*.tar.gz' \)
