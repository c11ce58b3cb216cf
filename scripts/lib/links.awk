# Checks the links in the Markdown files that it is given, and the mentions of docs/NAME.md in any
# others. Run it in the repository's root. It prints each fault, and then exits with 1.

function complain(place, fault) {
    print place ": " fault
    status = 1
}

# The anchor that GitHub gives a heading.
function anchor_of(heading) {
    sub(/^#+ +/, "", heading)
    heading = tolower(heading)
    gsub(/[^-a-z0-9_ \200-\377]/, "", heading)
    gsub(/ /, "-", heading)
    return heading
}

# A link's target as a path from the root, with its anchor.
function resolve(target,    folder) {
    if (target ~ /^#/) return FILENAME target
    folder = FILENAME
    sub(/[^\/]*$/, "", folder)
    while (folder != "" && sub(/^\.\.\//, "", target)) sub(/[^\/]*\/$/, "", folder)
    return folder target
}

function note(target) {
    targets[++count] = target
    places[count] = FILENAME ":" FNR
    if (FILENAME == "README.md") {
        sub(/#.*/, "", target)
        is_listed[target] = 1
    }
}

function note_links(line,    target) {
    while (match(line, /\]\([^) ]+\)/)) {
        target = substr(line, RSTART + 2, RLENGTH - 3)
        line = substr(line, RSTART + RLENGTH)
        if (target !~ /^[a-z]+:/) note(resolve(target))
    }
}

function exists(path,    line, result) {
    result = (getline line < path)
    close(path)
    return result >= 0
}

FILENAME !~ /\.md$/ {
    if (match($0, /docs\/[-a-z]+\.md/)) note(substr($0, RSTART, RLENGTH))
    next
}

FNR == 1 { is_page[FILENAME] = 1 }
/^```/ { is_code = !is_code }
is_code { next }
/^#+ / { headings[FILENAME "#" anchor_of($0)]++ }
{ note_links($0) }

END {
    for (i = 1; i <= count; i++) {
        target = targets[i]
        if (target !~ /#/) {
            if (!exists(target)) complain(places[i], "there is no file " target)
        } else if (!(target in headings)) {
            complain(places[i], "there is no heading " target)
        } else if (headings[target] > 1) {
            complain(places[i], "several headings are " target)
        }
    }
    for (page in is_page) {
        if (page ~ /^docs\// && !(page in is_listed)) complain("README.md", "nothing links to " page)
    }
    exit status
}
