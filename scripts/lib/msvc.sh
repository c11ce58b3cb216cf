# shellcheck shell=bash
# What clang's MSVC mode can say of Visual Studio, which is not to be had here. Each function takes
# the unpacked zip. Source outside.sh first.

msvc=(clang --target=x86_64-pc-windows-msvc -Werror -Wall -Wextra)

check_headers_for_msvc() {
    local header sources=()
    for header in "$1"/include/pogo/*.h; do
        sources+=("${work:?}/msvc-$(basename "$header" .h).c")
        echo "#include <pogo/${header##*/}>" >"${sources[-1]}"
    done
    local flags=(-ffreestanding -fsyntax-only -pedantic-errors -I "$1/include")
    quietly "${msvc[@]}" "${flags[@]}" -std=c11 "${sources[@]}"
    quietly "${msvc[@]}" "${flags[@]}" -x c++ -std=c++14 "${sources[@]}"
    # windows.h makes macros of near, far, small, min and more.
    printf '#include <windows.h>\n#include <pogo/pogo.h>\n' >"$work/both.c"
    quietly x86_64-w64-mingw32-gcc -Werror -Wall -fsyntax-only -I "$1/include" "$work/both.c"

    echo 'float f(float a, float b, float c) { return a * b + c; }' >"$work/fused.c"
    flags=(-ffreestanding -O2 -mfma -ffp-contract=on -S -o - -I "$1/include" "$work/fused.c")
    [[ $("${msvc[@]}" "${flags[@]}") == *vfmadd* ]] || fail "clang does not fuse when it may"
    [[ $("${msvc[@]}" -include pogo/base.h "${flags[@]}") != *vfmadd* ]] ||
        fail "Pogo's headers let MSVC fuse a multiply and an add"
}

# check_starter_for_msvc ZIP GAME: MinGW's headers stand in for Microsoft's C library.
check_starter_for_msvc() {
    local sources
    mapfile -t sources < <(find "$2" -name '*.c' -not -path '*/CMakeFiles/*')
    quietly "${msvc[@]}" -fsyntax-only -std=c17 -pedantic-errors -Wvla -DPOGO_EMBEDS_assets=0 \
        -isystem /usr/x86_64-w64-mingw32/include -I "$1/include" -I "$2/src" \
        -I "$2/build/game_assets" "${sources[@]}"
}

run_program_for_msvc() {
    local language
    for language in c c++; do
        quietly "${msvc[@]}" -x "$language" -ffreestanding -fno-stack-protector -I "$1/include" \
            -c "${root:?}/tests/consumer/msvc.c" -o "$work/msvc.obj"
        quietly lld-link -entry:start -subsystem:console -nodefaultlib "-out:$1/bin/msvc.exe" \
            "$work/msvc.obj" "$1/lib/pogo.lib"
        quietly wine "$1/bin/msvc.exe"
    done
}
