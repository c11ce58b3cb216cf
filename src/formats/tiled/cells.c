// The cells of Tiled's tile layers, in each encoding, whole or in chunks.
#include <string.h>

#include "core/bytes.h"
#include "formats/inflate.h"
#include "formats/tiled/parts.h"

enum {
    PIECE_SIZE = 1024,             // cells converted at a time
    GID_SIZE = 4,                  // bytes
    UNPACKED_PIECE_SIZE = 1 << 15, // bytes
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

// Counts ids that have been written into the piece.
static void advance(sink *s, uint32_t count) {
    s->count += count;
    if (s->count == s->room) {
        flush(s);
    }
}

static void put(sink *s, uint32_t gid) {
    s->piece[s->count] = gid;
    advance(s, 1);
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

static uint32_t digit_at(const char *at) {
    return (uint32_t)(*at - '0');
}

// Reads the ids that are only one to three digits and a comma, which is nearly all of them.
static const char *read_short_ids(sink *s, const char *at, const char *end) {
    uint32_t *const first = s->piece + s->count;
    const uint32_t *const full = s->piece + s->room;
    uint32_t *next = first;
    while (next < full && end - at >= (ptrdiff_t)sizeof "999" && digit_at(at) <= 9) {
        if (at[1] == ',') {
            *next++ = digit_at(at);
            at += sizeof "9";
        } else if (at[2] == ',' && digit_at(at + 1) <= 9) {
            *next++ = digit_at(at) * 10 + digit_at(at + 1);
            at += sizeof "99";
        } else if (at[3] == ',' && digit_at(at + 1) <= 9 && digit_at(at + 2) <= 9) {
            *next++ = digit_at(at) * 100 + digit_at(at + 1) * 10 + digit_at(at + 2);
            at += sizeof "999";
        } else {
            break;
        }
    }
    advance(s, (uint32_t)(next - first));
    return at;
}

// NULL if there is no id at `at`.
static const char *read_any_id(sink *s, const char *at, const char *end) {
    const char *start = at;
    uint64_t gid = 0;
    for (; at < end && digit_at(at) <= 9 && gid <= UINT32_MAX; at++) {
        gid = gid * 10 + digit_at(at);
    }
    const bool is_id = at > start && gid <= UINT32_MAX;
    at = skip_spaces(at, end);
    if (!is_id || (at < end && *at++ != ',')) {
        report_cell(s);
        return NULL;
    }
    put(s, (uint32_t)gid);
    return at;
}

static void read_csv(sink *s, pogo__span text) {
    const char *end = text.start + text.length;
    for (const char *at = text.start; at && at < end;) {
        at = skip_spaces(read_short_ids(s, at, end), end);
        at = at < end ? read_any_id(s, at, end) : at;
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

static void read_bytes(const uint8_t *bytes, size_t size, void *user) {
    sink *s = user;
    for (size_t left = size / GID_SIZE; left > 0;) {
        const uint32_t room = s->room - s->count;
        const uint32_t count = left < room ? (uint32_t)left : room;
        uint32_t *gids = s->piece + s->count;
        for (uint32_t i = 0; i < count; i++, bytes += GID_SIZE) {
            gids[i] = pogo__uint32_at(bytes);
        }
        left -= count;
        advance(s, count);
    }
}

// In pieces, so that a large layer that is mostly empty takes little memory at any time.
static void read_packed(sink *s, const char *method, const uint8_t *packed, size_t size) {
    static const char *const methods[] = {
        [COMPRESSION_ZLIB] = "zlib", [COMPRESSION_GZIP] = "gzip", [COMPRESSION_ZSTD] = "zstd"};
    uint8_t piece[UNPACKED_PIECE_SIZE];
    pogo__unpacking job = {.packed = packed,
                           .packed_size = size,
                           .size = (size_t)s->total * GID_SIZE,
                           .piece = piece,
                           .piece_size = sizeof piece,
                           .take = read_bytes,
                           .user = s};
    while (job.compression < COUNT_OF(methods) && strcmp(method, methods[job.compression]) != 0) {
        job.compression++;
    }
    pogo_error cause;
    if (job.compression == COUNT_OF(methods)) {
        pogo__node_fail(s->node, "compression", POGO_ERROR_UNSUPPORTED,
                        "layer \"%s\": compression \"%s\" is not zlib, gzip or zstd",
                        s->layer->name, method);
    } else if (!pogo__inflate_pieces(&job, &cause)) {
        pogo__node_fail(s->node, "data", cause.code, "layer \"%s\": %s", s->layer->name,
                        cause.message);
    }
}

static void read_base64(sink *s, pogo__span text, const char *compression) {
    size_t size = 0;
    uint8_t *bytes = pogo__tiled_decode_base64(s->node, text, &size);
    if (bytes && compression[0] != '\0') {
        read_packed(s, compression, bytes, size);
    } else if (bytes) {
        read_bytes(bytes, size, s);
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
    if (has_chunks && pogo__node_ok(node)) {
        pogo__node_check(node, pogo__builder_check_overlap(pogo__node_builder(node), layer));
    }
    if (!has_chunks && !holds_nothing(data) && pogo__node_ok(node)) {
        read_block((sink){.node = data, .gids = gids, .layer = layer}, node, data);
    }
}
