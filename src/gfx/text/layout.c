// Places glyphs along a line, and breaks lines.
#include "gfx/text/layout.h"

#include <math.h>

#include "gfx/text/line_break.h"
#include "gfx/text/unicode.h"

enum {
    SPACES_IN_TAB = 8,
};

static const float HIGHEST_ICON = 1.5F; // in lines

static void advance_to_tab_stop(pogo__pen *pen) {
    const float stop = (float)pogo__font_glyph(pen->font, ' ')->advance * SPACES_IN_TAB;
    if (stop > 0) {
        pen->x = (floorf(pen->x / stop) + 1) * stop;
    }
    pen->previous = NULL;
}

static const pogo__glyph *advance_past_character(pogo__pen *pen, uint32_t character) {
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

pogo_vec2 pogo__icon_size(const pogo_font *font, const pogo_sprite *icon) {
    const float parts = ceilf(icon->size.y / (pogo_font_line_height(font) * HIGHEST_ICON));
    return pogo_vec2_divide(icon->size, fmaxf(parts, 1));
}

static float cap_width(pogo_font *font, const char *label) {
    pogo__pen pen = {.font = font};
    while (*label) {
        advance_past_character(&pen, pogo__utf8_next(&label));
    }
    // The last glyph's advance has a pixel of space in it.
    return pen.x + 2 * CAP_PADDING - 1;
}

const pogo__glyph *pogo__pen_advance(pogo__pen *pen, const pogo__reader *reader,
                                     uint32_t character) {
    if (character < CHARACTER_COUNT) {
        return advance_past_character(pen, character);
    }
    const float width = character == READ_ICON ? ceilf(pogo__icon_size(pen->font, reader->icon).x)
                                               : cap_width(pen->font, reader->label);
    pen->glyph_x = pen->x + INSET_GAP;
    pen->x = pen->glyph_x + width + INSET_GAP;
    pen->previous = NULL;
    return NULL;
}

// Reads the line up to `next`, and leaves out the spaces at its end.
static pogo__text_line read_broken_line(pogo_font *font, pogo__reader *reader, const char *next) {
    pogo__pen pen = {.font = font};
    pogo__text_line line = {.end = reader->at};
    while (reader->at < next) {
        const uint32_t character = pogo__read(reader);
        pogo__pen_advance(&pen, reader, character);
        if (pogo__character_has_ink(character)) {
            line.end = reader->at;
            line.width = pen.x;
        }
    }
    return line;
}

// Where a line that overflows at `overflow` is broken. That is never before its first ink.
static const char *find_break(pogo__reader line, const char *first_ink, const char *overflow) {
    while (line.at < first_ink) {
        pogo__read(&line);
    }
    const char *next = pogo__last_line_break(line, overflow);
    return next ? next : overflow;
}

pogo__text_line pogo__read_line(pogo_font *font, pogo__reader *reader, float limit) {
    const pogo__reader line = *reader;
    pogo__pen pen = {.font = font};
    const char *first_ink = NULL;
    float inked_width = 0;
    for (;;) {
        const char *start = reader->at;
        const uint32_t character = pogo__read(reader);
        if (character == 0 || character == '\n') {
            // Trailing spaces count, so that a caret can follow them, unless they would overflow.
            return (pogo__text_line){start, pen.x > limit ? inked_width : pen.x, character == 0};
        }
        pogo__pen_advance(&pen, reader, character);
        if (!pogo__character_has_ink(character)) {
            continue;
        }
        if (first_ink && pen.x > limit) {
            *reader = line;
            return read_broken_line(font, reader, find_break(line, first_ink, start));
        }
        first_ink = first_ink ? first_ink : start;
        inked_width = pen.x;
    }
}
