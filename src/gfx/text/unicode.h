// The little that laying out a line needs to know about characters.
#ifndef POGO_GFX_TEXT_UNICODE_H
#define POGO_GFX_TEXT_UNICODE_H

#include "core/encoding.h"

typedef struct pogo__utf8 {
    char text[sizeof "\U0010ffff"];
} pogo__utf8;

pogo__utf8 pogo__utf8_of(uint32_t character);

// Whether it is a control or formatting character, which takes no room.
bool pogo__character_is_invisible(uint32_t character);

// Whether it is a space, which is left out where a line is broken.
bool pogo__character_is_space(uint32_t character);

static inline bool pogo__character_has_ink(uint32_t character) {
    return (character > ' ' && character <= '~') ||
           (!pogo__character_is_space(character) && !pogo__character_is_invisible(character));
}

// Whether a line of a dialogue that begins with it is a choice: '>', or what that key types in
// Chinese and Japanese.
bool pogo__character_is_choice_mark(uint32_t character);

// Whether it is Chinese or Japanese, and so says about as much as a syllable.
bool pogo__character_is_east_asian(uint32_t character);

#endif
