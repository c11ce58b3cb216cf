# shellcheck shell=bash
# For checks that work as a stranger would: in an empty folder, `$work`, outside the checkout.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CMAKE_PREFIX_PATH CMAKE_BUILD_TYPE LD_LIBRARY_PATH

fail() {
    say "$*"
    exit 1
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    if ! "$@" >"$work/log" 2>&1; then
        cat "$work/log" >&2
        fail "this failed: $*"
    fi
}
