#!/bin/sh
# quick_emcc.sh NOTE EMCC ARGUMENT...: a CMake launcher that compiles as EMCC would, but calls its
# clang directly. Starting emcc takes longer than compiling most files. NOTE keeps the command.
set -eu
note=$1 emcc=$2
shift 2
if ! grep -qsxF "# $emcc" "$note"; then
    clang=$("$(dirname "$emcc")/em-config" LLVM_ROOT)/clang
    printf '# %s\nexec "%s" %s "$@"\n' "$emcc" "$clang" "$("$emcc" --cflags)" >"$note.$$"
    mv "$note.$$" "$note"
fi
# shellcheck disable=SC1090
. "$note"
