// The little that laying out a line needs to know about characters.
#ifndef POGO_GFX_TEXT_UNICODE_H
#define POGO_GFX_TEXT_UNICODE_H

#include "core/encoding.h"

// Whether it is a control or formatting character, which takes no room.
bool pogo__character_is_invisible(uint32_t character);

// Whether it is a space at which a line may be broken.
bool pogo__character_is_space(uint32_t character);

// Whether a line may be broken between two characters.
bool pogo__line_may_break(uint32_t before, uint32_t after);

#endif
