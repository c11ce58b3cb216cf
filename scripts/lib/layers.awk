# Checks every #include against the table of folders in docs/architecture.md, which is the first
# file. The others are the library's sources and headers, named from the project's root.

function complain(text) {
    printf "%s:%d: %s\n", FILENAME, FNR, text
    failed = 1
}

# The folder that a source, a private header or a public header belongs to.
function folder_of(path, parts) {
    sub(/^(src|include)\//, "", path)
    split(path, parts, /[\/.]/)
    return parts[1] == "pogo" ? owner[parts[2]] : parts[1]
}

function check_outside(header, prefix) {
    for (prefix in libraries) {
        if (index(header, prefix) == 1 && !((here, prefix) in may_include)) {
            complain("docs/architecture.md does not let src/" here " include <" header ">")
        }
    }
    if (rank[here] <= CORE_FOLDERS && header !~ STANDARD_HEADER) {
        complain("pogo::core may use only the C library, not <" header ">")
    }
}

BEGIN {
    CORE_FOLDERS = 10
    STANDARD_HEADER = "^(assert|errno|float|inttypes|limits|math|std[a-z]+|string|time|unistd|sys/stat)\\.h$"
}

NR == FNR {
    if (split($0, cells, "|") >= 4 && cells[2] ~ /`src\//) {
        folder = cells[2]
        gsub(/ |`|src\//, "", folder)
        rank[folder] = ++folders
        for (i = split(cells[3], names, " "); i > 0; i--) owner[names[i]] = folder
        for (i = split(cells[4], names, " "); i > 0; i--) {
            libraries[names[i]]
            may_include[folder, names[i]]
        }
    }
    next
}

FILENAME == "include/pogo/pogo.h" {
    umbrella = umbrella $0
    next
}

FNR == 1 {
    here = folder_of(FILENAME)
    if (!(here in rank)) complain("docs/architecture.md gives this file no folder")
}

/^#include [<"]/ && here in rank {
    header = substr($2, 2, length($2) - 2)
    used = $2 ~ /^"|^<pogo\// ? folder_of(header) : ""
    if (used == "") {
        check_outside(header)
    } else if (used in rank && rank[used] > rank[here]) {
        complain("src/" here " may not use " header ", which is in src/" used)
    }
}

END {
    for (name in owner) {
        if (name != "sdl" && index(umbrella, "<pogo/" name ".h>") == 0) {
            printf "include/pogo/pogo.h does not include <pogo/%s.h>\n", name
            failed = 1
        }
    }
    exit failed
}
