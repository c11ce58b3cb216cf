// Encodes UTF-8, and knows which characters leave no ink.
#include "gfx/text/unicode.h"

#include "core/memory.h"

enum {
    ZERO_WIDTH_SPACE = 0x200b,
    IDEOGRAPHIC_SPACE = 0x3000,
    FULL_WIDTH_GREATER_THAN = 0xff1e,
    CLOSING_TITLE_MARK = 0x300b,
    FIRST_EAST_ASIAN = 0x2e80,
    LAST_IDEOGRAPH = 0x9fff,
    CONTINUATION_BITS = 6,
};

typedef struct character_range {
    uint32_t first;
    uint32_t last;
} character_range;

static const character_range invisible[] = {
    {0x00, 0x08},     {0x0a, 0x1f},     {0x7f, 0x9f},     {0xad, 0xad},     {0x200b, 0x200f},
    {0x202a, 0x202e}, {0x2060, 0x2069}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff},
};

pogo__utf8 pogo__utf8_of(uint32_t character) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int following =
        (character >= least[1]) + (character >= least[2]) + (character >= least[3]);
    pogo__utf8 encoded = {0};
    for (int i = following; i > 0; i--, character >>= CONTINUATION_BITS) {
        encoded.text[i] = (char)(0x80 | (character & 0x3f));
    }
    encoded.text[0] = (char)(leads[following] | character);
    return encoded;
}

static bool is_in_ranges(uint32_t character, const character_range *ranges, size_t count) {
    for (size_t i = 0; i < count && character >= ranges[i].first; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

bool pogo__character_is_invisible(uint32_t character) {
    return is_in_ranges(character, invisible, COUNT_OF(invisible));
}

bool pogo__character_is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == ZERO_WIDTH_SPACE ||
           character == IDEOGRAPHIC_SPACE;
}

bool pogo__character_is_choice_mark(uint32_t character) {
    return character == '>' || character == FULL_WIDTH_GREATER_THAN ||
           character == CLOSING_TITLE_MARK;
}

bool pogo__character_is_east_asian(uint32_t character) {
    return character >= FIRST_EAST_ASIAN && character <= LAST_IDEOGRAPH;
}
