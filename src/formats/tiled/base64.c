// Decodes the base64 in which Tiled keeps layers and embedded images.
#include <limits.h>
#include <string.h>

#include "formats/tiled/parts.h"

enum {
    LETTER_BITS = 6,
    GROUP_LETTERS = 4,
    GROUP_BYTES = 3,
};

// Past 63 for what is not a letter of base64.
static uint32_t value_of(char letter) {
    // Each letter's value, plus one.
    static const uint8_t values[UINT8_MAX + 1] = {
        ['+'] = 63, ['/'] = 64, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, //
        ['A'] = 1,  2,          3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13,
        14,         15,         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, //
        ['a'] = 27, 28,         29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
        40,         41,         42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52};
    return values[(uint8_t)letter] - 1U;
}

// Decodes whole groups of letters for as long as there are any, and returns how many.
static size_t decode_groups(const char *text, size_t length, uint8_t *bytes) {
    size_t count = 0;
    for (; count < length / GROUP_LETTERS; count++, text += GROUP_LETTERS, bytes += GROUP_BYTES) {
        const uint32_t bits = value_of(text[0]) << 3 * LETTER_BITS |
                              value_of(text[1]) << 2 * LETTER_BITS |
                              value_of(text[2]) << LETTER_BITS | value_of(text[3]);
        if (bits >> GROUP_BYTES * CHAR_BIT != 0) {
            break;
        }
        bytes[0] = (uint8_t)(bits >> 2 * CHAR_BIT);
        bytes[1] = (uint8_t)(bits >> CHAR_BIT);
        bytes[2] = (uint8_t)bits;
    }
    return count;
}

// Returns how many characters were read: all of them, unless one has no place in base64.
static size_t decode(pogo__span text, uint8_t *bytes, size_t *size) {
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (size_t i = 0; i < text.length; i++) {
        const size_t groups =
            bit_count == 0 ? decode_groups(text.start + i, text.length - i - 1, bytes + *size) : 0;
        i += groups * GROUP_LETTERS;
        *size += groups * GROUP_BYTES;
        const uint32_t value = value_of(text.start[i]);
        if (value >> LETTER_BITS == 0) {
            bits = bits << LETTER_BITS | value;
            bit_count += LETTER_BITS;
        } else if (!strchr("= \t\r\n", text.start[i])) {
            return i;
        }
        if (bit_count >= CHAR_BIT) {
            bit_count -= CHAR_BIT;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text.length;
}

uint8_t *pogo__tiled_decode_base64(pogo__node node, pogo__span text, size_t *size) {
    uint8_t *bytes =
        pogo__allocate(text.length / GROUP_LETTERS + 1, GROUP_BYTES, node.document->reader->error);
    *size = 0;
    const size_t read = bytes ? decode(text, bytes, size) : text.length;
    if (read < text.length) {
        pogo__node_fail(node, "data", POGO_ERROR_FORMAT, "character %zu of the data is not base64",
                        read + 1);
    }
    if (!pogo__node_check(node, bytes)) {
        free(bytes);
        return NULL;
    }
    return bytes;
}
