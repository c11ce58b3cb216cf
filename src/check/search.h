// The search behind a check.
//
// A state in which the hero stands, or has just bounced, is an anchor. From each anchor the search
// plays whole jumps, which covers most of a level cheaply. An anchor that is in focus (see
// focus.h) is then searched again at each finer grain. Coarser work always goes first, so a route
// is tight only where it has to be.
//
// Those states are told apart only roughly in time, and only by the moving things nearest to him.
// So last of all, each moving thing that is in the way becomes the pacer of a search of its own,
// which tries every moment of that thing's round from wherever he could be waiting for it.
#ifndef POGO_CHECK_SEARCH_H
#define POGO_CHECK_SEARCH_H

#include <pogo/check.h>

#include "check/likeness.h"
#include "search/frontier.h"
#include "search/seen.h"

enum {
    AREA_BITS = 2, // the reached area is kept in quarters of a tile
};

// Opening a door changes what can be reached, so each era has maps of its own.
typedef struct pogo__era {
    uint64_t id;
    uint32_t unlocked;
    pogo__visit *visits;
    pogo__need *needs;   // NULL until a fine grain asks
    bool is_stale;       // a target has been reached since `needs` was worked out
    uint64_t refocus_at; // the count of steps before which that is not worth the time
} pogo__era;

// Where a route ends: part or all of a move from a node.
typedef struct pogo__ending {
    uint32_t node;
    uint32_t move;
    uint32_t ticks;
} pogo__ending;

// A place where the hero stood, followed by his whole state there.
typedef struct pogo__stand {
    uint32_t era;
    uint32_t cell;
    uint32_t held;
    uint32_t distance; // to the exit
} pogo__stand;

struct pogo_check {
    pogo_check_report report;
    pogo_check_options options;
    const pogo_platformer *platformer;
    pogo__budget budget;
    pogo__chart chart;
    pogo__focus focus;
    pogo__likeness likeness;
    pogo__moves moves;
    pogo__seen seen;
    pogo__frontier frontier;
    pogo__array eras; // of pogo__era
    pogo_platformer_state *scratch;

    bool is_escaping; // this search only asks whether a safe place can be reached
    bool seeks_area;  // for now, any new ground is worth finding
    bool has_won;
    pogo__ending ending; // the win, or else the closest approach
    uint32_t closest_distance;
    pogo__grain finest;  // the last that left nothing in focus untried
    uint64_t coin_steps; // spent at tight grains once only coins were left to find
    int32_t coins_left;  // not reached, and not walled off
    uint64_t report_at;  // the count of steps at which progress is next told
    bool *things_reached;
    uint8_t *area; // for each quarter tile, whether his middle has been there

    pogo__shelf stands; // kept only when looking for traps
    uint32_t stand_count;
    pogo__array inputs; // of pogo_input: the route
    pogo__array path;   // of pogo_vec2
    pogo__array traps;  // of pogo_vec2
};

// search.c: searches from `start` until it has its answers, or the report's status says why not.
void pogo__search(pogo_check *check, const pogo_platformer_state *start, uint32_t held);

// eras.c. A state's era is NULL if there is no memory for it.
pogo__era *pogo__era_find(pogo_check *check, const pogo_platformer_state *state);
void pogo__eras_reset(pogo_check *check);
void pogo__eras_mark_stale(pogo_check *check);
void pogo__eras_free(pogo_check *check);

// Whether a fine search from `state` could find anything new. Fails only for want of memory.
bool pogo__judge(pogo_check *check, const pogo_platformer_state *state, pogo__prospect *prospect);

// Whether something that is in focus is near `state`, which must have been judged.
bool pogo__is_near_focus(pogo_check *check, const pogo_platformer_state *state);

// pacers.c: notes that the finest search has been where `state` is, with hope of something new.
void pogo__note_attempt(pogo_check *check, const pogo_platformer_state *state);

// Whether the moment in a moving thing's round could matter to what can be reached from `state`,
// which has been judged to have this prospect.
bool pogo__is_pacer_for(pogo_check *check, const pogo_thing *mover,
                        const pogo_platformer_state *state, pogo__prospect prospect);

// route.c: fills in the report's route from the search that has just ended.
bool pogo__route_build(pogo_check *check, pogo_error *error);

// traps.c
bool pogo__stand_keep(pogo_check *check, pogo__stand stand, const pogo_platformer_state *state);
bool pogo__traps_find(pogo_check *check, pogo_error *error);

// Where a point is in `area`, or the nearest place.
static inline size_t pogo__area_index(const pogo__chart *chart, pogo_fixed x, pogo_fixed y) {
    const pogo_irect all = chart->cells;
    const int32_t shift = POGO_FIXED_BITS - AREA_BITS;
    const int32_t parts = 1 << AREA_BITS;
    const int32_t column = pogo__within((x >> shift) - all.x * parts, all.width * parts);
    const int32_t row = pogo__within((y >> shift) - all.y * parts, all.height * parts);
    return (size_t)row * (size_t)(all.width * parts) + (size_t)column;
}

#endif
