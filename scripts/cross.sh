#!/usr/bin/env bash
# cross [TARGET...] -- check that other compilers and machines give the same bits
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

all_targets=(gcc-O0 gcc-fma clang aarch64 wasm32)

# Sets the compiler, flags, system and runner of a target. Every optimised one asks for fused
# multiply-adds, so the hashes match only if Pogo's own build turns them off again.
describe() {
    compiler=gcc flags="-O2 -ffp-contract=fast" system=() runner=()
    case $1 in
    gcc-O0) flags=-O0 ;;
    gcc-fma)
        flags="-O3 -ffp-contract=fast"
        if [[ $(uname -m) == x86_64 ]]; then
            flags+=" -mfma"
            grep -qw fma /proc/cpuinfo || runner=(qemu-x86_64 -cpu max)
        fi
        ;;
    clang) compiler=clang ;;
    aarch64)
        compiler=aarch64-linux-gnu-gcc
        system=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_EXE_LINKER_FLAGS=-static)
        runner=(qemu-aarch64)
        ;;
    wasm32)
        compiler=clang flags+=" --target=wasm32-wasi -D_WASI_EMULATED_PROCESS_CLOCKS"
        flags+=" -Wno-unused-command-line-argument"
        system=(-DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_EXE_LINKER_FLAGS=-Wl,-z,stack-size=1048576")
        runner=(node --no-warnings --experimental-wasi-unstable-preview1 "$root/tests/cross/wasi.cjs")
        ;;
    *)
        say "there is no target '$1'; choose from ${all_targets[*]}"
        exit 2
        ;;
    esac
}

# check TARGET: builds and runs it, showing the build's output only if that fails.
check() {
    local folder=$root/build/cross/$1 output
    describe "$1"
    printf '%-8s ' "$1"
    if ! output=$({
        cmake -S "$root/tests/cross" -B "$folder" -G Ninja -DCMAKE_C_COMPILER="$compiler" \
            -DCMAKE_C_FLAGS="$flags" -DPOGO_WERROR="$(werror)" "${system[@]}" &&
            cmake --build "$folder" --parallel "$jobs"
    } 2>&1); then
        printf 'did not build\n%s\n' "$output"
        return 1
    fi
    "${runner[@]}" "$folder/tests/bin/test_cross_hashes"
}

targets=("${@:-${all_targets[@]}}")
for target in "${targets[@]}"; do
    describe "$target"
done
require build cross

status=0
for target in "${targets[@]}"; do
    check "$target" || status=1
done
exit "$status"
