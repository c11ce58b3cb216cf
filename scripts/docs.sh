#!/usr/bin/env bash
# docs [--check] -- write the API reference and cheat sheet; --check compares, and checks the links
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# The modules in reading order, each with its headers.
modules=(
    "Basics: base math vec2 rect random hash timer tween animation camera"
    "The app: game frame app scene settings menu dialogue devices bindings save flags watch translation"
    "Simulation: sim input replay rewind solver"
    "Drawing: color image atlas batch material light effect patch font particles sdl"
    "Sound: audio synth"
    "Files: files load format sheet disk system"
    "Levels: level property level_art"
    "Physics: box grid world body path broadphase controller hero"
    "Stock rules: platformer actor role project kit kit_game check check_model check_summary check_picture generate"
)

if [[ $# -gt 1 || ${1:---check} != --check ]]; then
    say "usage: ./dev docs [--check]"
    exit 2
fi

status=0
cd "$root/include/pogo"

# Awk takes "module=..." between files as an assignment.
inputs=()
for module in "${modules[@]}"; do
    inputs+=("module=${module%%:*}")
    for name in ${module#*:}; do
        inputs+=("$name.h")
    done
done
for header in *.h; do
    if [[ $header != pogo.h && " ${inputs[*]} " != *" $header "* ]]; then
        say "pogo/$header is in no module: add it to scripts/docs.sh"
        status=1
    fi
done

made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
LC_ALL=C awk -v reference="$made/api.md" -v cheatsheet="$made/cheatsheet.md" \
    -f "$root/scripts/lib/reference.awk" "${inputs[@]}" || status=1

for page in api.md cheatsheet.md; do
    if [[ $# == 0 ]]; then
        cp "$made/$page" "$root/docs/$page"
    elif ! cmp -s "$made/$page" "$root/docs/$page"; then
        say "docs/$page is out of date: run ./dev docs"
        status=1
    fi
done

if [[ $# == 1 ]]; then
    cd "$root"
    mapfile -t files < <(git ls-files '*.md' && git grep -Il 'docs/.*\.md' -- ':!*.md')
    LC_ALL=C awk -f scripts/lib/links.awk "${files[@]}" >&2 || status=1
fi
exit "$status"
