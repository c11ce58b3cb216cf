// AngelCode's BMFont format: https://www.angelcode.com/products/bmfont/doc/file_format.html
#ifndef POGO_FORMATS_BMFONT_BMFONT_H
#define POGO_FORMATS_BMFONT_BMFONT_H

#include "core/memory.h"
#include "core/text.h"
#include "formats/files.h"
#include "gfx/text/typeface.h"

enum {
    BMFONT_MAX_PAGES = 256,
    BMFONT_MAX_PIXELS = 1 << 27, // over all pages
    BMFONT_MAX_SIDE = 1024,      // of a glyph or a line
    BMFONT_MAX_GLYPHS = 1 << 17,
    BMFONT_MAX_PAIRS = 1 << 20,
};

// What glyphs and kerning pairs begin with, to be sorted and found by.
typedef struct pogo__bmfont_key {
    uint64_t characters;
    size_t order; // in the file; of two with one key, the later counts
} pogo__bmfont_key;

typedef struct pogo__bmfont_glyph {
    pogo__bmfont_key key;
    pogo_irect area; // in its page
    int32_t left;
    int32_t top; // from the top of the line
    int32_t advance;
    int32_t page;
} pogo__bmfont_glyph;

typedef struct pogo__bmfont_pair {
    pogo__bmfont_key key;
    int32_t amount;
} pogo__bmfont_pair;

typedef struct pogo__bmfont_page {
    char *file; // NULL if there is no such page
    size_t line;
    pogo_image *image;
} pogo__bmfont_page;

// What the alpha channel holds, or the only channel of a grey page.
typedef enum pogo__bmfont_channel {
    CHANNEL_GLYPH,
    CHANNEL_OUTLINE,
    CHANNEL_BOTH,
} pogo__bmfont_channel;

typedef struct pogo__bmfont {
    int32_t size;
    int32_t line_height;
    int32_t base;
    int32_t outline; // its thickness
    int32_t alpha;   // a pogo__bmfont_channel, or a constant
    bool is_sharp;
    bool is_packed;     // each channel has other glyphs
    bool has_code_page; // its ids past ASCII are not Unicode's
    int32_t promised_glyphs;
    pogo__bmfont_page pages[BMFONT_MAX_PAGES];
    pogo__array glyphs;
    pogo__array pairs;
} pogo__bmfont;

// load.c

// Whether the content begins as such a font does, in any of its forms.
bool pogo__is_bmfont(const pogo_bytes *bytes);

// Reads it, and the pages that it names.
bool pogo__bmfont_open(const pogo_files *files, const char *path, pogo_bytes bytes,
                       const pogo_font_options *options, pogo__typeface *typeface,
                       pogo_error *error);

// tags.c and binary.c. Their errors name the file.
bool pogo__bmfont_read_text(pogo__bmfont *font, pogo__span text, const char *path,
                            pogo_error *error);
bool pogo__bmfont_read_xml(pogo__bmfont *font, pogo_bytes bytes, const char *path,
                           pogo_error *error);
bool pogo__bmfont_read_binary(pogo__bmfont *font, pogo_bytes bytes, const char *path,
                              pogo_error *error);

// pages.c: loads each page as the picture that is to be drawn.
bool pogo__bmfont_load_pages(pogo__bmfont *font, const pogo_files *files, const char *path,
                             pogo_error *error);

// bmfont.c. What is not a character, such as the id -1, is passed over.
bool pogo__bmfont_add_page(pogo__bmfont *font, int32_t id, pogo__span file, pogo_error *error);
bool pogo__bmfont_add_glyph(pogo__bmfont *font, int64_t character, pogo__bmfont_glyph glyph,
                            pogo_error *error);
bool pogo__bmfont_add_pair(pogo__bmfont *font, const int64_t characters[2], int32_t amount,
                           pogo_error *error);
void pogo__bmfont_free(pogo__bmfont *font);

// A typeface that owns `font`.
pogo__typeface pogo__bmfont_typeface(pogo__bmfont *font);

#endif
