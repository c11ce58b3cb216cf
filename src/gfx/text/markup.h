// Reading a text a character at a time, through its markup if it has any.
#ifndef POGO_GFX_TEXT_MARKUP_H
#define POGO_GFX_TEXT_MARKUP_H

#include <pogo/font.h>

#include "core/encoding.h"

enum {
    // These are read as characters are.
    READ_ICON = CHARACTER_COUNT,
    READ_BUTTON,

    MOST_NESTED_COLORS = 4,
    BUTTON_LABEL_SIZE = 32,
};

// A colour in a shade for light text, on a dark ground, and in one for dark text.
typedef struct pogo__shades {
    pogo_color light;
    pogo_color dark;
} pogo__shades;

// A place in a text. A copy reads on from the same place, in the same colour.
typedef struct pogo__reader {
    const char *at;
    const char *end;
    const pogo_markup *markup; // NULL for plain text
    pogo__shades colors[MOST_NESTED_COLORS];
    int32_t color_count;
    const pogo_sprite *icon;       // after READ_ICON
    char label[BUTTON_LABEL_SIZE]; // after READ_BUTTON
} pogo__reader;

// The text must not end inside a character.
pogo__reader pogo__reader_make(pogo__span text, const pogo_markup *markup);

uint32_t pogo__read_slowly(pogo__reader *reader);

// The next character, READ_ICON or READ_BUTTON; 0 at the end.
static inline uint32_t pogo__read(pogo__reader *reader) {
    const bool is_simple =
        reader->at < reader->end && (uint8_t)*reader->at <= INT8_MAX && *reader->at != '[';
    return is_simple ? (uint8_t)*reader->at++ : pogo__read_slowly(reader);
}

// The colour of what was last read, in a text whose own colour is `plain`.
pogo_color pogo__reader_color(const pogo__reader *reader, pogo_color plain);

// As pogo_text_count_characters and pogo_markup_check, for the rest of a reader's text.
int32_t pogo__reader_length(pogo__reader reader);
bool pogo__reader_check(pogo__reader reader, pogo_error *error);

#endif
