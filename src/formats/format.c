#include "formats/format.h"

#include <string.h>

#include "core/memory.h"
#include "formats/json_tokens.h"

enum {
    ASEPRITE_MAGIC_AT = 4,
    UTF16_SAMPLE_SIZE = 1024,
    LIBGDX_SAMPLE_LINES = 16,
};

typedef struct clue {
    const char *text;
    pogo_format format;
} clue;

static pogo_format format_with_clue(pogo__span text, const clue *clues, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pogo__span_equals(text, clues[i].text)) {
            return clues[i].format;
        }
    }
    return POGO_FORMAT_UNKNOWN;
}

static bool has_at(pogo__span text, size_t offset, const char *mark) {
    const size_t length = strlen(mark);
    return text.length >= offset + length && memcmp(text.start + offset, mark, length) == 0;
}

// Drops everything up to and including `mark`.
static bool skip_past(pogo__span *text, const char *mark) {
    for (size_t i = 0; i < text->length; i++) {
        if (has_at(*text, i, mark)) {
            const size_t skipped = i + strlen(mark);
            *text = (pogo__span){text->start + skipped, text->length - skipped};
            return true;
        }
    }
    return false;
}

// The text to look at. UTF-16 gives the low bytes of its opening, written to `sample`.
static pogo__span text_of(pogo_bytes bytes, char sample[UTF16_SAMPLE_SIZE]) {
    const pogo__span text = {(const char *)bytes.data, bytes.size};
    const bool is_big_endian = has_at(text, 0, "\xFE\xFF");
    if (!is_big_endian && !has_at(text, 0, "\xFF\xFE")) {
        return pogo__span_trim(pogo__span_skip_bom(text));
    }
    size_t length = 0;
    for (size_t i = is_big_endian ? 3 : 2; i < text.length && length < UTF16_SAMPLE_SIZE; i += 2) {
        sample[length++] = text.start[i];
    }
    return pogo__span_trim((pogo__span){sample, length});
}

static pogo__syntax syntax_of_text(pogo__span text) {
    if (has_at(text, 0, "{")) {
        return SYNTAX_JSON;
    }
    return has_at(text, 0, "<") ? SYNTAX_XML : SYNTAX_OTHER;
}

pogo__syntax pogo__syntax_of(pogo_bytes bytes) {
    char sample[UTF16_SAMPLE_SIZE];
    return bytes.size > 0 ? syntax_of_text(text_of(bytes, sample)) : SYNTAX_OTHER;
}

static pogo_format xml_format(pogo__span text) {
    static const clue roots[] = {
        {"map", POGO_FORMAT_TILED_MAP},
        {"tileset", POGO_FORMAT_TILED_TILESET},
        {"template", POGO_FORMAT_TILED_TEMPLATE},
        {"TextureAtlas", POGO_FORMAT_STARLING},
    };
    while (skip_past(&text, "<")) {
        if (has_at(text, 0, "!--")) {
            skip_past(&text, "-->");
        } else if (!has_at(text, 0, "?") && !has_at(text, 0, "!")) {
            pogo__span name = {text.start, 0};
            while (name.length < text.length && !strchr(" \t\r\n/>", name.start[name.length])) {
                name.length++;
            }
            return format_with_clue(name, roots, COUNT_OF(roots));
        }
    }
    return POGO_FORMAT_UNKNOWN;
}

// Aseprite's export is TexturePacker's layout with frame times and tags added.
static pogo_format json_sheet_format(pogo__span text) {
    for (pogo__json_tokens tokens = {.rest = text}; pogo__json_next_token(&tokens);) {
        const bool is_time = tokens.depth == 3 && pogo__span_equals(tokens.text, "duration");
        const bool is_tags = tokens.depth == 2 && pogo__span_equals(tokens.text, "frameTags");
        if (tokens.is_key && (is_time || is_tags)) {
            return POGO_FORMAT_ASEPRITE_JSON;
        }
    }
    return POGO_FORMAT_TEXTURE_PACKER;
}

// The first top-level key that only one format has decides, so half-written files are known too.
static pogo_format json_format(pogo__span text) {
    static const clue keys[] = {
        {"orientation", POGO_FORMAT_TILED_MAP},    {"layers", POGO_FORMAT_TILED_MAP},
        {"tilesets", POGO_FORMAT_TILED_MAP},       {"tilecount", POGO_FORMAT_TILED_TILESET},
        {"tiles", POGO_FORMAT_TILED_TILESET},      {"imagewidth", POGO_FORMAT_TILED_TILESET},
        {"columns", POGO_FORMAT_TILED_TILESET},    {"object", POGO_FORMAT_TILED_TEMPLATE},
        {"jsonVersion", POGO_FORMAT_LDTK_PROJECT}, {"defs", POGO_FORMAT_LDTK_PROJECT},
        {"pxWid", POGO_FORMAT_LDTK_LEVEL},         {"frames", POGO_FORMAT_TEXTURE_PACKER},
        {"textures", POGO_FORMAT_TEXTURE_PACKER},  {"maps", POGO_FORMAT_TILED_WORLD},
        {"patterns", POGO_FORMAT_TILED_WORLD},
    };
    static const clue types[] = {
        {"map", POGO_FORMAT_TILED_MAP},
        {"tileset", POGO_FORMAT_TILED_TILESET},
        {"template", POGO_FORMAT_TILED_TEMPLATE},
        {"world", POGO_FORMAT_TILED_WORLD},
    };
    pogo_format format = POGO_FORMAT_UNKNOWN;
    pogo__json_tokens tokens = {.rest = text};
    while (format == POGO_FORMAT_UNKNOWN && pogo__json_next_token(&tokens)) {
        if (!tokens.is_key || tokens.depth != 1) {
            continue;
        }
        const bool is_type = pogo__span_equals(tokens.text, "type");
        format = is_type && pogo__json_next_token(&tokens)
                     ? format_with_clue(tokens.text, types, COUNT_OF(types))
                     : format_with_clue(tokens.text, keys, COUNT_OF(keys));
    }
    return format == POGO_FORMAT_TEXTURE_PACKER ? json_sheet_format(text) : format;
}

static bool is_image_name(pogo__span line) {
    // Those that Pogo cannot decode are here so that the error can say so.
    static const char *const endings[] = {".png",  ".jpg", ".jpeg", ".ase",  ".aseprite",
                                          ".webp", ".bmp", ".ktx",  ".zktx", ".etc1"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const size_t length = strlen(endings[i]);
        if (line.length > length &&
            pogo__span_matches((pogo__span){line.start + line.length - length, length},
                               endings[i])) {
            return true;
        }
    }
    return false;
}

// It has no signature: only a line that names an image, and then fields of a page or region.
static pogo_format libgdx_format(pogo__span text) {
    static const clue fields[] = {
        {"size", POGO_FORMAT_LIBGDX},   {"format", POGO_FORMAT_LIBGDX},
        {"filter", POGO_FORMAT_LIBGDX}, {"bounds", POGO_FORMAT_LIBGDX},
        {"xy", POGO_FORMAT_LIBGDX},
    };
    bool has_page = false;
    pogo__span line;
    for (int32_t i = 0; i < LIBGDX_SAMPLE_LINES && pogo__span_next_line(&text, &line); i++) {
        pogo__span name;
        pogo__span value;
        if (!pogo__span_split(line, ':', &name, &value)) {
            has_page = has_page || is_image_name(pogo__span_trim(line));
        } else if (has_page && format_with_clue(name, fields, COUNT_OF(fields))) {
            return POGO_FORMAT_LIBGDX;
        }
    }
    return POGO_FORMAT_UNKNOWN;
}

pogo_format pogo_format_of(pogo_bytes bytes) {
    const pogo__span content = {(const char *)bytes.data, bytes.size};
    if (bytes.size == 0) {
        return POGO_FORMAT_UNKNOWN;
    }
    // First, since the file size that comes before its mark can look like anything.
    if (has_at(content, ASEPRITE_MAGIC_AT, "\xE0\xA5")) {
        return POGO_FORMAT_ASEPRITE;
    }
    if (has_at(content, 0, "\x89PNG")) {
        return POGO_FORMAT_PNG;
    }
    if (has_at(content, 0, "\xFF\xD8\xFF")) {
        return POGO_FORMAT_JPEG;
    }
    char sample[UTF16_SAMPLE_SIZE];
    const pogo__span text = text_of(bytes, sample);
    const pogo__syntax syntax = syntax_of_text(text);
    if (syntax == SYNTAX_OTHER) {
        return libgdx_format(text);
    }
    return syntax == SYNTAX_XML ? xml_format(text) : json_format(text);
}

const char *pogo_format_name(pogo_format format) {
    static const char *const names[] = {
        [POGO_FORMAT_UNKNOWN] = "file of unknown format",
        [POGO_FORMAT_PNG] = "PNG image",
        [POGO_FORMAT_JPEG] = "JPEG image",
        [POGO_FORMAT_ASEPRITE] = "Aseprite sprite",
        [POGO_FORMAT_ASEPRITE_JSON] = "Aseprite JSON sheet",
        [POGO_FORMAT_TEXTURE_PACKER] = "TexturePacker sheet",
        [POGO_FORMAT_LIBGDX] = "libGDX atlas",
        [POGO_FORMAT_STARLING] = "Starling sheet",
        [POGO_FORMAT_TILED_MAP] = "Tiled map",
        [POGO_FORMAT_TILED_TILESET] = "Tiled tileset",
        [POGO_FORMAT_TILED_TEMPLATE] = "Tiled template",
        [POGO_FORMAT_LDTK_PROJECT] = "LDtk project",
        [POGO_FORMAT_LDTK_LEVEL] = "LDtk level",
        [POGO_FORMAT_TILED_WORLD] = "Tiled world",
    };
    return names[(size_t)format < COUNT_OF(names) ? format : POGO_FORMAT_UNKNOWN];
}
