// The parts of the Tiled reader. Each reports failure through its node; see tiled/node.h.
#ifndef POGO_FORMATS_TILED_PARTS_H
#define POGO_FORMATS_TILED_PARTS_H

#include <pogo/format.h>

#include "formats/tiled/node.h"

enum {
    TILED_MAX_NESTING = 32,  // of groups, of properties, and of templates
    TILED_MAX_LINKED = 4096, // tileset and template files
};

// The tilesets that a map's or a template's global tile ids refer to. All zero is none.
typedef struct pogo__gids {
    struct gid_range *ranges; // in order of their first id
    size_t count;
    size_t recent; // the range that was last used
} pogo__gids;

// Reads the tilesets that a map or template lists.
pogo__gids pogo__gids_read(pogo__node holder);

// The tile that a global id shows, with its flip bits in `flip`. NULL for none, or on failure.
const pogo_tile *pogo__gids_find(pogo__gids *gids, pogo__node at, uint32_t gid, uint32_t *flip);

// Turns global ids into the builder's words, in place.
void pogo__gids_to_words(pogo__gids *gids, pogo__node at, uint32_t *ids, size_t count);

// What `read` makes of the root of the file that `node` names in its field `key`. Each file is read
// only once.
const void *pogo__tiled_follow(pogo__node node, const char *key, pogo_format format,
                               const void *(*read)(pogo__node root));

// Each returns its result as pogo__tiled_follow wants it: a pogo_tileset, and a pogo_object.
const void *pogo__tiled_read_tileset(pogo__node node);
const void *pogo__tiled_read_template(pogo__node root);

// The image of a tileset, tile or image layer; NULL if it has none. With `needs_size`, the image's
// file is opened if the node does not give its size.
const pogo_level_image *pogo__tiled_read_image(pogo__node holder, bool needs_size);

// The objects of an object layer, or of a tile's collision group.
const pogo_object *pogo__tiled_read_objects(pogo__node group, pogo__gids *gids, int32_t *count);

// Sizes a tile object and places its picture, and lets it inherit from its tile.
void pogo__tiled_finish_object(pogo__node node, pogo_object *object);

// The class of anything but a layer. Tiled 1.9 alone calls it "class" and not "type".
const char *pogo__tiled_read_class(pogo__node node, const char *fallback);

pogo_properties pogo__tiled_read_properties(pogo__node holder);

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
