# shellcheck shell=bash
# The tools of package.json.

# Installs them unless node_modules is as new as the list, and puts them in PATH.
require_node_tools() {
    require node
    if [[ ! ${root:?}/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        say "installing the tools of package.json"
        npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    fi
    PATH=$root/node_modules/.bin:$PATH
}
