// A font's glyphs, ready to draw.
#ifndef POGO_GFX_TEXT_FONT_H
#define POGO_GFX_TEXT_FONT_H

#include <pogo/font.h>

typedef struct pogo__glyph {
    const pogo_font *font;      // the one that it belongs to; NULL until it is prepared
    const pogo_sprite *sprite;  // NULL for a blank
    const pogo_sprite *outline; // a pixel larger on every side
    uint32_t id;                // the typeface's number for it; 0 if it has none
    int32_t left;               // pixels from the pen
    int32_t top;                // pixels down from the baseline
    int32_t advance;
} pogo__glyph;

// A character's glyph from the font or a fallback, or else the box. Never NULL.
const pogo__glyph *pogo__font_glyph(pogo_font *font, uint32_t character);

// Whether the glyph comes from the system's fonts.
bool pogo__glyph_is_last_resort(const pogo__glyph *glyph);

// Has a fallback's glyphs count as the system's, so that their lines are spaced alike.
void pogo__font_pass_for_system(pogo_font *font);

// Prepares a glyph ahead of its use.
bool pogo__font_prepare(pogo_font *font, uint32_t character, pogo_error *error);

// Pixels to add to the pen between two glyphs. `left` may be NULL.
int32_t pogo__glyph_kerning(const pogo__glyph *left, const pogo__glyph *right);

// Pixels from the top of a line to its baseline.
int32_t pogo__font_ascent(const pogo_font *font);

#endif
