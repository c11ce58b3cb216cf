# shellcheck shell=bash
# Builds Pogo for Windows, and packs it. ./dev package and ./dev windows share the one build.

# configure_windows [CMAKE_ARGUMENT...]
configure_windows() {
    require windows-zip
    configure_for windows "$(build_folder windows)" "$@"
}

# Builds the zip, and prints its path.
pack_for_windows() {
    local folder zip
    cmake --build "$(build_folder windows)" --parallel "${jobs:?}" \
        --target pogo pogo-jumper pogo_core pogo_core_shared pogo_all pogo_all_shared >&2 || return
    folder=$(build_folder package)
    mkdir -p "$folder"
    rm -f "$folder"/pogo-*-windows-*.zip
    cpack --config "$(build_folder windows)/CPackConfig.cmake" -B "$folder" >&2 || return
    zip=("$folder"/pogo-*-windows-*.zip)
    echo "${zip[0]}"
}
