// Typefaces that are read from font files.
#ifndef POGO_GFX_TEXT_FREETYPE_H
#define POGO_GFX_TEXT_FREETYPE_H

#include <pogo/disk.h>

#include "gfx/text/typeface.h"

// Opens a file's content, which it owns, on failure too. If that has no data, `path` is read from
// the disk instead, a piece at a time as glyphs are drawn.
bool pogo__freetype_open(pogo_bytes content, const char *path, const pogo_font_options *options,
                         pogo__typeface *typeface, pogo_error *error);

// Without a Unicode map, such a typeface has only ASCII.
bool pogo__freetype_has_unicode(const pogo__typeface *typeface);

// The first character after `character` that such a typeface has, or 0.
uint32_t pogo__freetype_next_character(const pogo__typeface *typeface, uint32_t character);

#endif
