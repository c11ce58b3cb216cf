// The inside of a level, for the builder and for drawing.
#ifndef POGO_LEVEL_LEVEL_H
#define POGO_LEVEL_LEVEL_H

#include "level/cells.h"

typedef struct pogo__layer {
    pogo_layer layer; // first, so that a pointer to it is a pointer to the whole
    pogo__cells tiles;
    pogo__cells values;
    bool hides_values; // only its tiles are drawn, even if it has none
} pogo__layer;

// One of the names that a level answers to.
typedef struct pogo__level_key {
    const char *text;
    const pogo_level *level;
} pogo__level_key;

// All that one file gave. Each array holds pointers to things in the arena.
typedef struct pogo__level_file {
    pogo__arena arena;
    const char *path; // that was loaded; a Tiled world's maps have their own
    pogo__array levels;
    pogo__array layers; // level by level
    pogo__array tilesets;
    pogo__array tiles;
    pogo__array images;
    pogo__array enums;
    bool is_text;              // it is Pogo's own format, in which nothing need be guessed
    pogo__array objects_by_id; // and then by level
    pogo__level_key *keys;     // in order of text, and then of level
    size_t key_count;
    bool has_separate_maps; // each numbers its own objects, and none names its neighbours
} pogo__level_file;

// A Tiled map's global id for a tileset's tile 0. Maps that share a tileset may differ in it.
typedef struct pogo__first_gid {
    const pogo_tileset *tileset;
    uint32_t first;
} pogo__first_gid;

struct pogo_level {
    pogo_level_info info; // first, as above
    pogo__level_file *file;
    int32_t first_layer;
    pogo_rect least_bounds; // of an infinite level
    const pogo__first_gid *first_gids;
    size_t first_gid_count;
};

struct pogo__builder {
    pogo__level_file *file;
    const char *path;
    pogo_error *error;
    int32_t world_count;
    size_t cell_count;
    size_t object_count;
    size_t property_count;
};

static inline const pogo__layer *pogo__layer_inside(const pogo_layer *layer) {
    return (const pogo__layer *)layer;
}

// An item of an array of pointers, or NULL if there is no such item.
static inline void *pogo__pointer_at(const pogo__array *array, int64_t index) {
    return index >= 0 && (uint64_t)index < array->count ? ((void **)array->items)[index] : NULL;
}

// A tile's global id in a Tiled map, or its id in an LDtk tileset. -1 if it has none, or is NULL.
int64_t pogo__level_gid(const pogo_level *level, const pogo_tile *tile);

void pogo__level_file_free(pogo__level_file *file);

// Shorter ids come first, so that Tiled's numbers are mostly in order already.
int pogo__compare_ids(const char *a, const char *b);

// Makes each level the neighbour of those that it touches or overlaps.
bool pogo__find_neighbors(struct pogo__builder *builder);

// How many of a tileset's tiles fit along one side of its image.
int32_t pogo__tileset_count_along(const pogo_tileset *tileset, int32_t image_side,
                                  int32_t tile_side);

// Where a tile is in a tileset's image of `image_width`; all zero if no tile fits.
pogo_irect pogo__tileset_source(const pogo_tileset *tileset, int32_t id, int32_t image_width);

// The box that a tile takes in a cell, from the cell's top left.
pogo_rect pogo__tile_box(const pogo_layer *layer, const pogo_tile *tile, uint32_t flip);

// Where a tile's picture goes when it is given `box`: fitted if its tileset asks for that, and
// moved by the tileset's offset.
pogo_rect pogo__tile_fit(const pogo_tile *tile, pogo_rect box);

// The smallest upright rectangle that holds a box given from an object's position.
pogo_rect pogo__object_box_bounds(const pogo_object *object, pogo_rect box);

// Two colours multiplied, as one tint under another.
pogo_color pogo__tint_multiply(pogo_color a, pogo_color b);

#endif
