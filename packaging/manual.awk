# Turns --help text into roff. The first "Usage:" is the synopsis; each later one begins a command.

function roff(text) {
    gsub(/\\/, "\\\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/`/, "\\(ga", text)
    return "\\&" text
}

/^Usage: / {
    usage = roff(substr($0, length("Usage: ") + 1))
    usages++
    if (usages == 1) {
        print ".SH SYNOPSIS\n\\fB" usage "\\fR\n.SH DESCRIPTION"
    } else {
        print (usages == 2 ? ".SH COMMANDS\n" : "") ".SS " usage
    }
    is_fresh = 1
    next
}

/^$/ {
    is_gap = !is_fresh
    next
}

# A flag or an argument, and perhaps the start of what it does.
/^  [^ ]/ {
    line = substr($0, 3)
    gap = match(line, /  +/)
    print ".TP\n\\fB" roff(gap ? substr(line, 1, gap - 1) : line) "\\fR"
    if (gap) print roff(substr(line, gap + RLENGTH))
    is_gap = is_fresh = 0
    next
}

{
    sub(/^ +/, "")
    print (is_gap ? ".PP\n" : "") roff($0)
    is_gap = is_fresh = 0
}
