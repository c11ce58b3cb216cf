// Knows where lines may break.
#include "gfx/text/unicode.h"

#include "core/memory.h"

enum {
    ZERO_WIDTH_SPACE = 0x200b,
    IDEOGRAPHIC_SPACE = 0x3000,
};

typedef struct character_range {
    uint32_t first;
    uint32_t last;
} character_range;

static const character_range invisible[] = {
    {0x00, 0x08},     {0x0a, 0x1f},     {0x7f, 0x9f},     {0xad, 0xad},     {0x200b, 0x200f},
    {0x202a, 0x202e}, {0x2060, 0x2069}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff},
};

// Chinese and Japanese, which are written without spaces. Korean has spaces, and breaks at them.
static const character_range unspaced[] = {
    {0x2e80, 0x312f}, {0x3190, 0x9fff}, {0xf900, 0xfaff},
    {0xfe30, 0xfe4f}, {0xff00, 0xff9f}, {0x20000, 0x3ffff},
};

static const char never_first[] = "!%),.:;?]}’”…、。々〉》」』】〕〗！％），．：；？］｝～・ー"
                                  "ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
static const char never_last[] = "([{‘“〈《「『【〔〖（［｛￥";
static const char dashes[] = "-–—";

static bool is_in_ranges(uint32_t character, const character_range *ranges, size_t count) {
    for (size_t i = 0; i < count && character >= ranges[i].first; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_one_of(uint32_t character, const char *list) {
    while (*list) {
        if (pogo__utf8_next(&list) == character) {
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

bool pogo__line_may_break(uint32_t before, uint32_t after) {
    if (pogo__character_is_space(after)) {
        return false;
    }
    if (pogo__character_is_space(before)) {
        return true;
    }
    // A minus sign stays with its number, and a long dash with its other half.
    if (is_one_of(before, dashes)) {
        return (after < '0' || after > '9') && after != before;
    }
    const bool is_unspaced = is_in_ranges(before, unspaced, COUNT_OF(unspaced)) ||
                             is_in_ranges(after, unspaced, COUNT_OF(unspaced));
    return is_unspaced && !is_one_of(after, never_first) && !is_one_of(before, never_last);
}
