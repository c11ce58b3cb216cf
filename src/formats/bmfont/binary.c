// The binary form, version 3: blocks of little-endian fields.
#include <string.h>

#include "formats/bmfont/bmfont.h"

typedef enum block_type {
    BLOCK_INFO = 1,
    BLOCK_COMMON,
    BLOCK_PAGES,
    BLOCK_GLYPHS,
    BLOCK_PAIRS,
} block_type;

// Sizes, and offsets in the blocks that are read in part.
enum {
    VERSION = 3,
    HEADER_SIZE = 4,
    BLOCK_HEADER_SIZE = 5,
    GLYPH_SIZE = 20,
    PAIR_SIZE = 10,

    INFO_FLAGS = 2,
    INFO_CHARSET = 3,
    INFO_OUTLINE = 13,
    COMMON_FLAGS = 10,
    COMMON_ALPHA = 11,
};

// BMFont counts a flag's bit from the top, and some other tools from the bottom.
enum {
    FLAG_SMOOTH = 0x81,
    FLAG_UNICODE = 0x42,
    FLAG_PACKED = 0x81,
    DEFAULT_CHARSET = 1, // 0 is ANSI
};

static uint32_t take_unsigned(const uint8_t **at, size_t size) {
    uint32_t number = 0;
    for (size_t i = size; i > 0; i--) {
        number = number << 8 | (*at)[i - 1];
    }
    *at += size;
    return number;
}

static int32_t take_word(const uint8_t **at) {
    return (int32_t)take_unsigned(at, sizeof(uint16_t));
}

static int32_t take_short(const uint8_t **at) {
    return (int16_t)take_word(at);
}

static void read_info(pogo__bmfont *font, const uint8_t *block) {
    font->is_sharp = !(block[INFO_FLAGS] & FLAG_SMOOTH);
    font->has_code_page =
        !(block[INFO_FLAGS] & FLAG_UNICODE) && block[INFO_CHARSET] > DEFAULT_CHARSET;
    font->outline = block[INFO_OUTLINE];
    font->size = abs(take_short(&block));
}

static void read_common(pogo__bmfont *font, const uint8_t *block) {
    font->is_packed = (block[COMMON_FLAGS] & FLAG_PACKED) != 0;
    font->alpha = block[COMMON_ALPHA];
    font->line_height = take_word(&block);
    font->base = take_word(&block);
}

// The block ends with a zero.
static bool read_pages(pogo__bmfont *font, const uint8_t *block, size_t size, pogo_error *error) {
    int32_t id = 0;
    for (size_t at = 0; at < size; id++) {
        const pogo__span file = pogo__span_of((const char *)block + at);
        if (!pogo__bmfont_add_page(font, id, file, error)) {
            return false;
        }
        at += file.length + 1;
    }
    return true;
}

static bool read_glyph(pogo__bmfont *font, const uint8_t *at, pogo_error *error) {
    const uint32_t id = take_unsigned(&at, sizeof id);
    pogo__bmfont_glyph glyph = {0};
    glyph.area.x = take_word(&at);
    glyph.area.y = take_word(&at);
    glyph.area.width = take_word(&at);
    glyph.area.height = take_word(&at);
    glyph.left = take_short(&at);
    glyph.top = take_short(&at);
    glyph.advance = take_short(&at);
    glyph.page = *at;
    return pogo__bmfont_add_glyph(font, id, glyph, error);
}

static bool read_pair(pogo__bmfont *font, const uint8_t *at, pogo_error *error) {
    int64_t characters[2];
    characters[0] = take_unsigned(&at, sizeof(uint32_t));
    characters[1] = take_unsigned(&at, sizeof(uint32_t));
    return pogo__bmfont_add_pair(font, characters, take_short(&at), error);
}

static bool is_whole(uint8_t type, const uint8_t *block, size_t size) {
    switch (type) {
    case BLOCK_INFO:
        return size > INFO_OUTLINE;
    case BLOCK_COMMON:
        return size > COMMON_ALPHA;
    case BLOCK_PAGES:
        return size > 0 && block[size - 1] == 0;
    case BLOCK_GLYPHS:
        return size % GLYPH_SIZE == 0;
    case BLOCK_PAIRS:
        return size % PAIR_SIZE == 0;
    default:
        return true;
    }
}

static bool read_block(pogo__bmfont *font, uint8_t type, const uint8_t *block, size_t size,
                       pogo_error *error) {
    bool is_read = true;
    if (type == BLOCK_INFO) {
        read_info(font, block);
    } else if (type == BLOCK_COMMON) {
        read_common(font, block);
    } else if (type == BLOCK_PAGES) {
        is_read = read_pages(font, block, size, error);
    }
    for (size_t at = 0; type == BLOCK_GLYPHS && is_read && at < size; at += GLYPH_SIZE) {
        is_read = read_glyph(font, block + at, error);
    }
    for (size_t at = 0; type == BLOCK_PAIRS && is_read && at < size; at += PAIR_SIZE) {
        is_read = read_pair(font, block + at, error);
    }
    return is_read;
}

static bool read_blocks(pogo__bmfont *font, const uint8_t *file, size_t file_size,
                        pogo_error *error) {
    if (file_size < HEADER_SIZE || file[HEADER_SIZE - 1] != VERSION) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "only version %d of the binary form is read; export it as text",
                              VERSION);
    }
    const uint8_t *end = file + file_size;
    for (const uint8_t *at = file + HEADER_SIZE; at < end;) {
        const size_t offset = (size_t)(at - file);
        const bool has_header = end - at >= BLOCK_HEADER_SIZE;
        const uint8_t type = *at++;
        const size_t size = has_header ? take_unsigned(&at, sizeof(uint32_t)) : 0;
        if (!has_header || size > (size_t)(end - at) || !is_whole(type, at, size)) {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "the block at byte %zu is damaged or cut short", offset);
        }
        if (!read_block(font, type, at, size, error)) {
            return false;
        }
        at += size;
    }
    return true;
}

bool pogo__bmfont_read_binary(pogo__bmfont *font, pogo_bytes bytes, const char *path,
                              pogo_error *error) {
    pogo_error cause;
    return read_blocks(font, bytes.data, bytes.size, &cause) ||
           pogo_error_set(error, cause.code, "%s: %s", path, cause.message);
}
