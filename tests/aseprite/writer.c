#include "writer.h"

#include <zlib.h>

#include "support/test.h"

enum {
    FRAME_COUNT_AT = 6,
    CHUNK_COUNT_AT = 12, // in a frame
    MAX_RAW_SIZE = 4096,
};

static void set_number(uint8_t *place, size_t size, size_t number) {
    for (size_t i = 0; i < size; i++) {
        place[i] = (uint8_t)(i < sizeof(uint32_t) ? number >> 8 * i : 0);
    }
}

static void increment(uint8_t *place) {
    set_number(place, 2, (size_t)(place[0] | place[1] << 8) + 1);
}

void ase_put(ase_file *file, size_t size, uint32_t number) {
    assert_true(file->size + size <= sizeof file->data);
    set_number(file->data + file->size, size, number);
    file->size += size;
    const size_t starts[] = {0, file->frame_start, file->chunk_start};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (i == 0 || starts[i] > 0) {
            set_number(file->data + starts[i], 4, file->size - starts[i]);
        }
    }
}

// Pairs of a size and a number.
#define PUT(file, ...)                                                                             \
    put_all(file, (const int64_t[]){__VA_ARGS__},                                                  \
            sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void put_all(ase_file *file, const int64_t *pairs, size_t count) {
    for (size_t i = 0; i < count; i += 2) {
        ase_put(file, (size_t)pairs[i], (uint32_t)pairs[i + 1]);
    }
}

static void put_bytes(ase_file *file, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ase_put(file, 1, ((const uint8_t *)data)[i]);
    }
}

static void put_string(ase_file *file, const char *text) {
    const size_t length = text ? strlen(text) : 0;
    ase_put(file, 2, (uint32_t)length);
    put_bytes(file, text, length);
}

static void put_packed(ase_file *file, const uint8_t *raw, size_t size, bool with_length) {
    uint8_t packed[2 * MAX_RAW_SIZE];
    uLongf length = sizeof packed;
    assert_int_equal(compress(packed, &length, raw, (uLong)size), Z_OK);
    ase_put(file, with_length ? 4 : 0, (uint32_t)length);
    put_bytes(file, packed, length);
}

// Writes each pixel's channels in reading order, and returns how many bytes that took.
static size_t spell_pixels(size_t pixel_size, const uint32_t *pixels, size_t count, uint8_t *raw) {
    assert_true(count * pixel_size <= MAX_RAW_SIZE);
    for (size_t i = 0; i < count * pixel_size; i++) {
        raw[i] = (uint8_t)(pixels[i / pixel_size] >> 8 * (pixel_size - 1 - i % pixel_size));
    }
    return count * pixel_size;
}

void ase_begin(ase_file *file, ase_header header) {
    const uint16_t depth = header.depth ? header.depth : 32;
    file->size = file->frame_start = file->chunk_start = 0;
    file->pixel_size = depth / 8;
    PUT(file, 4, 0, 2, 0xA5E0, 2, 0, 2, header.width, 2, header.height, 2, depth);
    PUT(file, 4, header.flags | 1, 2, 100, 8, 0, 1, header.transparent_index);
    ase_put(file, ASE_HEADER_SIZE - file->size, 0);
    ase_add_frame(file, 100);
}

void ase_add_frame(ase_file *file, uint16_t milliseconds) {
    increment(file->data + FRAME_COUNT_AT);
    file->frame_start = file->size;
    file->chunk_start = 0;
    PUT(file, 4, 0, 2, 0xF1FA, 2, 0, 2, milliseconds, 2, 0, 4, 0);
}

void ase_add_chunk(ase_file *file, uint16_t type) {
    increment(file->data + file->frame_start + CHUNK_COUNT_AT);
    file->chunk_start = file->size;
    PUT(file, 4, 0, 2, type);
}

void ase_add_layer(ase_file *file, ase_layer layer) {
    ase_add_chunk(file, 0x2004);
    PUT(file, 2, !layer.is_hidden + 8 * layer.is_background + 64 * layer.is_reference);
    PUT(file, 2, layer.is_group + 2 * layer.is_tilemap, 2, layer.depth, 4, 0);
    PUT(file, 2, layer.blend, 1, 255 - layer.transparency, 3, 0);
    put_string(file, layer.name);
    ase_put(file, layer.is_tilemap ? 4 : 0, 0);
}

static void start_cel(ase_file *file, ase_cel cel, uint16_t type) {
    ase_add_chunk(file, 0x2005);
    PUT(file, 2, cel.layer, 2, cel.area.x, 2, cel.area.y, 1, 255 - cel.transparency);
    PUT(file, 2, type, 2, cel.z_index, 5, 0);
}

static size_t put_cel_size(ase_file *file, pogo_irect area) {
    const int32_t width = area.width ? area.width : 1;
    const int32_t height = area.height ? area.height : 1;
    PUT(file, 2, width, 2, height);
    return (size_t)width * (size_t)height;
}

void ase_add_cel(ase_file *file, ase_cel cel, const uint32_t *pixels) {
    uint8_t raw[MAX_RAW_SIZE];
    start_cel(file, cel, cel.is_raw ? 0 : 2);
    const size_t size = spell_pixels(file->pixel_size, pixels, put_cel_size(file, cel.area), raw);
    if (cel.is_raw) {
        put_bytes(file, raw, size);
    } else {
        put_packed(file, raw, size, false);
    }
}

void ase_add_link(ase_file *file, ase_cel cel, uint16_t frame) {
    start_cel(file, cel, 1);
    ase_put(file, 2, frame);
}

void ase_add_tilemap(ase_file *file, ase_cel cel, const uint32_t *cells) {
    uint8_t raw[MAX_RAW_SIZE];
    start_cel(file, cel, 3);
    const size_t count = put_cel_size(file, cel.area);
    PUT(file, 2, 32, 4, 0x1fffffff, 4, ASE_FLIP_X, 4, ASE_FLIP_Y, 4, ASE_FLIP_DIAGONAL, 10, 0);
    for (size_t i = 0; i < count; i++) {
        set_number(raw + 4 * i, 4, cells[i]);
    }
    put_packed(file, raw, 4 * count, false);
}

void ase_add_tileset(ase_file *file, uint16_t tile_size, uint32_t count, const uint32_t *pixels) {
    uint8_t raw[MAX_RAW_SIZE];
    ase_add_chunk(file, 0x2023);
    PUT(file, 4, 0, 4, pixels ? 6 : 5, 4, count, 2, tile_size, 2, tile_size, 2, 1, 14, 0);
    put_string(file, "tiles");
    if (!pixels) {
        PUT(file, 4, 1, 4, 0); // which file, and which tileset in it
        return;
    }
    put_packed(file, raw,
               spell_pixels(file->pixel_size, pixels, count * tile_size * tile_size, raw), true);
}

void ase_add_palette(ase_file *file, uint32_t first, uint32_t count, const uint32_t *colors) {
    ase_add_chunk(file, 0x2019);
    PUT(file, 4, first + count, 4, first, 4, first + count - 1, 8, 0);
    for (uint32_t i = 0; i < count; i++) {
        uint8_t raw[4];
        ase_put(file, 2, 1);
        put_bytes(file, raw, spell_pixels(4, &colors[i], 1, raw));
        put_string(file, "a colour's name");
    }
}

void ase_add_tag(ase_file *file, const char *name, pogo_clip clip) {
    ase_add_chunk(file, 0x2018);
    PUT(file, 2, 1, 8, 0, 2, clip.first, 2, clip.first + clip.count - 1);
    PUT(file, 1, clip.direction, 2, clip.plays, 10, 0);
    put_string(file, name);
}

static void put_rectangle(ase_file *file, pogo_irect area) {
    PUT(file, 4, area.x, 4, area.y, 4, area.width, 4, area.height);
}

void ase_add_slice(ase_file *file, const pogo_sheet_slice *keys, uint32_t count) {
    const bool has_center = keys->center.width > 0;
    ase_add_chunk(file, 0x2022);
    PUT(file, 4, count, 4, has_center + 2 * keys->has_pivot, 4, 0);
    put_string(file, keys->name);
    for (uint32_t i = 0; i < count; i++) {
        PUT(file, 4, keys[i].frame);
        put_rectangle(file, keys[i].bounds);
        if (has_center) {
            put_rectangle(file, keys[i].center);
        }
        if (keys->has_pivot) {
            PUT(file, 4, (int64_t)keys[i].pivot.x, 4, (int64_t)keys[i].pivot.y);
        }
    }
    if (keys->data) {
        ase_add_chunk(file, 0x2020);
        ase_put(file, 4, 1);
        put_string(file, keys->data);
    }
}

void ase_write_everything(ase_file *file) {
    ase_begin(file, (ase_header){4, 2, .depth = 8, .flags = ASE_COMPOSE_GROUPS});
    ase_add_palette(file, 0, 4, PIXELS(0, RED, GREEN, BLUE));
    ase_add_tileset(file, 2, 2, PIXELS(0, 0, 0, 0, 1, 2, 3, 1));
    ase_add_layer(file, (ase_layer){"ground", .is_tilemap = true});
    ase_add_layer(file, (ase_layer){"figure", .is_group = true, .transparency = 55});
    ase_add_layer(file, (ase_layer){"body", .depth = 1});
    ase_add_layer(file, (ase_layer){"shade", .depth = 1, .blend = 12});
    ase_add_tag(file, "run", (pogo_clip){.first = 0, .count = 3, .direction = POGO_CLIP_PING_PONG});
    ase_add_slice(
        file, &(pogo_sheet_slice){"feet", "data", 0, {0, 0, 4, 2}, {1, 0, 2, 1}, {2, 2}, true}, 1);
    ase_add_tilemap(file, (ase_cel){0, .area = {0, 0, 2, 1}}, PIXELS(1, 1 | ASE_FLIP_DIAGONAL));
    ase_add_cel(file, (ase_cel){2, .area = {1, 0, 2, 2}, .is_raw = true}, PIXELS(1, 2, 3, 0));
    ase_add_cel(file, (ase_cel){3, .area = {1, 0, 2, 1}, .z_index = 1}, PIXELS(3, 3));
    ase_add_frame(file, 50);
    ase_add_link(file, (ase_cel){.layer = 2}, 0);
    ase_add_frame(file, 0);
}

pogo_files ase_files(const ase_file *file, pogo_embedded_file *entry) {
    *entry = (pogo_embedded_file){"hero.aseprite", file->data, file->size};
    return (pogo_files){.embedded = entry, .embedded_count = 1};
}

pogo_sheet *ase_try_load(const ase_file *file, pogo_error *error) {
    pogo_embedded_file entry;
    const pogo_files files = ase_files(file, &entry);
    return pogo_sheet_load(&files, entry.path, error);
}

pogo_sheet *ase_load(const ase_file *file) {
    pogo_error error;
    pogo_sheet *sheet = ase_try_load(file, &error);
    if (!sheet) {
        fail_msg("%s", error.message);
    }
    return sheet;
}
