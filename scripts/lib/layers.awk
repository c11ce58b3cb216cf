# Holds the code to the table of folders in docs/architecture.md, which is the first file. The others
# are the sources and headers of the library and the programs, named from the project's root.

function complain(text) {
    printf "%s:%d: %s\n", FILENAME, FNR, text
    failed = 1
}

# The row of the table that a file belongs to, such as "src/gfx" or "tools".
function folder_of(path, parts) {
    split(path, parts, /[\/.]/)
    if (parts[1] == "include") return owner[parts[3]]
    return parts[1] == "src" ? "src/" parts[2] : parts[1]
}

function without_dots(path) {
    while (sub(/[^\/.][^\/]*\/\.\.\//, "", path)) continue
    return path
}

# The file that a quoted include names, or "". The library names its headers from src, and a program
# from the including file's folder, one above it, or its own src.
function locate(header, folder, path) {
    folder = here ~ /^src\// ? "src/" : FILENAME
    while (sub(/\/[^\/]*$/, "", folder)) {
        path = without_dots(folder "/" header)
        if (path in is_source) return path
        path = folder "/src/" header
        if (path in is_source) return path
    }
    return ""
}

function check_outside(header, names, i) {
    if (header ~ ISO_HEADER) return
    if (here == "src/os" && FILENAME !~ /^src\/os\/.*\//) {
        complain("only a back end of src/os may include <" header ">")
        return
    }
    for (i = split(outside[here], names, " "); i > 0; i--) {
        if (index(header, names[i]) == 1) return
    }
    complain("docs/architecture.md does not let " here " include <" header ">")
}

function check_inside(path, used) {
    used = folder_of(path)
    if (used == here) return
    if (here !~ /^src\// && path !~ /^include\//) {
        complain(here " may use only public headers, not " path)
    } else if (rank[used] > rank[here]) {
        complain(here " may not use " path ", which is in " used)
    } else if (path == "src/os/native.h") {
        complain("only src/os may use " path)
    }
}

function check_include(is_quoted, header, path) {
    if (header == "pogo/pogo.h" && here !~ /^src\//) return
    if (header == GENERATED_HEADER && here !~ /^src\//) return
    path = is_quoted ? locate(header) : ""
    if (header ~ /^pogo\//) path = "include/" header
    if (path == "include/pogo/pogo.h") {
        complain("the library must name the headers that it uses, not pogo/pogo.h")
    } else if (path != "") {
        check_inside(path)
    } else {
        check_outside(header)
    }
}

BEGIN {
    # All but <threads.h>, whose job is src/os's.
    ISO_HEADER = "^(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|" \
                 "signal|std(align|arg|atomic|bool|def|int|io|lib|noreturn)|string|tgmath|time|uchar|" \
                 "wchar|wctype)\\.h$"
    GENERATED_HEADER = "assets.h" # by pogo_add_assets()
    LAST_OF_CORE = "src/generate"
    SYSTEM_MACRO = "_WIN(32|64)|__(unix|linux|APPLE|EMSCRIPTEN|wasi|MINGW32)__|_(POSIX_C|XOPEN|GNU|DEFAULT)_SOURCE"
    # These are ISO C, but on Windows they neither take UTF-8 nor replace a file.
    PATH_CALL = "(^|[^A-Za-z0-9_.>])(fopen|freopen|rename|remove)\\("
    for (i = 2; i < ARGC; i++) is_source[ARGV[i]]
}

NR == FNR {
    if (split($0, cells, "|") >= 5 && cells[2] ~ /^ `(src\/[a-z]+|tools|games|examples)` $/) {
        folder = cells[2]
        gsub(/ |`/, "", folder)
        rank[folder] = ++folders
        outside[folder] = cells[4]
        for (i = split(cells[3], names, " "); i > 0; i--) owner[names[i]] = folder
        if (!is_past_core && folder != "src/os" && cells[4] ~ /[^ ]/) {
            complain(folder " is in pogo::core, which may use only the C library and src/os")
        }
        is_past_core = is_past_core || folder == LAST_OF_CORE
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

/^[ \t]*\/\// || !(here in rank) {
    next
}

/^[ \t]*#[ \t]*include[ \t]*[<"]/ {
    match($0, /[<"][^>"]*/)
    check_include(substr($0, RSTART, 1) == "\"", substr($0, RSTART + 1, RLENGTH - 1))
}

here != "src/os" && FILENAME !~ /^include\// && /^[ \t]*#/ && match($0, SYSTEM_MACRO) {
    complain("only src/os may depend on the system, as " substr($0, RSTART, RLENGTH) " does")
}

here != "src/os" && $0 ~ PATH_CALL {
    complain("only src/os may give a path to the C library: use pogo/disk.h")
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
