// The parts of the Tiled reader. Each reports failure through its node; see tiled/node.h.
#ifndef POGO_FORMATS_TILED_PARTS_H
#define POGO_FORMATS_TILED_PARTS_H

#include <pogo/format.h>

#include "formats/tiled/node.h"
#include "formats/tiled/types.h"

enum {
    TILED_MAX_NESTING = 32,     // of groups, of properties, and of templates
    TILED_MAX_LINKED = 4096,    // tileset and template files
    TILED_MAX_MAPS = 1 << 16,   // in a world
    TILED_MAX_PIXELS = 1 << 29, // a map's distance from its world's origin
};

// A tileset, and what the maps that share it have asked of it.
typedef struct pogo__tiled_tileset {
    const pogo_tileset *tileset;
    const pogo_tile *blank; // stands in for the tiles that it no longer has
    // The tiles that its image has gained since it was saved, once an id has called for them.
    bool is_measured;
    pogo_tileset gained;
} pogo__tiled_tileset;

// Reads the classes and enums of the project that is nearest to the file at `route`, which is as
// `root`'s file would write it. Returns whether there is a project.
bool pogo__tiled_read_project(pogo__node root, const char *route);

// Fills in a level, and adds its layers.
void pogo__tiled_read_map(pogo__node root, pogo_level_info *info);

// Adds a level for each map of a world.
void pogo__tiled_read_world(pogo__node root);

// The tilesets that a map's or a template's global tile ids refer to. All zero is none.
typedef struct pogo__gids {
    struct gid_range *ranges; // in order of their first id
    size_t count;
    size_t recent; // the range that was last used
} pogo__gids;

// Reads the tilesets that a map or template lists.
pogo__gids pogo__gids_read(pogo__node holder);

// Tells a map's level the first global id of each of its tilesets.
void pogo__gids_keep(const pogo__gids *gids, pogo__node root, pogo_level_info *info);

// The tile that a global id shows, with its flip bits in `flip`. NULL for none, or on failure.
const pogo_tile *pogo__gids_find(pogo__gids *gids, pogo__node at, uint32_t gid, uint32_t *flip);

// Turns global ids into the builder's words, in place.
void pogo__gids_to_words(pogo__gids *gids, pogo__node at, uint32_t *ids, size_t count);

// What `read` makes of the root of the file that `node` names in its field `key`. Each file is read
// only once.
const void *pogo__tiled_follow(pogo__node node, const char *key, pogo_format format,
                               const void *(*read)(pogo__node root));

// Each returns its result as pogo__tiled_follow wants it: a pogo__tiled_tileset, and a
// pogo_object.
const void *pogo__tiled_read_tileset(pogo__node node);
const void *pogo__tiled_read_template(pogo__node root);

// The image of a tileset, tile or image layer; NULL if it has none. With `needs_size`, the image's
// file is opened if the node does not give its size.
const pogo_level_image *pogo__tiled_read_image(pogo__node holder, bool needs_size);

// The objects of an object layer, or of a tile's collision group.
const pogo_object *pogo__tiled_read_objects(pogo__node group, pogo__gids *gids, int32_t *count);

// Sizes a tile object and places its picture, and lets an object inherit from its tile and class.
void pogo__tiled_finish_object(pogo__node node, pogo_object *object);

// The class of anything but a layer. Tiled 1.9 alone calls it "class" and not "type".
const char *pogo__tiled_read_class(pogo__node node, const char *fallback);

// Those that `holder` sets itself.
pogo_properties pogo__tiled_read_properties(pogo__node holder);

// The properties in a list of nodes that each have a name, a type and a value called `value_key`.
pogo_properties pogo__tiled_read_members(pogo__node_list list, const char *value_key);

// `own`, and the defaults of the project's class of that name and use, if there is one.
pogo_properties pogo__tiled_add_defaults(pogo__node node, pogo_properties own,
                                         const char *class_name, pogo__tiled_use use);

// Properties as JSON had them before Tiled 1.2: an object of values, and one of their types.
pogo_properties pogo__tiled_read_old_properties(pogo__node values, pogo__node types);

// `own`, and those of `inherited` that it does not override.
pogo_properties pogo__tiled_merge_properties(pogo__node node, pogo_properties own,
                                             pogo_properties inherited);

// Fills a tile layer.
void pogo__tiled_read_cells(pogo__node node, pogo__gids *gids, pogo_layer *layer);

// Decodes base64 into a new block; release it with free(). NULL on failure.
uint8_t *pogo__tiled_decode_base64(pogo__node node, pogo__span text, size_t *size);

#endif
