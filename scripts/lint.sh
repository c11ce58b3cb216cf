#!/usr/bin/env bash
# lint [--fix] [FILE...] -- check format, lint, types and layering; --fix formats
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/node.sh
source "$root/scripts/lib/node.sh"

require build test lint bench

format_flags=(--dry-run --Werror)
prettier_flag=--check
if [[ ${1:-} == --fix ]]; then
    format_flags=(-i)
    prettier_flag=--write
    shift
fi

every_file() {
    find "$root" \( -name build -o -name .git -o -name node_modules \) -prune -o -type f -print
}

code=() sources=() windows=() scripts=() web=()
while read -r file; do
    case $file in
    */win32/*.c | */support/windows/*.c | */test_windows.c) code+=("$file") windows+=("$file") ;;
    *.c) code+=("$file") sources+=("$file") ;;
    *.h | *.cpp) code+=("$file") ;;
    *.sh | */dev | dev | *.ci/run) scripts+=("$file") ;;
    *.js | *.mjs | *.ts | *.css | *src/os/web/*.html) web+=("$file") ;;
    esac
done < <(if [[ $# == 0 ]]; then every_file; else printf '%s\n' "$@"; fi)

status=0
if [[ $# == 0 ]]; then
    (cd "$root" && find include src tools games examples -name build -prune -o -name '*.[ch]' -print0 |
        xargs -0 awk -f scripts/lib/layers.awk docs/architecture.md) || status=1
fi
if [[ ${#code[@]} -gt 0 ]]; then
    clang-format "${format_flags[@]}" "${code[@]}" || status=1
fi
if [[ ${#scripts[@]} -gt 0 ]]; then
    shellcheck --external-sources --source-path="$root" "${scripts[@]}" || status=1
fi
if [[ ${#web[@]} -gt 0 ]]; then
    require_node_tools
    prettier "$prettier_flag" --log-level warn "${web[@]}" || status=1
    (cd "$root" && eslint src/os/web tests/web) || status=1
    tsc --project "$root/src/os/web" || status=1
    tsc --project "$root/tests/web" || status=1
fi
if [[ ${#sources[@]} -gt 0 ]]; then
    configure lint
    printf '%s\0' "${sources[@]}" |
        xargs -0 -n 4 -P "$jobs" clang-tidy --quiet -p "$(build_folder lint)" \
            --extra-arg=-fno-caret-diagnostics || status=1
fi
if [[ ${#windows[@]} -gt 0 ]]; then
    require for-windows
    printf '%s\0' "${windows[@]}" |
        xargs -0 -I {} -P "$jobs" clang-tidy --quiet {} -- --target=x86_64-w64-mingw32 -std=c17 \
            -fno-caret-diagnostics -I "$root/include" -I "$root/src" -I "$root/tests" \
            -I "$root/tests/support/windows/include" -idirafter /usr/include \
            -DTEST_PROGRAM_DIR='""' || status=1
fi
exit "$status"
