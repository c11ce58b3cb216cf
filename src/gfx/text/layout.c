// Places glyphs along a line, and breaks lines.
#include "gfx/text/layout.h"

#include <math.h>

#include "gfx/text/line_break.h"
#include "gfx/text/unicode.h"

enum {
    SPACES_IN_TAB = 8,
};

static void advance_to_tab_stop(pogo__pen *pen) {
    const float stop = (float)pogo__font_glyph(pen->font, ' ')->advance * SPACES_IN_TAB;
    if (stop > 0) {
        pen->x = (floorf(pen->x / stop) + 1) * stop;
    }
    pen->previous = NULL;
}

const pogo__glyph *pogo__pen_advance(pogo__pen *pen, uint32_t character) {
    if (character == '\t') {
        advance_to_tab_stop(pen);
        return NULL;
    }
    if (pogo__character_is_invisible(character)) {
        return NULL;
    }
    const pogo__glyph *glyph = pogo__font_glyph(pen->font, character);
    pen->glyph_x = pen->x + (float)pogo__glyph_kerning(pen->previous, glyph);
    pen->x = pen->glyph_x + (float)glyph->advance;
    pen->previous = glyph;
    return glyph->sprite ? glyph : NULL;
}

static bool has_ink(uint32_t character) {
    return !pogo__character_is_space(character) && !pogo__character_is_invisible(character);
}

// The line from `text` up to `next`, less the spaces at its end.
static pogo__text_line broken_line(pogo_font *font, const char *text, const char *next) {
    pogo__pen pen = {.font = font};
    pogo__text_line line = {.start = text, .end = text, .next = next};
    for (const char *at = text; at < next;) {
        const uint32_t character = pogo__utf8_next(&at);
        pogo__pen_advance(&pen, character);
        if (has_ink(character)) {
            line.end = at;
            line.width = pen.x;
        }
    }
    return line;
}

pogo__text_line pogo__text_line_at(pogo_font *font, const char *text, float limit) {
    pogo__pen pen = {.font = font};
    const char *first_ink = NULL;
    float inked_width = 0;
    const char *at = text;
    while (*at && *at != '\n') {
        const char *start = at;
        const uint32_t character = pogo__utf8_next(&at);
        pogo__pen_advance(&pen, character);
        if (!has_ink(character)) {
            continue;
        }
        if (first_ink && pen.x > limit) {
            const char *next = pogo__last_line_break(first_ink, start);
            return broken_line(font, text, next ? next : start);
        }
        first_ink = first_ink ? first_ink : start;
        inked_width = pen.x;
    }
    // Trailing spaces count, so that a caret can follow them, unless they would overflow.
    return (pogo__text_line){text, at, *at ? at + 1 : NULL, pen.x > limit ? inked_width : pen.x};
}
