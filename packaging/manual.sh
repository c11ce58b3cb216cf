#!/bin/sh
# manual.sh PROGRAM OUTLINE PAGE: copies OUTLINE to PAGE, with the program's help, and that of each
# of its commands, in place of the line @HELP@.
set -eu
program=$1 outline=$2 page=$3

help() {
    "$program" --help
    "$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' |
        while read -r command; do
            "$program" "$command" --help
        done
}

help >"$page.txt"
{
    sed '/^@HELP@$/,$d' "$outline"
    awk -f "$(dirname "$0")/manual.awk" "$page.txt"
    sed '1,/^@HELP@$/d' "$outline"
} >"$page"
