// Fonts, and measuring and drawing UTF-8 text with them.
//
// A glyph is prepared the first time it is used and kept from then on, which is why these calls
// take a font that is not const. A character that the font and its fallbacks lack, and a byte that
// is not UTF-8, show as a box.
#ifndef POGO_FONT_H
#define POGO_FONT_H

#include <pogo/batch.h>

POGO_BEGIN_C

typedef struct pogo_font pogo_font;

// The built-in pixel font: proportional, with capitals 7 pixels high on lines of 12. It has
// Latin-1, Latin Extended-A, typographic quotes and dashes, arrows, and game symbols such as hearts
// and stars.
POGO_API pogo_font *pogo_font_create(pogo_error *error);

// For pogo_font_load, in pogo/load.h.
typedef struct pogo_font_options {
    int32_t size; // pixels to the em, up to 256; 0 means 16, or a bitmap font's nearest
    int32_t face; // which font of a collection (.ttc), from 0
    bool sharp;   // no antialiasing, to go with pixel art
} pogo_font_options;

// Frees a font. A batch that holds its text must not be rendered after this.
POGO_API void pogo_font_free(pogo_font *font);

// Takes the characters that `font` lacks from `fallback`, which must outlive its use and may have a
// fallback of its own. NULL takes it away. Returns false, changing nothing, if that would make a
// ring.
POGO_API bool pogo_font_set_fallback(pogo_font *font, pogo_font *fallback);

typedef struct pogo_system_font_options {
    // Optional. Told once, of the first character that no font has, and of how to supply it.
    void (*on_warning)(const char *message, void *user);
    void *user;
} pogo_system_font_options;

// Takes the characters that `font` and its fallbacks lack from the fonts that the system has, at
// the font's own size. They are sought only when a character is first missing. An app's own font
// does this already, and a second call changes nothing. `options` may be NULL.
POGO_API bool pogo_font_use_system(pogo_font *font, const pogo_system_font_options *options,
                                   pogo_error *error);

// Pixels from one line to the next, at a scale of 1.
POGO_API float pogo_font_line_height(const pogo_font *font);

typedef enum pogo_align {
    POGO_ALIGN_START, // left, or top
    POGO_ALIGN_CENTER,
    POGO_ALIGN_END, // right, or bottom
} pogo_align;

// Lengths are in the batch's units, and a font's pixel is as large as a sprite's.
typedef struct pogo_text_options {
    pogo_vec2 position;
    pogo_align align;          // which part of each line is at position.x
    pogo_align vertical_align; // which part of the whole text is at position.y
    float scale;               // 0 means 1
    float wrap_width;          // lines are broken to fit; 0 means only at '\n'
    float line_spacing;        // times the line height; 0 means 1, or more with system glyphs
    pogo_color color;          // all zero means white
    pogo_color outline;        // one font pixel all round; all zero means none
    pogo_color shadow;         // one font pixel down and to the right; all zero means none
    float transparency;        // from 0, as it is, to 1, invisible
} pogo_text_options;

// The box that the text's lines fill when drawn with no camera, less any outline or shadow.
// Empty text is one line high and has no width.
POGO_API pogo_rect pogo_font_measure(pogo_font *font, const char *text,
                                     const pogo_text_options *options);

// Draws text. A NULL font or text draws nothing.
POGO_API void pogo_draw_text(pogo_batch *batch, pogo_font *font, const char *text,
                             const pogo_text_options *options);

// Draws text formatted as by printf, up to 1023 bytes of it.
POGO_API void pogo_draw_textf(pogo_batch *batch, pogo_font *font, const pogo_text_options *options,
                              const char *format, ...) POGO_PRINTF(4, 5);

POGO_END_C

#endif
