// How a reader makes levels. It adds the parts, fills in their public fields, and finishes.
//
// Each part starts with its defaults ("" for strings, visible, opaque, white, parallax 1), never
// moves, and belongs to the builder. Counts and indexes are the builder's to set. A call that fails
// returns false or NULL and sets the builder's error; the reader then only has to discard.
#ifndef POGO_LEVEL_BUILDER_H
#define POGO_LEVEL_BUILDER_H

#include <pogo/level.h>

#include "core/text.h"

// Each is for one file, with all that it refers to.
enum {
    LEVEL_MAX_CELLS = 1 << 26,
    LEVEL_MAX_TILES = 1 << 20,
    LEVEL_MAX_LAYERS = 1 << 18,
    LEVEL_MAX_OBJECTS = 1 << 20,
    LEVEL_MAX_PROPERTIES = 1 << 22,
    LEVEL_MAX_NEIGHBORS = 1 << 20,                         // of those that are found by place
    LEVEL_MAX_CELL_SIDE = 1 << 15,                         // in pixels
    LEVEL_MAX_COORDINATE = 1000 * 1000 * 1000 + (1 << 26), // cells from the origin
};

// The bits of pogo_flip, which is declared in a part of Pogo that this one may not use.
enum {
    LEVEL_FLIP_X = 1,
    LEVEL_FLIP_Y = 2,
    LEVEL_FLIP_DIAGONAL = 4,
    LEVEL_FLIP_BITS = 3,
};

typedef struct pogo__builder pogo__builder;

// `error` is kept for every later call.
pogo__builder *pogo__builder_create(const char *path, pogo_error *error);

// Frees the builder and all that it made. Accepts NULL.
void pogo__builder_discard(pogo__builder *builder);

// Resolves groups, indexes the cells, and returns the level called `name`, or the first if that is
// NULL. An unknown name is an error that lists the right ones. The builder is gone either way.
pogo_level *pogo__builder_finish(pogo__builder *builder, const char *name);

// Zeroed memory, and a copy of some text, that last as long as the level.
void *pogo__builder_allocate(pogo__builder *builder, size_t count, size_t size);
const char *pogo__builder_text(pogo__builder *builder, pogo__span text);

// Arrays of `count` items with their defaults, for the reader to fill in and attach.
pogo_property *pogo__builder_properties(pogo__builder *builder, size_t count);
pogo_object *pogo__builder_objects(pogo__builder *builder, size_t count);

// A copy of a path without its folders and extension.
const char *pogo__builder_stem(pogo__builder *builder, const char *path);

// Starts a level, named after the file. The layers added from here on are its own.
pogo_level_info *pogo__builder_add_level(pogo__builder *builder);

// Starts a world. The levels added from here on are in it.
void pogo__builder_add_world(pogo__builder *builder);

// Says that the levels come from files that know nothing of each other. Their objects' ids are then
// their own, and finishing finds their neighbours by place.
void pogo__builder_separate_maps(pogo__builder *builder);

// Makes an infinite level's bounds hold `area`, however little is in it.
void pogo__builder_reserve_bounds(pogo_level_info *info, pogo_rect area);

// The level that an info belongs to, for `neighbors`.
const pogo_level *pogo__builder_level_of(const pogo_level_info *info);

// Adds a layer over the earlier ones, with the level's cell size. Give it its own offset, opacity
// and so on, and its objects their own positions: finishing adds in what they inherit.
pogo_layer *pogo__builder_add_layer(pogo__builder *builder, pogo_layer_kind kind);

// Keeps a layer of values from being drawn in their colours where it has no tiles.
void pogo__builder_hide_values(pogo_layer *layer);

// `path` is already resolved. Both strings are copied.
pogo_level_image *pogo__builder_add_image(pogo__builder *builder, const char *path,
                                          const char *named_by);

pogo_tileset *pogo__builder_add_tileset(pogo__builder *builder);
pogo_enum *pogo__builder_add_enum(pogo__builder *builder);

// Gives a tileset its `count` tiles, numbered from 0 and showing its image. Ids may be changed, so
// long as they still rise.
pogo_tile *pogo__builder_add_tiles(pogo__builder *builder, pogo_tileset *tileset, size_t count);

// Adds a tile that shows any part of a tileset's image and is not among its `tiles`.
pogo_tile *pogo__builder_cut_tile(pogo__builder *builder, const pogo_tileset *tileset,
                                  pogo_irect source);

// What a cell holds to show a tile.
static inline uint32_t pogo__tile_word(const pogo_tile *tile, uint32_t flip) {
    return (uint32_t)(tile->index + 1) << LEVEL_FLIP_BITS | flip;
}

// Checks that `area` is within the limits and would still fit, before a reader allocates for it.
bool pogo__builder_check_area(pogo__builder *builder, pogo_irect area);

// Sets an area of cells, row by row; 0 is empty. The words are values in a layer of values, and
// otherwise come from pogo__tile_word. Areas may come in any order, and must not overlap.
bool pogo__builder_set_cells(pogo__builder *builder, pogo_layer *layer, pogo_irect area,
                             const uint32_t *words);

// Fails if areas of a layer's tiles overlap. Finishing would too, but cannot tell the place.
bool pogo__builder_check_overlap(pogo__builder *builder, pogo_layer *layer);

typedef struct pogo__placed_tile {
    const pogo_tile *tile;
    int32_t x; // its top left in pixels, without the layer's offset
    int32_t y;
    uint32_t flip;
    float opacity;
} pogo__placed_tile;

// Puts a tile anywhere, over those placed before, in the cell that holds its middle. The layer's
// cell size must be set. Not for a layer whose tiles come from pogo__builder_set_cells.
bool pogo__builder_place_tile(pogo__builder *builder, pogo_layer *layer,
                              const pogo__placed_tile *placed);

#endif
