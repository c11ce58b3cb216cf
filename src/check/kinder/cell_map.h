// A map of a room as the kinder game has it: cells for the hero's feet, with all that could ever
// hold him up or throw him there. An altitude is in tiles, and is minus y.
#ifndef POGO_CHECK_KINDER_CELL_MAP_H
#define POGO_CHECK_KINDER_CELL_MAP_H

#include "platformer/platformer.h"

#define NO_ALTITUDE (-1e9f)

typedef struct pogo__map_cell {
    // The highest altitude in it from which he could do each thing, or NO_ALTITUDE.
    float footing;   // stand, and so jump
    float wall_jump; // jump without standing
    float bounce;
    float bounce_height;

    uint32_t locks;         // of a door that fills it
    const pogo_thing *gate; // a switch's door or a breakable block that does; or NULL
    bool is_closed;         // he cannot be anywhere in it alive
    bool is_unsteady;       // what happens in it depends on the moment
    bool is_lent_speed;     // by a platform, to a jump from it
    bool is_slick;          // something may shift him across it, so that costs him nothing
} pogo__map_cell;

typedef struct pogo__cell_map {
    pogo_irect bounds;
    int32_t width; // in cells
    int32_t height;
    pogo__map_cell *cells;
    uint64_t settings_hash; // of the hero that it was made for
    pogo_vec2 hero_size;

    pogo_fixed lent_across; // the most that any platform lends a jump, a tick
    pogo_fixed lent_up;
    float highest_bounce;
    float actor_bounces; // the most that one flight could get off actors
    bool has_lift;
    pogo_kind_force force; // the greatest of all that is in the room

    // For the search of the kinder game.
    uint32_t *queue;
    bool *is_queued;
} pogo__cell_map;

// The cells from `left` to `right` and `top` to `bottom`, each included.
typedef struct pogo__cell_span {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} pogo__cell_span;

struct pogo__stock_model;

// Makes the map of the room in play, unless it was last made for the same hero.
bool pogo__cell_map_prepare(pogo__cell_map *map, const struct pogo__stock_model *stock,
                            const pogo_platformer_state *state);
void pogo__cell_map_free(pogo__cell_map *map);

// The cells that his feet may be in while he touches `box`.
pogo__cell_span pogo__cell_map_touching(const pogo__cell_map *map, pogo_box box);

#endif
