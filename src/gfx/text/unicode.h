// UTF-8, and the little that laying out a line needs to know about characters.
#ifndef POGO_GFX_TEXT_UNICODE_H
#define POGO_GFX_TEXT_UNICODE_H

#include <pogo/base.h>

enum {
    CHARACTER_COUNT = 0x110000,
    REPLACEMENT_CHARACTER = 0xfffd,
};

// Takes one character off `text`, which must not be at its end. Bytes that are not UTF-8 give
// REPLACEMENT_CHARACTER, and never swallow a good character after them.
uint32_t pogo__utf8_next(const char **text);

// Whether it is a control or formatting character, which takes no room.
bool pogo__character_is_invisible(uint32_t character);

// Whether it is a space at which a line may be broken.
bool pogo__character_is_space(uint32_t character);

// Whether a line may be broken between two characters.
bool pogo__line_may_break(uint32_t before, uint32_t after);

#endif
