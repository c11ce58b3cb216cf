// Where a font's glyphs come from: the built-in drawings, a file, or the system's fonts.
#ifndef POGO_GFX_TEXT_TYPEFACE_H
#define POGO_GFX_TEXT_TYPEFACE_H

#include <pogo/font.h>

enum {
    MAX_FONT_SIZE = 256,
};

// One glyph as its typeface draws it. Lengths are in pixels, with y down.
typedef struct pogo__glyph_shape {
    pogo_image *image; // white, with coverage as alpha, or in colour; NULL for a blank
    int32_t left;      // from the pen
    int32_t top;       // from the baseline
    int32_t advance;
} pogo__glyph_shape;

typedef struct pogo__typeface {
    void *state;
    int32_t ascent; // from the top of a line to its baseline
    int32_t line_height;
    pogo_font_options style; // the size and sharpness at which other typefaces match it
    // The typeface's own number for a character, or 0 if it has none.
    uint32_t (*find)(void *state, uint32_t character);
    bool (*draw)(void *state, uint32_t id, pogo__glyph_shape *shape, pogo_error *error);
    // These two may be NULL.
    int32_t (*kern)(void *state, uint32_t left_id, uint32_t right_id);
    void (*close)(void *state);
} pogo__typeface;

// A font that owns `typeface`, which is closed on failure too.
pogo_font *pogo__font_create(const pogo__typeface *typeface, pogo_error *error);

// Has `typeface` supply what a font and its fallbacks lack. The font owns it, on failure too.
bool pogo__font_set_last_resort(pogo_font *font, const pogo__typeface *typeface, pogo_error *error);

pogo_font_options pogo__font_style(const pogo_font *font);

// Sets one pixel of a glyph's image, which must hold it.
void pogo__glyph_plot(pogo_image *image, int32_t x, int32_t y, uint8_t coverage);

#endif
