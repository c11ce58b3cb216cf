// Writes small Aseprite files in memory, from the format's specification, and loads them.
#ifndef TESTS_ASEPRITE_WRITER_H
#define TESTS_ASEPRITE_WRITER_H

#include <pogo/sheet.h>

#include "support/sprite.h"

enum {
    ASE_FILE_CAPACITY = 1 << 16,
    ASE_HEADER_SIZE = 128,
    ASE_COMPOSE_GROUPS = 2,
};

// Its sizes and counts are right after every call.
typedef struct ase_file {
    uint8_t data[ASE_FILE_CAPACITY];
    size_t size;
    size_t frame_start;
    size_t chunk_start;
    size_t pixel_size;
} ase_file;

typedef struct ase_header {
    uint16_t width;
    uint16_t height;
    uint16_t depth; // 0 means 32
    uint32_t flags;
    uint8_t transparent_index;
} ase_header;

typedef struct ase_layer {
    const char *name;
    bool is_hidden;
    bool is_background;
    bool is_reference;
    bool is_group;
    bool is_tilemap;
    uint16_t depth;
    uint16_t blend;
    uint8_t transparency; // 255 less the opacity
} ase_layer;

typedef struct ase_cel {
    uint16_t layer;
    pogo_irect area; // a zero size means one pixel
    int16_t z_index;
    uint8_t transparency;
    bool is_raw;
} ase_cel;

// The bits of a tilemap's cells.
#define ASE_FLIP_X 0x80000000U
#define ASE_FLIP_Y 0x40000000U
#define ASE_FLIP_DIAGONAL 0x20000000U

// Writes the header, and starts a frame of 100 ms.
void ase_begin(ase_file *file, ase_header header);
void ase_add_frame(ase_file *file, uint16_t milliseconds);
void ase_add_layer(ase_file *file, ase_layer layer);

// Pixels are numbers: 0xRRGGBBAA, 0xVVAA or an index, by the file's depth.
void ase_add_cel(ase_file *file, ase_cel cel, const uint32_t *pixels);
void ase_add_link(ase_file *file, ase_cel cel, uint16_t frame);
void ase_add_tilemap(ase_file *file, ase_cel cel, const uint32_t *cells);
// With no pixels, it is a link to a tileset in another file.
void ase_add_tileset(ase_file *file, uint16_t tile_size, uint32_t count, const uint32_t *pixels);
void ase_add_palette(ase_file *file, uint32_t first, uint32_t count, const uint32_t *colors);
void ase_add_tag(ase_file *file, const char *name, pogo_clip clip);

// One slice, with a key for each entry. The first gives the name, flags and user data.
void ase_add_slice(ase_file *file, const pogo_sheet_slice *keys, uint32_t count);

// For writing a chunk by hand: start it, then add little-endian numbers to it.
void ase_add_chunk(ase_file *file, uint16_t type);
void ase_put(ase_file *file, size_t size, uint32_t number);

// The file as "hero.aseprite". The table is kept in `entry`.
pogo_files ase_files(const ase_file *file, pogo_embedded_file *entry);
pogo_sheet *ase_try_load(const ase_file *file, pogo_error *error);
pogo_sheet *ase_load(const ase_file *file);

// A sprite that uses every kind of chunk: indexed, 4 by 2, and with three frames.
void ase_write_everything(ase_file *file);

#endif
