// Walks a level's cells and objects, saying what each means.
#ifndef POGO_MEANING_PARTS_H
#define POGO_MEANING_PARTS_H

#include "meaning/meaning.h"

// A cell or an object, with what it means.
typedef struct pogo__part {
    pogo__meaning meaning;
    const pogo_layer *layer;
    const pogo_object *object; // NULL for a cell
    pogo_cell cell;
    const pogo_tile *tile;     // its picture, or NULL
    struct pogo__group *group; // see census.h; NULL until it is looked up
    pogo_rect pixels;
    pogo_rect area; // in tiles; a point has no size
    bool is_routed; // it is told where to move
    bool is_bare;   // the level has no art for it
} pogo__part;

static inline pogo_properties pogo__part_properties(const pogo__part *part) {
    if (part->object) {
        return part->object->properties;
    }
    return part->tile ? part->tile->properties : (pogo_properties){0};
}

static inline bool pogo__is_terrain(pogo_role role) {
    return role == POGO_ROLE_SOLID || role == POGO_ROLE_ONE_WAY || role == POGO_ROLE_LADDER ||
           role == POGO_ROLE_HAZARD;
}

static inline bool pogo__moves_with_world(const pogo_layer *layer) {
    return layer->parallax.x == 1 && layer->parallax.y == 1;
}

// What a part is called, apart from its layer: its class, name, tag or value's name. "" if nothing.
// `source`, which may be NULL, gets which of these it is.
const char *pogo__part_label(const pogo__part *part, const char **source);

// The name of the picture that is a tile's alone, without its folder or extension; else no words.
pogo__words pogo__picture_words(const pogo__part *part);

// Whether a layer has a cell, or an object that is no picture, in an area of pixels.
bool pogo__layer_covers(const pogo_layer *layer, pogo_rect area);

// Calls `visit`, which may be NULL, for each part from the lowest layer up, until it fails.
bool pogo__walk_parts(pogo__namer *namer, const pogo_level *level,
                      bool (*visit)(pogo__part *part, void *user), void *user, pogo_error *error);

#endif
