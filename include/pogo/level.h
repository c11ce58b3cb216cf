// One model for every kind of level: Tiled maps and worlds, LDtk projects and text. To load one
// see pogo/load.h, and to draw it, pogo/level_art.h.
//
// A level never changes once loaded. Its content is read through the const structs below, which
// live as long as it does. Lengths are in pixels with y down, from the level's own origin. No
// string is NULL: a missing one is "".
#ifndef POGO_LEVEL_H
#define POGO_LEVEL_H

#include <pogo/animation.h>
#include <pogo/property.h>
#include <pogo/rect.h>

POGO_BEGIN_C

typedef struct pogo_level pogo_level;

// A picture that the level uses. It is only named: pogo/level_art.h loads it.
typedef struct pogo_level_image {
    int32_t index;        // among the file's images
    const char *path;     // ready for a loader, with the same pogo_files; "" if `data` is set
    const char *named_by; // the file, and line if known, that asks for it
    int32_t width;        // as the editor last saw it; 0 if it did not say
    int32_t height;
    pogo_color color_key; // pixels of this colour are transparent; all zero means none
    const uint8_t *data;  // an image file's bytes, where the level embeds them
    size_t size;
} pogo_level_image;

typedef struct pogo_tags {
    const char *const *items;
    int32_t count;
} pogo_tags;

typedef struct pogo_tile {
    int32_t id;    // in its tileset, as the editor shows it; -1 if it is off the tileset's grid
    int32_t index; // among all the file's tiles, from 0 and with no gaps
    const struct pogo_tileset *tileset;
    const pogo_level_image *image; // NULL if it has no picture
    pogo_irect source;             // its pixels in the image
    const char *class_name;
    pogo_tags tags;
    pogo_properties properties;
    const struct pogo_object *shapes; // for collisions, placed from the tile's top left
    int32_t shape_count;
    const pogo_clip *animation; // NULL, or a loop whose frames are for pogo_level_tile
} pogo_tile;

typedef struct pogo_tileset {
    const char *name;
    const char *class_name;
    const char *path;   // of the file that defines it
    int32_t tile_width; // in a collection of images, the largest
    int32_t tile_height;
    pogo_vec2 offset;              // moves its tiles when they are drawn
    pogo_vec2 object_pivot;        // the `pivot` of Tiled objects that show its tiles
    bool fits_cell;                // its tiles are drawn at the size of a layer's cells
    bool keeps_aspect;             // a tile that is resized is fitted and centred, not stretched
    const pogo_level_image *image; // NULL for a collection of images
    int32_t margin;                // before the image's first tile
    int32_t spacing;               // between its tiles
    bool follows_image;     // if the image has been resized, its tiles are drawn from a new grid
    const pogo_tile *tiles; // in order of id, which may have gaps
    int32_t tile_count;
    pogo_tags tags;
    pogo_properties properties;
} pogo_tileset;

typedef struct pogo_enum_value {
    const char *name;
    const pogo_tile *tile; // its icon, or NULL
    pogo_color color;      // all zero if there is none
} pogo_enum_value;

// An enum of an LDtk or Tiled project. A property that holds one has its name in `type_name`, and a
// value's in `text`.
typedef struct pogo_enum {
    const char *name;
    pogo_tags tags;
    const pogo_enum_value *values; // in the editor's order
    int32_t value_count;
} pogo_enum;

typedef enum pogo_object_shape {
    POGO_OBJECT_RECTANGLE, // also every LDtk entity, and every tile object
    POGO_OBJECT_ELLIPSE,
    POGO_OBJECT_CAPSULE,
    POGO_OBJECT_POINT,
    POGO_OBJECT_POLYGON,
    POGO_OBJECT_POLYLINE,
    POGO_OBJECT_TEXT,
} pogo_object_shape;

// What a text object says, and how.
typedef struct pogo_object_text {
    const char *text;
    const char *font;
    float size; // in pixels
    pogo_color color;
    pogo_vec2 align; // within the object's box: 0 is left or top, and 1 is right or bottom
    bool wrap;
    bool bold;
    bool italic;
    bool underline;
    bool strikeout;
} pogo_object_text;

// A Tiled object, an LDtk entity or a tile's collision shape.
typedef struct pogo_object {
    const char *id; // outlives edits: LDtk's iid, or Tiled's number, which is unique in its map
    const char *name;
    const char *class_name; // Tiled's class or type, or else its tile's; LDtk's identifier
    pogo_tags tags;
    pogo_properties properties;     // its own, over its template's, its tile's and its class's
    const struct pogo_layer *layer; // NULL for a collision shape
    pogo_object_shape shape;
    pogo_vec2 position; // of its pivot, with the layer's offset; see pogo_object_bounds
    pogo_vec2 size;
    pogo_vec2 pivot;         // a fraction of the size; 0, 1 is the bottom left
    float rotation;          // radians clockwise about `position`
    const pogo_vec2 *points; // of a polygon or polyline; see pogo_object_to_level
    int32_t point_count;
    const pogo_object_text *text; // NULL unless its shape is text
    const pogo_tile *tile;        // its picture, or NULL
    pogo_rect picture;            // where that goes, from `position` and before rotation
    pogo_irect picture_center; // of a nine-patch: the part of the tile that grows; zero means all
    bool picture_repeats;      // that part is repeated, not stretched
    uint32_t flip;             // the picture's pogo_flip bits: 1 is x, 2 is y, 4 is diagonal
    pogo_color color;          // that the editor marks it with; all zero if there is none
    float opacity;
    bool visible;
} pogo_object;

typedef enum pogo_layer_kind {
    POGO_LAYER_TILES,
    POGO_LAYER_VALUES, // LDtk's IntGrid: a number in each cell, and perhaps tiles that show it
    POGO_LAYER_OBJECTS,
    POGO_LAYER_IMAGE,
    POGO_LAYER_GROUP, // holds nothing itself; the layers after it name it as their parent
} pogo_layer_kind;

// What a number in a layer of values stands for.
typedef struct pogo_layer_value {
    int32_t value;
    const char *name;
    const char *group; // the name of the LDtk group that it is in
    pogo_color color;
} pogo_layer_value;

// `visible`, `opacity`, `tint`, `offset` and `parallax` already include those of its groups.
typedef struct pogo_layer {
    int32_t index; // in its level, from the bottom
    pogo_layer_kind kind;
    const char *name;
    const char *class_name;
    pogo_properties properties;
    const struct pogo_layer *parent; // its group, or NULL
    bool visible;
    float opacity;
    pogo_color tint;
    pogo_vec2 offset;
    pogo_vec2 parallax;        // 1 moves with the world, and 0 stays with the camera
    bool scales_with_parallax; // it is drawn `parallax.x` times its size, as if further off

    int32_t cell_width;
    int32_t cell_height;
    pogo_irect extent;              // the smallest area of cells that holds its tiles and values
    int32_t tile_count;             // how many tiles are placed
    int32_t value_count;            // how many cells hold a value other than 0
    const pogo_layer_value *legend; // what the values stand for
    int32_t legend_count;

    const pogo_object *objects; // in the file's order
    int32_t object_count;
    bool sorts_by_y; // lower objects are drawn over higher ones

    const pogo_level_image *image; // an image layer's, or NULL; its top left is at `offset`
    pogo_irect image_source;       // the part shown; zero means all
    pogo_vec2 image_size;          // zero means the size of that part
    bool repeats_x;
    bool repeats_y;
    pogo_rect repeat_bounds; // where in the level the repeats end; zero means nowhere

    const pogo_level *level; // that it is in
} pogo_layer;

// Something in a cell: a placed tile, or a value.
typedef struct pogo_cell {
    int32_t x; // in cells
    int32_t y;
    int32_t value;         // 0 for a tile
    const pogo_tile *tile; // NULL for a value
    uint32_t flip;         // pogo_flip bits: 1 is x, 2 is y, 4 is diagonal
    pogo_vec2 offset;      // pixels from the tile's usual place
    float opacity;
} pogo_cell;

typedef struct pogo_level_neighbor {
    const pogo_level *level;
    const char *direction; // n, s, e, w, ne, nw, se, sw; < or > for depth; o for an overlap
} pogo_level_neighbor;

typedef struct pogo_level_info {
    int32_t index;    // among the file's levels
    const char *name; // LDtk's identifier, or else the file's name without folder and extension
    const char *id;   // outlives edits: LDtk's iid, or a map's path from its Tiled world's folder
    const char *class_name;
    const char *path;   // of the file that was loaded or, in a Tiled world, of the map
    const char *world;  // the name of the world that it is in
    pogo_vec2 position; // of its origin in that world
    int32_t depth;      // its storey in that world
    const pogo_level_neighbor *neighbors;
    int32_t neighbor_count;

    pogo_rect bounds; // the map's rectangle or, if it is infinite, all that it holds
    bool infinite;
    int32_t cell_width; // the main grid; a layer may have its own
    int32_t cell_height;
    pogo_color background;     // all zero if there is none
    pogo_vec2 parallax_origin; // with the view centred here, parallax moves nothing
    bool draws_leftward;       // the order of tiles in a row, and of rows
    bool draws_upward;
    pogo_properties properties;
    int32_t layer_count;

    // What all the file's levels share.
    int32_t level_count;
    int32_t tileset_count;
    int32_t tile_count;
    int32_t image_count;
    int32_t enum_count;
    int32_t world_count; // 0 for a lone map or a text level

    int32_t world_index; // levels with the same one share the coordinates of `position`
} pogo_level_info;

// Reads a text level of `size` bytes. `path` names it, in messages too; no file is opened.
POGO_API pogo_level *pogo_level_create_from_text(const char *text, size_t size, const char *path,
                                                 pogo_error *error);

// Frees a level, and with it the other levels of its file.
POGO_API void pogo_level_free(pogo_level *level);

// What the level is, and how much it holds.
POGO_API const pogo_level_info *pogo_level_describe(const pogo_level *level);

// A level of the same file, by number, or by name, "world/name" or id. NULL if there is none.
POGO_API const pogo_level *pogo_level_sibling(const pogo_level *level, int32_t index);
POGO_API const pogo_level *pogo_level_find_sibling(const pogo_level *level, const char *name);

// A layer by number, or the lowest with a name. NULL if there is none.
POGO_API const pogo_layer *pogo_level_layer(const pogo_level *level, int32_t index);
POGO_API const pogo_layer *pogo_level_find_layer(const pogo_level *level, const char *name);

// One of the file's tilesets, tiles or images by number. NULL if there is none.
POGO_API const pogo_tileset *pogo_level_tileset(const pogo_level *level, int32_t index);
POGO_API const pogo_tile *pogo_level_tile(const pogo_level *level, int32_t index);
POGO_API const pogo_level_image *pogo_level_image_at(const pogo_level *level, int32_t index);

// One of the file's enums, by number or by name. NULL if there is none.
POGO_API const pogo_enum *pogo_level_enum(const pogo_level *level, int32_t index);
POGO_API const pogo_enum *pogo_level_find_enum(const pogo_level *level, const char *name);

// The value with this name. NULL if there is none, or `type` is NULL.
POGO_API const pogo_enum_value *pogo_enum_find_value(const pogo_enum *type, const char *name);

// The level's first object with this name or, failing that, this class. NULL if there is none.
POGO_API const pogo_object *pogo_level_find_object(const pogo_level *level, const char *name);

// The object with this id: in `level` or, in an LDtk project, in any other. Its level is
// `layer->level`. NULL if there is none.
POGO_API const pogo_object *pogo_level_find_id(const pogo_level *level, const char *id);

// The tile with this id, or NULL.
POGO_API const pogo_tile *pogo_tileset_find_tile(const pogo_tileset *tileset, int32_t id);

// The smallest upright rectangle that holds the object, whatever its shape, pivot and rotation.
POGO_API pogo_rect pogo_object_bounds(const pogo_object *object);

// Where a point given from the object's position, such as one of its `points`, is in the level.
POGO_API pogo_vec2 pogo_object_to_level(const pogo_object *object, pogo_vec2 point);

// The value in a cell, or 0.
POGO_API int32_t pogo_layer_value_at(const pogo_layer *layer, int32_t x, int32_t y);

// What a value stands for, or NULL.
POGO_API const pogo_layer_value *pogo_layer_find_value(const pogo_layer *layer, int32_t value);

// The top tile in a cell. Its `tile` is NULL if there is none.
POGO_API pogo_cell pogo_layer_tile_at(const pogo_layer *layer, int32_t x, int32_t y);

// The pixels that a cell's tile covers, with its own size and every offset; for a value, the cell.
POGO_API pogo_rect pogo_layer_cell_bounds(const pogo_layer *layer, const pogo_cell *cell);

// A walk over what a layer's cells hold. Use the functions, not the fields.
typedef struct pogo_cell_walk {
    const void *cells;
    pogo_irect area;
    int32_t run;
    int32_t next;
    int32_t end;
} pogo_cell_walk;

// Starts a walk over the tiles or values in an area of cells; `layer->extent` is all of them. It
// goes row by row, and up each stack of tiles. Empty space costs nothing, however wide.
POGO_API pogo_cell_walk pogo_layer_walk_tiles(const pogo_layer *layer, pogo_irect area);
POGO_API pogo_cell_walk pogo_layer_walk_values(const pogo_layer *layer, pogo_irect area);

// Fills in the next cell, or returns false at the end.
POGO_API bool pogo_cell_walk_next(pogo_cell_walk *walk, pogo_cell *cell);

POGO_END_C

#endif
