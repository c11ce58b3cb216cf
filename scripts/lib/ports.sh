# shellcheck shell=bash
# Builds for the web, Windows or any Linux, on the static libraries of ports/.

# Where ports/common.cmake keeps things.
ports_cache() {
    echo "${POGO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pogo}"
}

# Without micromamba, ports/ takes the emcc in PATH or says how to get one.
install_emscripten() {
    local tools
    tools=$(ports_cache)/tools
    if [[ ! -x $tools/binaryen/bin/wasm-opt ]] && command -v micromamba >/dev/null; then
        say "installing Emscripten (2 GB) in $tools"
        micromamba create -q -y -p "$tools/emscripten" -c conda-forge emscripten=4.0.9 >&2
        micromamba create -q -y -p "$tools/binaryen" -c conda-forge 'binaryen>=121' >&2
    fi
}

# require_toolchain TARGET
require_toolchain() {
    require build ports font "for-$1"
    if [[ $1 == web ]]; then
        install_emscripten
        # emcc starts Python for every link, and a version manager's shim doubles the wait.
        EMSDK_PYTHON=${EMSDK_PYTHON:-$(python3 -c 'import sys; print(sys.executable)')}
        export EMSDK_PYTHON
    fi
}

# configure_for TARGET FOLDER [CMAKE_ARGUMENT...]: configures Pogo for web, windows or linux, after
# building whichever libraries the cache lacks. For Windows, those of the tool and the tests too.
configure_for() {
    local target=$1 folder=$2 tests=OFF toolchain output
    shift 2
    if [[ $target == windows ]]; then
        tests=ON
    fi
    require_toolchain "$target"
    toolchain=$(cmake -D FOR="$target" -D TESTS=$tests -P "${root:?}/ports/build.cmake")
    # CMake keeps what it found with an earlier toolchain file, whose name differs.
    if ! grep -qsF "$toolchain" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    if ! output=$(cmake -G Ninja -S "$root" -B "$folder" --toolchain "$toolchain" \
        -DPOGO_WERROR="$(werror)" "$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
}
