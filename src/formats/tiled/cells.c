// The cells of Tiled's tile layers, in each encoding, whole or in chunks.
#include <string.h>

#include "formats/inflate.h"
#include "formats/tiled/parts.h"

enum {
    PIECE_SIZE = 1024, // cells converted at a time
    GID_SIZE = 4,      // bytes
    BASE64_BITS = 6,
    BYTE_BITS = 8,
};

// Takes an area's global ids one by one, row by row, and hands them to the builder.
typedef struct sink {
    pogo__node node; // what holds the ids
    pogo__gids *gids;
    pogo_layer *layer;
    pogo_irect area;
    uint64_t total; // how many ids the area needs
    uint64_t taken; // not counting the piece being filled
    uint32_t count; // in the piece
    uint32_t room;  // how many make it full: it ends where its row does
    uint32_t *piece;
} sink;

static void start_piece(sink *s) {
    s->count = 0;
    s->room = PIECE_SIZE;
    if (s->taken < s->total) {
        const uint32_t left =
            (uint32_t)s->area.width - (uint32_t)(s->taken % (uint32_t)s->area.width);
        s->room = left < PIECE_SIZE ? left : PIECE_SIZE;
    }
}

// Ids past the area's end are only counted, for the message.
static void flush(sink *s) {
    if (s->taken < s->total && pogo__node_ok(s->node)) {
        const uint32_t width = (uint32_t)s->area.width;
        const pogo_irect part = {s->area.x + (int32_t)(s->taken % width),
                                 s->area.y + (int32_t)(s->taken / width), (int32_t)s->count, 1};
        pogo__gids_to_words(s->gids, s->node, s->piece, s->count);
        pogo__node_check(s->node, pogo__node_ok(s->node) &&
                                      pogo__builder_set_cells(pogo__node_builder(s->node), s->layer,
                                                              part, s->piece));
    }
    s->taken += s->count;
    start_piece(s);
}

static inline void put(sink *s, uint32_t gid) {
    s->piece[s->count++] = gid;
    if (s->count == s->room) {
        flush(s);
    }
}

static void report_cell(const sink *s) {
    const uint64_t index = s->taken + s->count;
    const uint64_t width = s->area.width > 0 ? (uint64_t)s->area.width : 1;
    pogo__node_fail(s->node, "data", POGO_ERROR_FORMAT,
                    "layer \"%s\": row %llu, column %llu of its data is not a tile id",
                    s->layer->name, (unsigned long long)index / width + 1,
                    (unsigned long long)index % width + 1);
}

static bool is_space(char c) {
    return c == '\n' || c == ' ' || c == '\r' || c == '\t';
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at <= ' ' && is_space(*at)) {
        at++;
    }
    return at;
}

static void read_csv(sink *s, pogo__span text) {
    const char *end = text.start + text.length;
    for (const char *at = skip_spaces(text.start, end); at < end; at = skip_spaces(at, end)) {
        const char *start = at;
        uint64_t gid = 0;
        for (; at < end && *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++) {
            gid = gid * 10 + (uint64_t)(*at - '0');
        }
        const bool is_id = at > start && gid <= UINT32_MAX;
        if (at < end && *at != ',') {
            at = skip_spaces(at, end);
        }
        if (!is_id || (at < end && *at++ != ',')) {
            report_cell(s);
            return;
        }
        put(s, (uint32_t)gid);
    }
}

static void read_array(sink *s, const json_t *array) {
    const size_t count = json_array_size(array);
    for (size_t i = 0; i < count; i++) {
        int64_t gid = 0;
        if (!pogo__json_is_whole(json_array_get(array, i), &gid) || gid < 0 || gid > UINT32_MAX) {
            report_cell(s);
            return;
        }
        put(s, (uint32_t)gid);
    }
}

static void read_elements(sink *s) {
    pogo__node_list list = pogo__node_list_of(s->node, "tile", NULL);
    while (pogo__node_list_next(&list)) {
        put(s, pogo__node_unsigned(list.node, "gid"));
    }
}

uint8_t *pogo__tiled_decode_base64(pogo__node node, pogo__span text, size_t *size) {
    // Each letter's value, plus one.
    static const uint8_t values[UINT8_MAX + 1] = {
        ['+'] = 63, ['/'] = 64, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, //
        ['A'] = 1,  2,          3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13,
        14,         15,         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, //
        ['a'] = 27, 28,         29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
        40,         41,         42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52};
    uint8_t *bytes = pogo__allocate(text.length / 4 + 1, 3, node.document->reader->error);
    if (!pogo__node_check(node, bytes) || !bytes) {
        free(bytes);
        return NULL;
    }
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint32_t value = values[(uint8_t)text.start[i]];
        if (value == 0 && !is_space(text.start[i]) && text.start[i] != '=') {
            pogo__node_fail(node, "data", POGO_ERROR_FORMAT,
                            "character %zu of the data is not base64", i + 1);
            free(bytes);
            return NULL;
        }
        if (value != 0) {
            bits = bits << BASE64_BITS | (value - 1);
            bit_count += BASE64_BITS;
        }
        if (bit_count >= BYTE_BITS) {
            bit_count -= BYTE_BITS;
            bytes[count++] = (uint8_t)(bits >> bit_count);
        }
    }
    *size = count;
    return bytes;
}

static uint8_t *unpack(const sink *s, const char *method, const uint8_t *packed, size_t size) {
    static const char *const methods[] = {
        [COMPRESSION_ZLIB] = "zlib", [COMPRESSION_GZIP] = "gzip", [COMPRESSION_ZSTD] = "zstd"};
    pogo_error *error = s->node.document->reader->error;
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (strcmp(method, methods[i]) != 0) {
            continue;
        }
        uint8_t *bytes =
            pogo__inflate((pogo__compression)i, packed, size, (size_t)s->total * GID_SIZE, error);
        if (!bytes) {
            pogo__node_fail(s->node, "data", error->code, "layer \"%s\": %s", s->layer->name,
                            error->message);
        }
        return bytes;
    }
    pogo__node_fail(s->node, "compression", POGO_ERROR_UNSUPPORTED,
                    "layer \"%s\": compression \"%s\" is not zlib, gzip or zstd", s->layer->name,
                    method);
    return NULL;
}

static void read_base64(sink *s, pogo__span text, const char *compression) {
    size_t size = 0;
    uint8_t *bytes = pogo__tiled_decode_base64(s->node, text, &size);
    if (bytes && compression[0] != '\0') {
        uint8_t *packed = bytes;
        bytes = unpack(s, compression, packed, size);
        size = (size_t)s->total * GID_SIZE;
        free(packed);
    }
    for (size_t i = 0; bytes && i + GID_SIZE <= size; i += GID_SIZE) {
        put(s, bytes[i] | (uint32_t)bytes[i + 1] << 8 | (uint32_t)bytes[i + 2] << 16 |
                   (uint32_t)bytes[i + 3] << 24);
    }
    free(bytes);
}

// `format` is the node that says how the ids are encoded.
static void read_ids(sink *s, pogo__node format) {
    const char *encoding = pogo__node_text(format, "encoding", "");
    const json_t *data = pogo__json_get(s->node.json, "data");
    if (json_is_array(data)) {
        read_array(s, data);
        return;
    }
    const pogo__span text =
        s->node.xml ? s->node.xml->text : pogo__span_of(pogo__node_text(s->node, "data", ""));
    if (strcmp(encoding, "base64") == 0) {
        read_base64(s, text, pogo__node_text(format, "compression", ""));
    } else if (strcmp(encoding, "csv") == 0) {
        read_csv(s, text);
    } else if (encoding[0] != '\0') {
        pogo__node_fail(format, "encoding", POGO_ERROR_UNSUPPORTED,
                        "layer \"%s\": encoding \"%s\" is not csv or base64", s->layer->name,
                        encoding);
    } else if (s->node.xml) {
        read_elements(s);
    }
}

static bool read_area(pogo__node node, pogo_irect *area) {
    pogo__node_require(node, "width");
    pogo__node_require(node, "height");
    area->x = pogo__node_int(node, "x", INT32_MIN, INT32_MAX, 0);
    area->y = pogo__node_int(node, "y", INT32_MIN, INT32_MAX, 0);
    area->width = pogo__node_int(node, "width", 0, INT32_MAX, 0);
    area->height = pogo__node_int(node, "height", 0, INT32_MAX, 0);
    return pogo__node_ok(node) &&
           pogo__node_check(node, pogo__builder_check_area(pogo__node_builder(node), *area));
}

static void read_block(sink s, pogo__node placed, pogo__node format) {
    uint32_t piece[PIECE_SIZE];
    if (!read_area(placed, &s.area)) {
        return;
    }
    s.total = (uint64_t)s.area.width * (uint64_t)s.area.height;
    s.piece = piece;
    start_piece(&s);
    read_ids(&s, format);
    if (s.taken + s.count != s.total) {
        pogo__node_fail(s.node, "data", POGO_ERROR_FORMAT,
                        "layer \"%s\": its data has %llu cells, but %d by %d needs %llu",
                        s.layer->name, (unsigned long long)s.taken + s.count, (int)s.area.width,
                        (int)s.area.height, (unsigned long long)s.total);
    }
}

// That is how an infinite map saves a layer with nothing in it.
static bool holds_nothing(pogo__node data) {
    if (!data.xml) {
        return !pogo__node_has(data, "data");
    }
    return !data.xml->first_child && pogo__span_trim(data.xml->text).length == 0;
}

void pogo__tiled_read_cells(pogo__node node, pogo__gids *gids, pogo_layer *layer) {
    const pogo__node data = node.xml ? pogo__node_child(node, "data") : node;
    pogo__node_list chunks = pogo__node_list_of(data, "chunk", "chunks");
    bool has_chunks = false;
    while (pogo__node_list_next(&chunks)) {
        has_chunks = true;
        read_block((sink){.node = chunks.node, .gids = gids, .layer = layer}, chunks.node, data);
    }
    if (!has_chunks && !holds_nothing(data) && pogo__node_ok(node)) {
        read_block((sink){.node = data, .gids = gids, .layer = layer}, node, data);
    }
}
