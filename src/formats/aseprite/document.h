// An Aseprite file, taken apart. Cels stay packed, in the file's own bytes, until they are drawn.
#ifndef POGO_FORMATS_ASEPRITE_DOCUMENT_H
#define POGO_FORMATS_ASEPRITE_DOCUMENT_H

#include <pogo/files.h>
#include <pogo/image.h>

#include "core/memory.h"
#include "formats/aseprite/blend.h"
#include "formats/aseprite/cursor.h"

enum {
    ASE_MAX_GROUP_DEPTH = 64,
    ASE_MAX_TILESETS = 1 << 10,
    ASE_MAX_WORK = 1 << 29, // pixels unpacked and blended, over all frames
    ASE_PALETTE_SIZE = 256,
};

// Each is its own size in bytes.
typedef enum pogo__ase_depth {
    ASE_INDEXED = 1,
    ASE_GRAYSCALE = 2,
    ASE_RGBA = 4,
} pogo__ase_depth;

typedef struct pogo__ase_tileset {
    uint32_t id;
    uint32_t count;
    int32_t width; // of a tile
    int32_t height;
    uint8_t *pixels; // the tiles in one column; NULL if they are in another file
} pogo__ase_tileset;

typedef struct pogo__ase_layer {
    pogo__span name;
    int32_t parent;  // or -1
    int32_t depth;   // how many groups hold it
    int32_t end;     // the index after its last member
    int32_t tileset; // an index, or -1 unless it is a tilemap
    pogo__ase_blend blend;
    uint8_t opacity;
    bool is_group;
    bool is_background;
    bool is_visible; // with its groups
} pogo__ase_layer;

// Which bits of a tilemap's cell mean what.
typedef struct pogo__ase_tile_bits {
    size_t size; // of a cell, in bytes
    uint32_t id;
    uint32_t flip_x;
    uint32_t flip_y;
    uint32_t flip_diagonal;
} pogo__ase_tile_bits;

// What linked cels share.
typedef struct pogo__ase_picture {
    int32_t width; // in pixels or, for a tilemap, in tiles
    int32_t height;
    pogo__ase_cursor data;
    bool is_packed;
    pogo__ase_tile_bits bits;
} pogo__ase_picture;

typedef struct pogo__ase_cel {
    int32_t layer;
    int32_t x;
    int32_t y;
    int32_t z_index;
    uint8_t opacity;
    const pogo__ase_picture *picture;
} pogo__ase_cel;

typedef struct pogo__ase_frame {
    size_t first_cel; // its cels are together, in order of layer
    size_t cel_count;
    int32_t milliseconds;
    const pogo_color *palette;
} pogo__ase_frame;

// A chunk that has no bearing on the pixels.
typedef struct pogo__ase_note {
    uint16_t type;
    pogo__ase_cursor data;
} pogo__ase_note;

enum {
    ASE_CHUNK_PALETTE_8_BIT = 0x0004,
    ASE_CHUNK_PALETTE_6_BIT = 0x0011,
    ASE_CHUNK_LAYER = 0x2004,
    ASE_CHUNK_CEL = 0x2005,
    ASE_CHUNK_TAGS = 0x2018,
    ASE_CHUNK_PALETTE = 0x2019,
    ASE_CHUNK_USER_DATA = 0x2020,
    ASE_CHUNK_SLICE = 0x2022,
    ASE_CHUNK_TILESET = 0x2023,
};

typedef struct pogo__ase_document {
    const char *path;
    pogo_error *error;
    int32_t width;
    int32_t height;
    pogo__ase_depth depth;
    uint8_t transparent_index;
    bool has_layer_opacity;
    bool composes_groups; // each group is flattened by itself, then blended as one layer
    int32_t visible_groups;
    bool has_new_palette;
    pogo_color *new_colors; // the last frame's palette, if that frame changed it
    int64_t tileset_pixels;
    pogo__arena arena;
    pogo__array frames;   // pogo__ase_frame
    pogo__array layers;   // pogo__ase_layer
    pogo__array cels;     // pogo__ase_cel, of the visible layers
    pogo__array tilesets; // pogo__ase_tileset
    pogo__array notes;    // pogo__ase_note: tags, slices and the slices' user data
} pogo__ase_document;

void pogo__ase_free(pogo__ase_document *document);

// Puts the file and offset before the error. Returns false.
bool pogo__ase_blame(const pogo__ase_document *document, size_t offset);

// Gives the last frame the cels added since it began. False if two are on one layer.
bool pogo__ase_end_frame(pogo__ase_document *document, pogo__ase_frame *frame);

// NULL if the layer is empty in that frame.
const pogo__ase_cel *pogo__ase_find_cel(const pogo__ase_document *document, size_t frame,
                                        int32_t layer);

#endif
