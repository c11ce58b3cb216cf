// The drawings of the built-in font.
#ifndef POGO_GFX_TEXT_PIXEL_GLYPHS_H
#define POGO_GFX_TEXT_PIXEL_GLYPHS_H

#include <pogo/base.h>

enum {
    STRIP_ROWS = 9, // seven above the baseline, and two below
};

// Glyphs side by side, with a space between them. '#' is ink. Rows left out are blank.
typedef struct pogo__glyph_strip {
    const char *characters;
    const char *rows[STRIP_ROWS];
} pogo__glyph_strip;

// Letters that are another letter with a mark.
typedef struct pogo__marked_letters {
    const char *characters;
    const char *bases; // one for each of the characters
    bool is_below;
    const char *mark[2];
} pogo__marked_letters;

// Each ends with an entry that has no characters.
extern const pogo__glyph_strip pogo__glyph_strips[];
extern const pogo__marked_letters pogo__glyph_marks[];

#endif
