// Fonts, and measuring and drawing UTF-8 text with them.
//
// A glyph is prepared the first time it is used and kept from then on, which is why these calls
// take a font that is not const. A character that the font and its fallbacks lack, and a byte that
// is not UTF-8, show as a box.
#ifndef POGO_FONT_H
#define POGO_FONT_H

#include <pogo/atlas.h>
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

// What the tags of a text with markup refer to. They are [color=gold]...[/color], [icon=coin] and
// [button=jump], and [[ is a bracket. A tag that makes no sense is drawn as it is written. A
// frame's `markup` knows the player's buttons; all zero allows colours alone.
typedef struct pogo_markup {
    const pogo_atlas *icons; // a sprite of that name, or a clip's first
    const pogo_atlas *fallback_icons;
    // Writes what is on the player's button for an action in `size` bytes of `label`. Returns false
    // if there is no action of that name.
    bool (*name_button)(const char *action, char *label, size_t size, void *user);
    void *user;
} pogo_markup;

// Fails, naming the first tag that makes no sense and why. Call it where a text is loaded.
POGO_API bool pogo_markup_check(const char *text, const pogo_markup *markup, pogo_error *error);

// Copies text, such as a player's name, so that no part of it is taken for a tag or for a
// dialogue's choice. It adds only invisible characters, so the copy looks the same with no markup.
// Returns the length of the whole copy, as snprintf does, and never cuts a character.
POGO_API size_t pogo_markup_quote(char *copy, size_t size, const char *text);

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

    const pogo_markup *markup; // NULL means that the text is plain
    // If set, only this many characters are drawn, each where it is in the whole text.
    const int32_t *reveal;
} pogo_text_options;

// How many characters a text has to reveal. An icon or a button is one, and spaces are none.
POGO_API int32_t pogo_text_count_characters(const char *text, const pogo_markup *markup);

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
