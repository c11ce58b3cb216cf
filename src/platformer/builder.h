// What the steps of making a platformer from a level share.
#ifndef POGO_PLATFORMER_BUILDER_H
#define POGO_PLATFORMER_BUILDER_H

#include "meaning/meaning.h"
#include "platformer/platformer.h"

// The terrain so far, on its way to a pogo_grid.
typedef struct pogo__terrain {
    pogo_irect bounds;
    uint16_t *cells;
    pogo__array tiles;  // of pogo_shape: each kind of cell
    pogo__array shapes; // of pogo_shape: what fits no cell
    pogo__array pieces; // of pogo_shape: scratch, for one cell or object
    pogo__array spikes; // of pogo_shape: cells of spikes, until it is known which way they point
    bool has_ground;
} pogo__terrain;

// A cell or an object, with what it means.
typedef struct pogo__part {
    pogo__meaning meaning;
    const pogo_layer *layer;
    const pogo_object *object; // NULL for a cell
    pogo_cell cell;
    const pogo_tile *tile; // its picture, or NULL
    pogo_rect area;        // in tiles; a point has no size
    bool is_bare;          // the level has no art for it
} pogo__part;

typedef struct pogo__builder {
    pogo_platformer *platformer;
    const pogo_level *level;
    const pogo_platformer_options *options;
    pogo__namer namer;
    pogo__terrain terrain;
    pogo__part own_start;   // the likeliest so far; all zero if there is none
    pogo__part given_start; // the same, of those that an override names
    pogo_error *error;
} pogo__builder;

static inline pogo_vec2 pogo__in_tiles(const pogo__builder *builder, pogo_vec2 pixels) {
    const pogo_vec2 tile = builder->platformer->info.tile_size;
    return (pogo_vec2){pixels.x / tile.x, pixels.y / tile.y};
}

static inline pogo_properties pogo__part_properties(const pogo__part *part) {
    if (part->object) {
        return part->object->properties;
    }
    return part->tile ? part->tile->properties : (pogo_properties){0};
}

// Mixes numbers that affect play into the level's hash.
void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size);

// reading.c: the hero as the options and their `reading` give him, and whether they make sense.
pogo_controller *pogo__controller_for(const pogo_platformer_options *options, pogo_error *error);
bool pogo__reading_check_options(const pogo_platformer *platformer,
                                 const pogo_platformer_options *options, pogo_error *error);

// Makes the grid, the start, the things with their locks and routes, and the doubts.
bool pogo__read_level(pogo__builder *builder);

// survey.c: finds every part of the level, and hands each to the terrain or the things.
bool pogo__survey_level(pogo__builder *builder);

// Counts one more use of a name in the findings.
bool pogo__add_finding(pogo__builder *builder, const pogo__meaning *meaning);

// values.c: fail if a property is not the number, or the true or false, that the rules need.
bool pogo__value_check(const pogo_property *property, bool is_switch, pogo_error *error);
bool pogo__part_check_values(const pogo__part *part, bool is_routed, pogo_error *error);

// terrain.c
bool pogo__terrain_begin(pogo__builder *builder);
bool pogo__terrain_add(pogo__builder *builder, const pogo__part *part);
bool pogo__terrain_finish(pogo__builder *builder);
void pogo__terrain_free(pogo__terrain *terrain);

// things.c: adds a thing, or sets the start.
bool pogo__thing_add(pogo__builder *builder, const pogo__part *part);

// start.c: keeps the likeliest of the starts offered, and in the end moves it out of any wall.
void pogo__start_offer(pogo__builder *builder, const pogo__part *part);
bool pogo__start_is_known(const pogo__builder *builder);
bool pogo__start_settle(pogo__builder *builder);

// routes.c: whether an object is told where to move, and making every path once the grid exists.
bool pogo__has_route(const pogo_level *level, const pogo_object *object);
bool pogo__routes_build(pogo__builder *builder);

// locks.c: pairs keys with doors.
bool pogo__locks_build(pogo__builder *builder);

#endif
