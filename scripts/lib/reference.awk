# Writes the files `reference` and `cheatsheet` from Pogo's public headers, and fails if a function
# has no comment.
#
# It relies on the headers' format. An entry is a comment and the declarations that follow it, up to
# a blank line or the next comment.

# Markdown that shows `text` as it is, keeping what is in backticks as code.
function escape(text, in_table,    parts, count, i, result) {
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        if (i % 2 == 1) {
            gsub(/[*<[\\]/, "\\\\&", parts[i])
            gsub(/(pogo|POGO)[_\/][A-Za-z0-9_]+(\.[a-z_]+)?/, "`&`", parts[i])
        }
        result = result (i > 1 ? "`" : "") parts[i]
    }
    if (in_table) {
        gsub(/\|/, "\\|", result)
    }
    return result
}

# A comment's lines as Markdown. Indented lines are code already.
function prose(text,    lines, count, i, result) {
    count = split(text, lines, "\n")
    for (i = 1; i < count; i++) {
        result = result (lines[i] ~ /^    / ? lines[i] : escape(lines[i], 0)) "\n"
    }
    return result "\n"
}

function first_sentence(text) {
    gsub(/\n+/, " ", text)
    sub(/ $/, "", text)
    if (match(text, /[.] [^a-z]/)) {
        text = substr(text, 1, RSTART)
    }
    return escape(text, 1)
}

# "pogo_timer_update(timer, seconds)" from the whole declaration.
function short_form(declaration,    name, parameters, count, i, result) {
    match(declaration, /pogo_[a-z0-9_]+\(/)
    name = substr(declaration, RSTART, RLENGTH)
    declaration = substr(declaration, RSTART + RLENGTH)
    sub(/\);$/, "", declaration)
    count = declaration == "void" ? 0 : split(declaration, parameters, ",")
    for (i = 1; i <= count; i++) {
        sub(/.*[ *]/, "", parameters[i])
        result = result (i > 1 ? ", " : "") parameters[i]
    }
    return name result ")"
}

function add_name(name) {
    names = names (names == "" ? "" : ", ") "`" name "`"
}

function add_function(declaration,    form, name) {
    sub(/[ \n]*POGO_PRINTF\(.*\);$/, ";", declaration)
    sub(/ [{]$/, ";", declaration)
    sub(/^(POGO_API|static inline) /, "", declaration)
    gsub(/\*\n */, "*", declaration)
    gsub(/\n */, " ", declaration)
    form = short_form(declaration)
    name = substr(form, 1, index(form, "(") - 1)
    if (comment == "") {
        print "include/pogo/" FILENAME ":" FNR ": " name " has no comment" > "/dev/stderr"
        has_failed = 1
    }
    if (length(declaration) > LINE_WIDTH) {
        sub(/\(/, "(\n    ", declaration)
    }
    add_name(name)
    code = code declaration "\n"
    calls = calls (calls == "" ? "" : "<br>") "`" form "`"
}

function end_entry() {
    if (names != "") {
        body = body "#### " names "\n\n"
    }
    if (code != "") {
        body = body "```c\n" code "```\n\n"
    }
    if (code == "" && comment ~ /^[^.\n]*\n$/) {
        body = body "**" substr(comment, 1, length(comment) - 1) "**\n\n"
    } else if (comment != "") {
        body = body prose(comment)
    }
    if (calls != "") {
        sheet = sheet table_head "| " calls " | " first_sentence(comment) " |\n"
        table_head = ""
    }
    comment = code = names = calls = ""
}

function begin_header(    anchor) {
    end_entry()
    if (module != last_module) {
        body = body "## " module "\n\n"
        sheet = sheet "\n## " module "\n"
        contents = contents (last_module == "" ? "" : " |\n") "| " module " |"
        last_module = module
    }
    anchor = "#pogo" FILENAME
    sub(/\./, "", anchor)
    contents = contents " [" FILENAME "](" anchor ")"
    body = body "### pogo/" FILENAME "\n\n"
    table_head = "\n| [pogo/" FILENAME "](api.md" anchor ") | |\n|---|---|\n"
    conditions = 0
}

BEGIN {
    LINE_WIDTH = 100
    NOTICE = "<!-- Written by ./dev docs from include/pogo. Change the headers, not this file. -->\n"
}

FNR == 1 { begin_header() }

# The inside of an inline function, a type or a declaration of several lines.
within == "body" { within = $0 == "}" ? "" : within; next }
within == "type" { code = code $0 "\n"; within = /^}/ ? "" : within; next }
within == "function" || /^(POGO_API|static inline) / {
    pending = pending $0
    if (/[;{]$/) {
        add_function(pending)
        pending = ""
        within = /[{]$/ ? "body" : ""
    } else {
        pending = pending "\n"
        within = "function"
    }
    next
}

# The include guard is the first condition. What is under any other is not for users.
/^#if/ { end_entry(); conditions++; next }
/^#endif/ { conditions--; next }
conditions > 1 || /^#include|^#define POGO_[A-Z0-9_]+_H$|^POGO_(BEGIN|END)_C$/ { next }

/^$/ { end_entry(); next }
/^\/\// {
    if (code != "") {
        end_entry()
    }
    comment = comment substr($0, 4) "\n"
    next
}
/^typedef (struct|enum|union) / { add_name($3) }
/^typedef [a-z0-9_]+ pogo_[a-z0-9_]+;/ { add_name(substr($3, 1, length($3) - 1)) }
{ code = code $0 "\n"; within = /[{]$/ ? "type" : "" }

END {
    end_entry()
    sub(/\n+$/, "", body)
    print NOTICE "# API reference\n" > reference
    print "Every public type and function, with its header's comment. `pogo/pogo.h` includes all but" > reference
    print "`pogo/sdl.h`. The [cheat sheet](cheatsheet.md) has the functions alone.\n" > reference
    print "| Module | Headers |\n|---|---|\n" contents " |\n\n" body > reference
    print NOTICE "# Cheat sheet\n" > cheatsheet
    print "Every function, and the first sentence of its comment. Each table's heading leads to the" > cheatsheet
    print "[reference](api.md), which has the types and the rest." > cheatsheet
    printf "%s", sheet > cheatsheet
    exit has_failed
}
