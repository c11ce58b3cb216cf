// A search of a world from one state, by way of the graph; and playing what it finds.
#ifndef POGO_CHECK_WORLD_TOUR_H
#define POGO_CHECK_WORLD_TOUR_H

#include "check/world/world.h"

// An arrival in a room, with all his progress.
typedef struct pogo__visit {
    int32_t parent;
    int32_t crossing; // from there; NONE at the start
    int32_t holding;  // which progress
    int32_t vertex;
    int32_t next_here; // the visit to the same spot that was expanded before it
    bool is_covered;   // by another to the same spot, with at least as much
} pogo__visit;

// A target that was neither reached from a visit, nor ruled out.
typedef struct pogo__doubt {
    int32_t visit;
    int32_t target;
} pogo__doubt;

typedef struct pogo__tour_options {
    const void *state;
    uint32_t held;
    // It tries every set of items, the least first, and does not stop at a win and searches no
    // closer than DEPTH_WAITS.
    bool is_exhaustive;
    // Optional. Whether to be at a spot in such a state is as good as a win.
    bool (*is_safe)(pogo__spot spot, const void *state, void *user);
    void *user;
} pogo__tour_options;

typedef struct pogo__tour {
    pogo__world *world;
    pogo__tour_options options;
    int32_t win;           // the visit from which he does, or NONE
    bool is_cut_short;     // there were too many visits to make
    pogo__array unsettled; // of pogo__doubt
    bool is_exploring;     // set it to go on after a win, while the report lacks anything

    pogo__paged_array visits;
    pogo__seen visit_index;
    pogo__paged_array holdings; // a state for each; the first is the start
    pogo__seen holding_index;
    pogo__seen spot_index;
    pogo__array last_here; // of int32_t: for each spot, the visit last expanded
    pogo__frontier open;
    pogo__array shallow[DEPTH_COUNT]; // of int32_t: visits that have yet to be searched so closely
    pogo__array passes;               // see lacks.c
    int32_t *last_pass;               // for each target
    bool *is_room_done;               // some visit to it lacks only what is walled off
    int32_t first_missed;             // no target before this is
    pogo__seen item_sets;             // see novelty.c
    pogo__seen novelties;
    bool has_skipped_sets;
    pogo__reach reach;
    void *state; // room for two
    void *next;
} pogo__tour;

// NULL if the check no longer goes on. The start is copied.
pogo__tour *pogo__tour_create(pogo__world *world, const pogo__tour_options *options);
void pogo__tour_free(pogo__tour *tour);

// Expands one visit and returns it; NONE if there is none left.
int32_t pogo__tour_step(pogo__tour *tour);

// Runs it to the end. No route means that every room that he can get to was settled.
pogo_verdict pogo__tour_run(pogo__tour *tour);

// Whether some room, item or coin has yet to be reached.
bool pogo__tour_misses_anything(pogo__tour *tour);

// Tells the report of the rooms in which a way on may have been missed.
void pogo__tour_tell_doubts(const pogo__tour *tour);

// novelty.c: whether a visit has some gain that no earlier one to its spot had.
bool pogo__tour_is_novel(pogo__tour *tour, int32_t visit);

// lacks.c: notes the openings by which he came to a visit.
void pogo__tour_note_passes(pogo__tour *tour, int32_t visit);

// Fills in the world's `lacked`, and the tour's `reach`. Returns whether there is any.
bool pogo__tour_find_lacks(pogo__tour *tour, int32_t visit, pogo__depth depth);

// Fills in the state of a visit, and returns the actions that are held in it.
uint32_t pogo__visit_state(const pogo__tour *tour, int32_t visit, void *state);

static inline pogo__visit *pogo__visit_at(const pogo__tour *tour, int32_t index) {
    return pogo__paged_at(&tour->visits, (uint32_t)index);
}

static inline const void *pogo__holding_of(const pogo__tour *tour, int32_t visit) {
    return pogo__paged_at(&tour->holdings, (uint32_t)pogo__visit_at(tour, visit)->holding);
}

static inline pogo__spot pogo__visit_spot(const pogo__tour *tour, int32_t visit) {
    return pogo__vertex_at(tour->world, pogo__visit_at(tour, visit)->vertex)->spot;
}

// stitch.c. A run of the real game, which is made longer one leg at a time.
typedef struct pogo__walk {
    pogo__world *world;
    void *state;
    uint32_t held;
    pogo__array inputs; // of pogo_input
    size_t first_tight;
    bool is_exact; // he may take nothing that was not planned
    int32_t lapse; // the first crossing that he made with less than was planned, or NONE

    // For a forgiving route. A leg with less than is wanted has its crossing banned.
    int32_t wanted_window;  // 0 if any will do
    int32_t window_to_beat; // the walk stops short of a leg with no more than this
    int32_t window;         // the least so far
} pogo__walk;

typedef enum pogo__leg_end {
    LEG_TO_LIKE, // the spot and the progress of a state
    LEG_TO_VERTEX,
    LEG_TO_MARKED, // any vertex that is marked
    LEG_TO_ITEM,
    LEG_TO_WIN,
    LEG_TO_CLOSEST,
} pogo__leg_end;

typedef struct pogo__leg {
    pogo__leg_end end;
    const void *like;
    // Optional. If he cannot keep all that this state has, what `like` has gained on it will do.
    const void *before;
    int32_t vertex;
    int32_t item;
    const pogo__array *marks; // of bool, for each vertex up to some
    bool is_patient;
} pogo__leg;

// Free it whether or not this succeeds.
bool pogo__walk_begin(pogo__walk *walk, pogo__world *world, const void *state, uint32_t held);
void pogo__walk_free(pogo__walk *walk);

// Each returns false if no way was found. The second starts where the tour did, and bans the
// crossing that stopped it.
bool pogo__walk_leg(pogo__walk *walk, pogo__leg leg);
bool pogo__walk_tour(pogo__walk *walk, const pogo__tour *tour, int32_t visit);
bool pogo__walk_to_win(pogo__walk *walk, const pogo__tour *tour);

#endif
