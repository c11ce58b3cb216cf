// Setting text in lines. Lengths are in the font's pixels.
#ifndef POGO_GFX_TEXT_LAYOUT_H
#define POGO_GFX_TEXT_LAYOUT_H

#include "gfx/text/font.h"
#include "gfx/text/markup.h"

enum {
    INSET_GAP = 1,   // on each side of an icon or a button
    CAP_PADDING = 3, // from the edge of a button's cap to its label
};

// Moves along a line. Start it with only `font` set.
typedef struct pogo__pen {
    pogo_font *font;
    const pogo__glyph *previous;
    float glyph_x; // where the last glyph, icon or button was put
    float x;       // where the next will go, before kerning
} pogo__pen;

// Moves past what `reader` has just read. Returns its glyph, or NULL if it has none to draw.
const pogo__glyph *pogo__pen_advance(pogo__pen *pen, const pogo__reader *reader,
                                     uint32_t character);

// An icon's own size or, if that is much higher than a line, a whole fraction of it.
pogo_vec2 pogo__icon_size(const pogo_font *font, const pogo_sprite *icon);

typedef struct pogo__text_line {
    const char *end;
    float width;
    bool is_last;
} pogo__text_line;

// Reads a line, no wider than `limit` unless a single character is, and leaves the reader at the
// start of the next. Spaces at which it is broken are left out.
pogo__text_line pogo__read_line(pogo_font *font, pogo__reader *reader, float limit);

// As pogo_font_measure and pogo_draw_text, for the rest of a reader's text and with its markup.
pogo_rect pogo__measure_passage(pogo_font *font, pogo__reader passage,
                                const pogo_text_options *options);
void pogo__draw_passage(pogo_batch *batch, pogo_font *font, pogo__reader passage,
                        const pogo_text_options *options);

#endif
