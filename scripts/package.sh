#!/usr/bin/env bash
# package [--for windows] -- build a .deb and a tarball, or a zip for Windows, in build/package
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/windows.sh
source "$root/scripts/lib/windows.sh"

package_for_linux() {
    local folder generators=TGZ
    require build package
    "$root/dev" build
    folder=$(build_folder package)
    if command -v dpkg-shlibdeps >/dev/null; then
        generators="DEB;TGZ"
    fi
    rm -f "$folder"/pogo_*.deb "$folder"/pogo-*.tar.gz
    cpack --config "$(build_folder default)/CPackConfig.cmake" -B "$folder" -G "$generators" >&2
    find "$folder" -maxdepth 1 \( -name '*.deb' -o -name '*.tar.gz' \)
}

case "$*" in
"" | --for[\ =]linux)
    package_for_linux
    ;;
--for[\ =]windows)
    configure_windows -DCMAKE_BUILD_TYPE=Release
    pack_for_windows
    ;;
*)
    say "usage: ./dev package [--for linux|windows]"
    exit 2
    ;;
esac
