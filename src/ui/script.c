// Splits the text of a dialogue at its blank lines and choices.
#include "ui/script.h"

#include <pogo/dialogue.h>

#include "gfx/text/markup.h"
#include "gfx/text/unicode.h"

// Also without the wide spaces that a Chinese input method types.
static pogo__span trimmed(pogo__span line) {
    return pogo__span_trim_with(pogo__span_trim_blanks(line), "\u3000");
}

static bool read_choice(pogo__span line, pogo__span *label) {
    line = trimmed(line);
    const char *after = line.start;
    if (line.length == 0 || !pogo__character_is_choice_mark(pogo__utf8_next(&after))) {
        return false;
    }
    *label = trimmed((pogo__span){after, line.length - (size_t)(after - line.start)});
    return true;
}

bool pogo__script_next_page(pogo__span *rest, pogo__span *page) {
    *page = (pogo__span){rest->start, 0};
    pogo__span ahead = *rest;
    pogo__span line;
    pogo__span label;
    while (pogo__span_next_line(&ahead, &line) && !read_choice(line, &label)) {
        *rest = ahead;
        if (trimmed(line).length > 0) {
            page->start = page->length > 0 ? page->start : line.start;
            page->length = (size_t)(line.start - page->start) + line.length;
        } else if (page->length > 0) {
            break;
        }
    }
    return page->length > 0;
}

bool pogo__script_next_choice(pogo__span *rest, pogo__span *label) {
    pogo__span line;
    while (pogo__span_next_line(rest, &line)) {
        if (read_choice(line, label)) {
            return true;
        }
    }
    return false;
}

bool pogo__script_count_choices(const char *text, int32_t *count, pogo_error *error) {
    pogo__span rest = pogo__span_of(text);
    pogo__span label;
    for (*count = 0; pogo__script_next_choice(&rest, &label); ++*count) {
        if (*count == POGO_DIALOGUE_MAX_CHOICES) {
            return pogo_error_set(error, POGO_ERROR_LIMIT, "a dialogue has at most %d choices",
                                  POGO_DIALOGUE_MAX_CHOICES);
        }
    }
    return true;
}

bool pogo__script_check(const char *text, const pogo_markup *markup, pogo_error *error) {
    pogo__span rest = pogo__span_of(text);
    pogo__span part;
    while (pogo__script_next_page(&rest, &part) || pogo__script_next_choice(&rest, &part)) {
        if (part.length == 0) {
            return pogo_error_set(error, POGO_ERROR_FORMAT, "a choice has no words after its >");
        }
        if (!pogo__reader_check(pogo__reader_make(part, markup), error)) {
            return false;
        }
    }
    int32_t count = 0;
    return pogo__script_count_choices(text, &count, error);
}
