// Reads the line's number from a compiler's log. Each maker has its own form:
//
//     0:12(5): error: text              Mesa
//     0(12) : error C1008: text         NVIDIA
//     ERROR: 0:12: error(#143) text     AMD
//     ERROR: 0:12: 'name' : text        ANGLE, Apple, Intel and Qualcomm
//     0:12: L0002: text                 Arm
#include "platform/gl/log.h"

#include "core/text.h"

#include <string.h>

static void skip(pogo__span *text, size_t count) {
    text->start += count;
    text->length -= count;
}

static bool take(pogo__span *text, const char *word) {
    const size_t length = strlen(word);
    if (text->length < length || !pogo__span_matches((pogo__span){text->start, length}, word)) {
        return false;
    }
    skip(text, length);
    return true;
}

static bool take_number(pogo__span *text, uint64_t *number) {
    const pogo__span digits = {text->start, strspn(text->start, "0123456789")};
    skip(text, digits.length);
    return pogo__parse_unsigned(digits, number);
}

// Leaves only what the error says. False if the line is not an error with a place.
static bool read_error(pogo__span *text, uint64_t *line) {
    uint64_t unused = 0;
    take(text, "error: ");
    if (!take_number(text, &unused) || !(take(text, ":") || take(text, "(")) ||
        !take_number(text, line)) {
        return false;
    }
    if (take(text, "(")) {
        take_number(text, &unused);
    }
    skip(text, strspn(text->start, ") :"));
    take(text, "preprocessor ");
    take(text, "error: ");
    return !take(text, "warning");
}

bool pogo__gl_explain_log(const char *log, const pogo__gl_origin *origin, pogo_error *error) {
    const pogo__span whole = pogo__span_trim(pogo__span_of(log));
    if (whole.length == 0) {
        return pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL would not compile %s",
                              origin->name);
    }
    pogo__span rest = pogo__span_of(log);
    pogo__span text;
    uint64_t line = 0;
    while (origin->line_count > 0 && pogo__span_next_line(&rest, &text)) {
        if (read_error(&text, &line) && line > origin->lines_before) {
            // An error past the end, such as a brace left open, is put on the last line.
            const size_t own = (size_t)line - origin->lines_before;
            return pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: %.*s", origin->name,
                                  own < origin->line_count ? own : origin->line_count,
                                  SPAN_FORMAT(pogo__span_trim(text)));
        }
    }
    return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: %.*s", origin->name, SPAN_FORMAT(whole));
}
