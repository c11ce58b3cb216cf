#include "meaning/ini.h"

#include <string.h>

#include "core/memory.h"

enum {
    QUOTED_LENGTH = 60,
    TAIL_MASK = 0xc0, // of a UTF-8 character's later bytes
    TAIL = 0x80,
};

// Chinese keyboards and word processors give curly quotes for straight ones.
static const struct {
    const char *open;
    const char *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

// A full-width space cannot be seen, and would keep a name from matching.
static pogo__span trim(pogo__span text) {
    for (size_t before = text.length + 1; text.length < before;) {
        before = text.length;
        text = pogo__span_trim_blanks(pogo__span_trim_with(text, "\xE3\x80\x80"));
    }
    return text;
}

static bool starts_with(pogo__span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

static pogo__span from(pogo__span text, size_t offset) {
    return (pogo__span){text.start + offset, text.length - offset};
}

static bool is_one_of(char letter, const char *letters) {
    return letter != '\0' && strchr(letters, letter) != NULL;
}

// The offset of the first of `letters`, or the length.
static size_t find(pogo__span text, const char *letters) {
    size_t at = 0;
    while (at < text.length && !is_one_of(text.start[at], letters)) {
        at++;
    }
    return at;
}

static pogo__span up_to(pogo__span text, size_t end) {
    return trim((pogo__span){text.start, end});
}

static bool is_comment_or_nothing(pogo__span text) {
    return text.length == 0 || is_one_of(text.start[0], "#;");
}

// A name may hold a # or a ;, as "Door #2" does. So only one that stands alone starts a comment.
static size_t find_comment(pogo__span text) {
    for (size_t at = 0; at < text.length; at++) {
        if (is_one_of(text.start[at], "#;") && (at == 0 || is_one_of(text.start[at - 1], " \t")) &&
            (at + 1 == text.length || is_one_of(text.start[at + 1], " \t"))) {
            return at;
        }
    }
    return text.length;
}

static bool take_quoted(pogo__span *rest, size_t style, pogo__ini_text *text, pogo_error *error) {
    const char *close = quotes[style].close;
    const pogo__span inside = from(*rest, strlen(quotes[style].open));
    for (size_t at = 0; at < inside.length; at++) {
        if (!starts_with(from(inside, at), close)) {
            continue;
        }
        const pogo__span after = from(inside, at + strlen(close));
        if (!starts_with(after, close)) {
            *text = (pogo__ini_text){{inside.start, at}, close};
            *rest = trim(after);
            return true;
        }
        at += 2 * strlen(close) - 1;
    }
    return pogo_error_set(error, POGO_ERROR_FORMAT, "the quote in %.*s needs a closing %s",
                          SPAN_FORMAT(pogo__ini_shorten(*rest)), close);
}

// Takes a text off `rest`: one in quotes, or else all before `end`.
static bool take_text(pogo__span *rest, size_t end, pogo__ini_text *text, pogo_error *error) {
    for (size_t style = 0; style < COUNT_OF(quotes); style++) {
        if (starts_with(*rest, quotes[style].open)) {
            return take_quoted(rest, style, text, error);
        }
    }
    *text = (pogo__ini_text){up_to(*rest, end), NULL};
    *rest = trim(from(*rest, end));
    return true;
}

static bool take_sign(pogo__span *rest, const char *sign) {
    const bool is_there = starts_with(*rest, sign);
    if (is_there) {
        *rest = trim(from(*rest, strlen(sign)));
    }
    return is_there;
}

static bool expected(const char *form, pogo__span text, pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_FORMAT, "expected %s, not \"%.*s\"", form,
                          SPAN_FORMAT(pogo__ini_shorten(text)));
}

// A file's name may have brackets of its own, so the closing one is unpaired and ends the line.
static size_t find_section_end(pogo__span text) {
    size_t open_count = 0;
    for (size_t at = 0; at < text.length; at++) {
        open_count += text.start[at] == '[';
        if (text.start[at] != ']') {
            continue;
        }
        if (open_count > 0) {
            open_count--;
        } else if (is_comment_or_nothing(trim(from(text, at + 1)))) {
            return at;
        }
    }
    return text.length;
}

static bool take_section_text(pogo__span *rest, const char *enders, pogo__ini_text *text,
                              pogo_error *error) {
    return take_text(rest, find((pogo__span){rest->start, find_section_end(*rest)}, enders), text,
                     error);
}

static bool read_section(pogo__span text, pogo__ini_line *line, pogo_error *error) {
    pogo__span rest = trim(from(text, 1));
    line->kind = INI_SECTION;
    if (!take_section_text(&rest, " \t", &line->key, error) ||
        !take_section_text(&rest, ">", &line->value, error) ||
        (take_sign(&rest, ">") && !take_section_text(&rest, "", &line->part, error))) {
        return false;
    }
    return (take_sign(&rest, "]") && is_comment_or_nothing(rest)) ||
           expected("a [section] on a line of its own", text, error);
}

static bool read_pair(pogo__span text, pogo__ini_line *line, pogo_error *error) {
    pogo__span rest = text;
    line->kind = INI_PAIR;
    if (!take_text(&rest, find(rest, "="), &line->key, error)) {
        return false;
    }
    if (line->key.span.length == 0 || !take_sign(&rest, "=")) {
        return expected("name = value", text, error);
    }
    return take_text(&rest, find_comment(rest), &line->value, error) &&
           (is_comment_or_nothing(rest) || expected("nothing after the quotes", rest, error));
}

bool pogo__ini_read_line(pogo__span text, pogo__ini_line *line, pogo_error *error) {
    *line = (pogo__ini_line){.kind = INI_NOTHING};
    text = trim(text);
    if (is_comment_or_nothing(text)) {
        return true;
    }
    return text.start[0] == '[' ? read_section(text, line, error) : read_pair(text, line, error);
}

pogo__span pogo__ini_word(pogo__ini_text value) {
    return up_to(value.span, value.quote ? value.span.length : find(value.span, "#;"));
}

void pogo__ini_unquote(pogo__ini_text text, char *plain) {
    for (size_t at = 0; at < text.span.length;) {
        const bool is_doubled = text.quote && starts_with(from(text.span, at), text.quote);
        const size_t length = is_doubled ? strlen(text.quote) : 1;
        memcpy(plain, text.span.start + at, length);
        plain += length;
        at += is_doubled ? 2 * length : length;
    }
    *plain = '\0';
}

bool pogo__ini_spells(pogo__span text, const char *name) {
    if (text.length != strlen(name)) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        const char letter = pogo__lower_case(text.start[i]);
        if (letter != name[i] && !(name[i] == '_' && is_one_of(letter, "- "))) {
            return false;
        }
    }
    return true;
}

pogo__span pogo__ini_shorten(pogo__span text) {
    if (text.length > QUOTED_LENGTH) {
        text.length = QUOTED_LENGTH;
        while (text.length > 0 && ((uint8_t)text.start[text.length] & TAIL_MASK) == TAIL) {
            text.length--;
        }
    }
    return text;
}
