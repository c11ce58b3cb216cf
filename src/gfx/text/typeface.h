// Where a font's glyphs come from: the built-in drawings, or FreeType.
#ifndef POGO_GFX_TEXT_TYPEFACE_H
#define POGO_GFX_TEXT_TYPEFACE_H

#include <pogo/font.h>

// One glyph as its typeface draws it. Lengths are in pixels, with y down.
typedef struct pogo__glyph_shape {
    pogo_image *image; // white, with coverage as alpha; NULL for a blank
    int32_t left;      // from the pen
    int32_t top;       // from the baseline
    int32_t advance;
} pogo__glyph_shape;

typedef struct pogo__typeface {
    void *state;
    int32_t ascent; // from the top of a line to its baseline
    int32_t line_height;
    // The typeface's own number for a character, or 0 if it has none.
    uint32_t (*find)(void *state, uint32_t character);
    bool (*draw)(void *state, uint32_t id, pogo__glyph_shape *shape, pogo_error *error);
    // These two may be NULL.
    int32_t (*kern)(void *state, uint32_t left_id, uint32_t right_id);
    void (*close)(void *state);
} pogo__typeface;

// A font that owns `typeface`, which is closed on failure too.
pogo_font *pogo__font_create(const pogo__typeface *typeface, pogo_error *error);

// A font that reads a file's content through FreeType. It owns `data`, on failure too.
pogo_font *pogo__font_from_bytes(uint8_t *data, size_t size, const char *name,
                                 const pogo_font_options *options, pogo_error *error);

// Sets one pixel of a glyph's image, which must hold it.
void pogo__glyph_plot(pogo_image *image, int32_t x, int32_t y, uint8_t coverage);

#endif
