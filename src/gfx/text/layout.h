// Setting text in lines. Lengths are in the font's pixels.
#ifndef POGO_GFX_TEXT_LAYOUT_H
#define POGO_GFX_TEXT_LAYOUT_H

#include "gfx/text/font.h"

// Moves along a line. Start it with only `font` set.
typedef struct pogo__pen {
    pogo_font *font;
    const pogo__glyph *previous;
    float glyph_x; // where the last glyph was put
    float x;       // where the next will go, before kerning
} pogo__pen;

// Moves past a character, and returns its glyph, or NULL if it has nothing to draw.
const pogo__glyph *pogo__pen_advance(pogo__pen *pen, uint32_t character);

typedef struct pogo__text_line {
    const char *start;
    const char *end;
    const char *next; // where the next line starts; NULL after the last
    float width;
} pogo__text_line;

// The line that starts at `text`, no wider than `limit` unless a single character is. Spaces at
// which it is broken are left out.
pogo__text_line pogo__text_line_at(pogo_font *font, const char *text, float limit);

#endif
