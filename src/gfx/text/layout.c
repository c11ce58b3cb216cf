// Places glyphs along a line, and breaks lines.
#include "gfx/text/layout.h"

#include <math.h>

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

pogo__text_line pogo__text_line_at(pogo_font *font, const char *text, float limit) {
    pogo__pen pen = {.font = font};
    pogo__text_line inked = {.start = text, .end = text}; // up to the last that is not a space
    pogo__text_line last_break = {0};
    uint32_t before = 0;
    const char *at = text;
    while (*at && *at != '\n') {
        inked.next = at;
        const uint32_t character = pogo__utf8_next(&at);
        const bool has_ink = inked.end > text;
        if (has_ink && limit < INFINITY && pogo__line_may_break(before, character)) {
            last_break = inked;
        }
        pogo__pen_advance(&pen, character);
        before = character;
        if (pogo__character_is_space(character) || pogo__character_is_invisible(character)) {
            continue;
        }
        if (has_ink && pen.x > limit) {
            return last_break.start ? last_break : inked;
        }
        inked.end = at;
        inked.width = pen.x;
    }
    // Trailing spaces count, so that a caret can follow them, unless they would overflow.
    return (pogo__text_line){text, at, *at ? at + 1 : NULL, pen.x > limit ? inked.width : pen.x};
}
