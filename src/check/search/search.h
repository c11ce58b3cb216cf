// A search of a game's states, which knows the game only through a pogo_check_model.
//
// It is best-first, with an open list for each tier of resolution and one closed set, after
// Multi-Resolution A* (Du, Islam and Likhachev, 2020). The tiers meet at the states in which the
// hero stands. Start it from any state, aim it, and run it; it can then be aimed at something else,
// and keeps the ground that it has covered.
#ifndef POGO_CHECK_SEARCH_SEARCH_H
#define POGO_CHECK_SEARCH_SEARCH_H

#include <stdatomic.h>

#include "check/search/moves.h"
#include "os/workers.h"
#include "search/frontier.h"
#include "search/seen.h"

enum {
    AREA_BITS = 2, // the reached area is kept in quarters of a tile
    NO_PLACE = -1,
    DOORWAY = 4,          // tiles across, at most
    HEADINGS = 3,         // left, neither and right
    NEEDLESS = INT32_MAX, // the rating of a move that he can do without
};

// What the searches of one check share, and count against its limits.
typedef struct pogo__resources {
    pogo__budget budget;
    pogo__workers *workers;
    uint32_t states;
    uint32_t max_states;
    uint64_t steps;
    uint64_t effort; // the steps, and other work at its worth in steps
} pogo__resources;

// Where a route ends: some ticks of a move from a node. With POGO_NO_STATE, it has no ticks.
typedef struct pogo__ending {
    uint32_t node;
    uint32_t ticks;
    pogo__move move;
    pogo__tier_id tier;
} pogo__ending;

typedef enum pogo__goal {
    GOAL_WIN,    // the wanted targets only guide it
    GOAL_ANY,    // of the wanted targets
    GOAL_ALL,    // of them
    GOAL_GROUND, // everywhere that he can stand
} pogo__goal;

struct pogo__search;

// Has a search seek the route whose worst move is rated best; see deferred.c.
typedef struct pogo__rating {
    // Rates the route to `ending`, from tick `since` on. Negative for want of memory.
    int32_t (*rate)(const struct pogo__search *search, pogo__ending ending, uint32_t since,
                    bool wins, void *user);
    void *user;
    int32_t ample;  // a move rated this highly is as good as any
    int32_t needed; // one rated lower is the last resort
} pogo__rating;

// A state that a move has led to.
typedef struct pogo__arrival {
    const void *state;
    const pogo_check_hero *hero;
    uint32_t held;
    bool has_won;
    int32_t rank;
    uint64_t place_key;
    int32_t from; // the place where he last stood, if places are kept
} pogo__arrival;

typedef enum pogo__ruling {
    RULING_GO_ON,
    RULING_KNOWN, // its place is noted, but nothing is tried from there
    RULING_DROP,
    RULING_ARRIVED, // the search succeeds, with this as its `win`
} pogo__ruling;

typedef struct pogo__aim {
    pogo__rating rating; // optional
    pogo__goal goal;
    const bool *wanted; // for each target; it is copied. NULL means the exits.
    pogo__tier_id last_tier;
    uint64_t patience; // the effort that it may spend without finding anything new; 0 for any
    bool is_one_room;  // only the ways out of the first room that are wanted are headed for
    bool allows_deaths;
    bool is_sketch; // scouts try a tile once for each heading, not for each way of being there
    // Optional. Whether to stand in this tile with this progress is as good as a win.
    bool (*is_safe)(uint64_t place_key, void *user);
    // Optional. Asked of each state in which he is at rest.
    pogo__ruling (*judge)(const pogo__arrival *arrival, void *user);
    void *user;
} pogo__aim;

typedef enum pogo__search_status {
    SEARCH_RUNNING,
    SEARCH_SUCCEEDED,
    SEARCH_EXHAUSTED, // no state is left, up to the aim's last tier
    SEARCH_GAVE_UP,   // its patience ran out
    SEARCH_STATE_LIMIT,
    SEARCH_MEMORY_LIMIT,
} pogo__search_status;

// A state that is kept whole. The game's bytes follow it; see pogo__state_of.
typedef struct pogo__entry {
    _Alignas(max_align_t) uint32_t node;
    uint32_t ticks;      // from the start
    uint32_t rest_ticks; // those of the last entry on its route in which he is at rest
    uint32_t held;
    int32_t region;
    int32_t place;           // where he last stood, if places are kept
    int32_t anchor;          // which one it is, or -1
    pogo__tier_id next_tier; // of an anchor: the first that has yet to expand it
    bool is_at_rest;         // he stands, or has just bounced
} pogo__entry;

// A tile in which he has stood, with one progress.
typedef struct pogo__place {
    uint64_t key; // the same in any search
    int32_t region;
    uint32_t tile;
    int32_t anchor; // a state in which he can stay there, or -1
    bool wins;      // a move from it does
} pogo__place;

typedef struct pogo__place_edge {
    int32_t from;
    int32_t to;
} pogo__place_edge;

// One room with one progress.
typedef struct pogo__region {
    uint64_t key;
    int32_t room;
    int32_t rank;
    bool *has_stood;  // see pogo_check_question
    uint32_t version; // rises when `has_stood` grows
    void *sample;     // a state in it
} pogo__region;

// Which region has scouted a tile.
typedef struct pogo__claim {
    int32_t region;                             // plus one, or 0
    bool has_stood;                             // in any region
    bool is_sketched[TIER_JUMPS + 1][HEADINGS]; // by each tier of scouts, in that region
} pogo__claim;

// The maps of a room, made when he first enters it.
typedef struct pogo__room_maps {
    pogo_irect bounds;
    size_t tile_count;
    int32_t first_target;
    int32_t target_count;
    uint32_t *costs;     // of crossing each tile; NULL until the maps are made
    uint32_t *to_exit;   // from each tile
    pogo__claim *claims; // for each tile
    atomic_bool *area;   // for each quarter tile, whether his middle has been there
} pogo__room_maps;

// Something worked out for a region, which stays usable as the search goes on, if ever less exact.
typedef struct pogo__memo {
    void *data;
    size_t size;
    int32_t region; // plus one, or 0
    uint64_t version;
    uint64_t fresh_until; // the effort before which it is not worth working out again
} pogo__memo;

typedef enum pogo__memo_kind {
    MEMO_GUIDE,
    MEMO_BOUND,
    MEMO_TIMED_BOUND,
    MEMO_KINDS,
} pogo__memo_kind;

enum {
    MEMO_SLOTS = 64,
};

typedef struct pogo__search {
    const pogo_check_model *model;
    pogo__resources *resources;
    pogo__search_status status;

    // What it has found since it started.
    bool has_won;
    pogo__ending win;
    pogo__ending closest; // to an exit
    uint32_t closest_distance;
    bool *is_reached;          // for each target...
    pogo__ending *arrivals;    // ...and how
    pogo__paged_array anchors; // of pogo__entry: a state for each tile and way of standing in it
    int32_t anchor_count;
    bool has_tried_timing;
    bool has_skipped_moves;

    bool keeps_places;  // set it before starting, for these:
    pogo__array places; // of pogo__place
    pogo__array edges;  // of pogo__place_edge

    // The rest is its own.
    pogo__aim aim;
    bool *wanted;
    int32_t wanted_count;
    uint32_t wanted_version;
    uint64_t round; // of aiming; the finer tiers start afresh in each

    pogo__seen closed;
    pogo__paged_array node_moves; // of pogo__move, for each node
    pogo__frontier open[TIER_COUNT];
    uint64_t spent[TIER_COUNT]; // the effort of each since anything new was found
    uint64_t allowance;
    int32_t best_rank;       // of any region
    pogo__entry *spare;      // room for one
    pogo__frontier deferred; // the moves that were rated less than ample...
    int32_t last_rating;     // ...and the rating of the last that went on
    pogo_check_hero last_landing;

    pogo__array regions; // of pogo__region
    pogo__seen region_index;
    pogo__seen place_index;
    pogo__seen edge_index;
    pogo__room_maps *rooms;
    uint32_t *exit_hops; // for each room, how many others lie on the way to an exit
    uint32_t *hops;      // and to a wanted target
    uint64_t hops_version;
    pogo__memo memos[MEMO_KINDS][MEMO_SLOTS];
    pogo__memo scratch;
    bool *exits; // for each target, whether it is one

    struct pogo__job *jobs;
    int32_t job_capacity;
} pogo__search;

static inline bool pogo__is_doorway(pogo_rect opening) {
    return opening.width <= DOORWAY && opening.height <= DOORWAY;
}

// Whether he stands, or could jump off the wall that he is sliding down.
static inline bool pogo__has_a_hold(const pogo_check_hero *hero) {
    return hero->is_standing || (hero->can_take_off && hero->body.velocity_y >= 0 &&
                                 hero->body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT));
}

static inline void *pogo__state_of(const pogo__entry *entry) {
    return (void *)(entry + 1);
}

// NULL for want of memory. `model` and `resources` must outlive it.
pogo__search *pogo__search_create(const pogo_check_model *model, pogo__resources *resources);
void pogo__search_free(pogo__search *search);

// Forgets all but the reached area, and starts from `state`, in which `held` were down.
void pogo__search_start(pogo__search *search, const void *state, uint32_t held);

// Sets what to look for, which must be done after starting.
void pogo__search_aim(pogo__search *search, const pogo__aim *aim);

// Searches until the status changes, or the resources' `effort` reaches `until`.
pogo__search_status pogo__search_run(pogo__search *search, uint64_t until);

// The finest tier up to which nothing is left to try.
pogo__tier_id pogo__search_finest_done(const pogo__search *search);

// Whether the model's bound shows that no wanted target can be reached from `state`. If memory runs
// out it returns false, and the status says so.
bool pogo__search_refutes(pogo__search *search, const void *state, const bool *wanted,
                          bool walls_only);

// trace.c: adds to an array of pogo_input those that lead from the start, where `held` were down,
// to `ending`. `first_tight`, if not NULL, gets the index of the first tight one, or SIZE_MAX.
bool pogo__search_trace(const pogo__search *search, pogo__ending ending, uint32_t held,
                        pogo__array *inputs, size_t *first_tight, pogo_error *error);

// memos.c: whether the bound leaves any hope of new ground or a wanted target in the first room.
bool pogo__search_has_hope(pogo__search *search);

// merge.c: the key of the place that a state is in.
uint64_t pogo__search_place_key(const pogo__search *search, const void *state);

// guide.c: the wall or shut door, if any, that is next on the way from `state` to an exit.
bool pogo__search_find_blocker(const pogo__search *search, const void *state, pogo_vec2 *tile);

// rooms.c: whether his middle has been anywhere in `box`.
bool pogo__search_has_covered(const pogo__search *search, int32_t room, pogo_box box);

static inline int32_t pogo__within(int32_t value, int32_t count) {
    if (value < 0) {
        return 0;
    }
    return value < count ? value : count - 1;
}

// The index of the cell that holds a point, or of the nearest, where a tile is 2^bits cells wide.
static inline size_t pogo__cell_index(pogo_irect bounds, int32_t bits, pogo_fixed x, pogo_fixed y) {
    const int32_t shift = POGO_FIXED_BITS - bits;
    const int32_t parts = 1 << bits;
    const int32_t column = pogo__within((x >> shift) - bounds.x * parts, bounds.width * parts);
    const int32_t row = pogo__within((y >> shift) - bounds.y * parts, bounds.height * parts);
    return (size_t)row * (size_t)(bounds.width * parts) + (size_t)column;
}

// The same for the point just above the middle of a body's feet.
static inline size_t pogo__cell_of_feet(pogo_irect bounds, int32_t bits, pogo_box body) {
    return pogo__cell_index(bounds, bits, body.left / 2 + body.right / 2, body.bottom - 1);
}

static inline pogo_vec2 pogo__tile_at(pogo_irect bounds, size_t index) {
    const int32_t row = (int32_t)(index / (size_t)bounds.width);
    const int32_t column = (int32_t)(index % (size_t)bounds.width);
    return (pogo_vec2){(float)(bounds.x + column), (float)(bounds.y + row)};
}

#endif
