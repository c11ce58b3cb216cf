#!/usr/bin/env bash
# compat [PREFIX] -- check that what was written for release 0.1 still builds and works
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=scripts/lib/outside.sh
source "$root/scripts/lib/outside.sh"

release=5078605
kept=$root/tests/compatibility/data/release-1
old=$work/old
status=0

# hold WHAT WANTED FOUND: reports each line of the file WANTED that the file FOUND lacks.
hold() {
    local lost
    [[ -s $2 ]] || fail "there are no $1 to compare with"
    lost=$(LC_ALL=C comm -23 <(LC_ALL=C sort -u "$2") <(LC_ALL=C sort -u "$3"))
    if [[ -z $lost ]]; then
        echo "ok: $(wc -l <"$2") $1"
    else
        say "these $1 of release 0.1 are gone or changed:"
        echo "$lost" >&2
        status=1
    fi
}

list_symbols() {
    local library
    for library in libpogo-core.so libpogo.so; do
        nm -D --defined-only "$(find "$prefix" -name "$library")" |
            awk -v library="$library" '{ print library, $3 }'
    done
}

# list_constants INCLUDE_FOLDER: the value there of each of release 0.1's enumerators, but for the
# counts, which grow with their enums.
list_constants() {
    {
        printf '#include <pogo/pogo.h>\n#include <stdio.h>\nint main(void) {\n'
        grep -hoE '^    POGO_[A-Z0-9_]+( =|,)' "$old"/include/pogo/*.h | tr -d ' =,' |
            grep -v '_COUNT$' | sed 's/.*/printf("& %lld\\n", (long long)&);/'
        echo '}'
    } >"$work/constants.c"
    quietly cc -I "$1" "$work/constants.c" -o "$work/constants"
    "$work/constants"
}

# A function may be declared twice only with the same types.
hold_prototypes() {
    {
        printf '#include <pogo/pogo.h>\n#include <pogo/sdl.h>\n'
        awk '/^POGO_API/, /;/' "$old"/include/pogo/*.h
    } >"$work/prototypes.c"
    if cc -fsyntax-only -I "$prefix/include" "$work/prototypes.c"; then
        echo "ok: $(grep -c ^POGO_API "$work/prototypes.c") prototypes"
    else
        status=1
    fi
}

# `ball` has only the flags that every game gets.
list_flags() {
    local command
    for command in pogo "pogo "{play,check,info,render,generate,new} pogo-jumper ball; do
        # shellcheck disable=SC2086 # a program and its subcommand
        $command --help | grep -E '^  -' | grep -oE -- '(^  |, )--?[a-z][a-z-]*' |
            sed "s/^[ ,]*/$command /" || true
    done
}

# Each key, as its path, and again with the type of its value unless that is null.
list_json_keys() {
    local command
    while read -r command; do
        (eval "$command" 2>/dev/null || true) | jq -r --arg command "${command%% --json*}" '
            paths as $path | select($path[-1] | type == "string")
            | ($path | map(if type == "number" then "[]" else "." + . end) | add) as $key
            | "\($command) \($key)", (getpath($path) | values | "\($command) \($key) \(type)")'
    done < <(grep '^pogo ' "$kept/json-commands.txt")
}

# Runs each "$ COMMAND" of results.txt, and writes the file again with what they print.
list_results() {
    local line
    while IFS= read -r line; do
        case $line in
        '$ '*)
            echo "$line"
            (eval "${line#$ }" </dev/null 2>>"$work/errors") || echo "exit status $?"
            ;;
        '#'* | '') echo "$line" ;;
        esac
    done <"$kept/results.txt"
}

hold_results() {
    list_results >"$work/results.txt"
    if diff -u "$kept/results.txt" "$work/results.txt" >&2; then
        echo "ok: $(grep -c '^\$ ' "$work/results.txt") results"
    else
        say "programs of release 0.1 give other results. On standard error they said:"
        cat "$work/errors" >&2
        status=1
    fi
}

require build compat
git -C "$root" cat-file -e "$release^{commit}" 2>/dev/null ||
    fail "compat needs commit $release; in a shallow clone, run: git fetch --unshallow"
if [[ $# -gt 0 ]]; then
    prefix=$(cd "$1" && pwd)
else
    prefix=$work/prefix
    quietly "$root/dev" install --prefix "$prefix"
fi

mkdir "$old"
git -C "$root" archive "$release" include cmake/PogoCompile.cmake examples games/starter \
    docs/tutorial.md tests/tutorial/extract.cmake tests/examples/drivers tests/{ldtk,sheets}/data |
    tar -x -C "$old"

hold "exported symbols" "$kept/symbols.txt" <(list_symbols)
hold_prototypes
list_constants "$old/include" >"$work/constants.txt"
hold constants "$work/constants.txt" <(list_constants "$prefix/include")

quietly cmake -S "$root/tests/compatibility/programs" -B "$work/build" -G Ninja \
    -DOLD="$old" -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build "$work/build" --parallel "$jobs"

# The kept commands find the programs by name, and their files from here.
export PATH=$work/build/bin:$work/build/examples:$prefix/bin:$PATH XDG_DATA_HOME=$work/saves
cd "$old"
cp -R "$kept/replays" "$kept/pit.txt" "$kept/../stock-1" tutorial/hill.txt .

hold flags "$kept/flags.txt" <(list_flags)
hold "JSON keys and types" "$kept/json-keys.txt" <(list_json_keys)
hold_results
exit "$status"
