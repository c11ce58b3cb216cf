// Writes a generated level as a Tiled map, painted with the kit's art.
//
// All that goes into the XML is Pogo's own ASCII, and no part of the map's path, so nothing needs
// escaping.
#ifndef POGO_KIT_EXPORT_EXPORT_H
#define POGO_KIT_EXPORT_EXPORT_H

#include <pogo/files.h>

#include "generate/draft.h"

// Text that grows. After a failure it ignores the rest, so only the end needs a check.
typedef struct pogo__document {
    pogo__array text;
    pogo_error *error;
    bool has_failed;
} pogo__document;

void pogo__document_add(pogo__document *document, const char *format, ...) POGO_PRINTF(2, 3);
void pogo__document_add_base64(pogo__document *document, pogo_bytes bytes);

// The map's tile layers, from the back.
typedef enum pogo__paint_layer {
    PAINT_BACKGROUND,
    PAINT_DECORATION,
    PAINT_TERRAIN,
} pogo__paint_layer;

enum {
    NO_TILE = -1,
    TERRAIN_TILE_COUNT = 72,
    FIRST_TERRAIN_GID = 1,
    FIRST_THING_GID = FIRST_TERRAIN_GID + TERRAIN_TILE_COUNT,
};

// What a layer shows in a cell, with y up, as Tiled numbers it.
uint32_t pogo__export_gid_at(const pogo__draft *draft, pogo__paint_layer layer, int32_t x,
                             int32_t y);

// The id in the things' tileset of an object's picture.
int32_t pogo__export_tile_of(const pogo_object *object);

// The tilesets. The terrain's names `image_name`, and the things' holds its own pictures.
void pogo__export_terrain_tileset(pogo__document *document, const char *image_name);
void pogo__export_things_tileset(pogo__document *document);

void pogo__export_map(pogo__document *document, const pogo_generated *generated,
                      const char *terrain_name, const char *things_name);

#endif
