// The check of a world, in two levels as in HPA* (Botea, Müller and Schaeffer, 2004).
//
// Below is a graph of the places where he can stand, one copy of a room's for each progress that
// bears on it. A survey of a room adds to it, and is never made twice. Above, a tour of the world
// goes from one arrival in a room to the next, with all his progress, and costs no steps. What a
// tour finds is then stitched together from searches of the real game.
#ifndef POGO_CHECK_WORLD_WORLD_H
#define POGO_CHECK_WORLD_WORLD_H

#include "check/check.h"

enum {
    NONE = -1,
};

// How closely what the scouts have missed is searched for.
typedef enum pogo__depth {
    DEPTH_WAITS,
    DEPTH_FINEST,
    DEPTH_EDGES, // for other flights into a neighbour in which something is lacked
    DEPTH_COUNT,
} pogo__depth;

// What is known of a target from a root, numbered after the depths to which it has been sought.
typedef enum pogo__finding {
    FINDING_SETTLED = DEPTH_COUNT, // it was reached, or cannot be
    FINDING_WALLED_OFF,
} pogo__finding;

// A tile of a room. In flight, it stands for like states there.
typedef struct pogo__spot {
    uint64_t key;
    int32_t room;
    uint32_t tile;
    bool is_standing;
} pogo__spot;

// A spot with the progress that bears on it.
typedef struct pogo__vertex {
    uint64_t key;
    pogo__spot spot;
    int32_t first_edge;
    int32_t sink; // or NONE
    uint32_t mark;
    bool is_surveyed;
    bool can_stay;
    bool leads_on; // out of its room, or to a sink
    bool wins;
    bool is_root; // of a close search
} pogo__vertex;

typedef struct pogo__edge {
    int32_t to; // a vertex, or a crossing
    int32_t next;
    bool is_crossing;
} pogo__edge;

// An arrival in another room. A state follows it; see pogo__sample_of.
typedef struct pogo__crossing {
    _Alignas(max_align_t) int32_t home; // the room that was left
    int32_t opening;                    // the target by which, or NONE
    uint32_t held;
    uint32_t mark;
    bool is_banned; // no route could be stitched through it, or out of a sink
} pogo__crossing;

// What can be reached from a vertex without leaving its room.
typedef struct pogo__reach {
    pogo__array vertices;  // of int32_t
    pogo__array crossings; // of int32_t
    bool wins;
} pogo__reach;

typedef struct pogo__world {
    pogo_check *check;
    pogo_check_model local; // the check's, with `progress_near` for its progress
    pogo__search *search;
    void *healed;   // room for a state
    bool is_mortal; // he may die; this has vertices of its own
    bool records;   // what the surveys reach counts for the report
    bool has_bans;
    int32_t vain_tries;      // legs that more patience did not help
    pogo__tier_id tier_done; // in every room that was searched until it ran dry

    pogo__array gains; // of int32_t: the targets that are items or make progress
    pogo__paged_array vertices;
    pogo__seen vertex_index;
    pogo__paged_array edges;
    int32_t edge_count;
    pogo__paged_array crossings;
    pogo__seen crossing_index;
    pogo__paged_array sinks; // each as a crossing that stays in its room; see sinks.c
    int32_t sink_count;
    uint32_t mark;
    pogo__seen sought;  // the targets of close searches, by root and depth
    pogo__array lacked; // of int32_t: the targets of the next

    struct pogo__tour *main; // from the start
    size_t first_tight;      // of the check's inputs
    pogo__array locks;       // of pogo__lock
    pogo__array shown_locks; // of pogo_soft_lock
} pogo__world;

// A soft-lock, and the way into it.
typedef struct pogo__lock {
    pogo__spot spot;
    pogo__array inputs; // of pogo_input
    int32_t *held;
} pogo__lock;

// graph.c. What fails returns NONE, NULL or false, and the check then no longer goes on.
pogo__world *pogo__world_create(pogo_check *check);
void pogo__world_free(pogo__world *world);
void pogo__world_let_die(pogo__world *world, bool is_mortal);
void *pogo__world_allocate(pogo__world *world, size_t size);
bool pogo__world_push(pogo__world *world, pogo__array *numbers, int32_t number);
void *pogo__world_item(pogo__world *world, pogo__paged_array *array, int32_t index);

// The number of a key in an index, which starts as all zero. A key that it lacks is added.
int32_t pogo__world_number(pogo__world *world, pogo__seen *index, uint64_t key, bool *is_new);
int32_t pogo__world_find(const pogo__seen *index, uint64_t key);

// The head of a key's list, which is NONE for a new key. NULL for want of memory.
int32_t *pogo__world_head(pogo__world *world, pogo__seen *index, pogo__array *heads, uint64_t key);

// Each frees one, and gives its memory back to the budget.
void pogo__world_free_shelf(pogo__world *world, pogo__paged_array *array);
void pogo__world_free_index(pogo__world *world, pogo__seen *index);

pogo__spot pogo__spot_at(int32_t room, uint32_t tile);
pogo__spot pogo__spot_of(const pogo__world *world, const void *state);
uint64_t pogo__vertex_key(const pogo__world *world, uint64_t place_key, pogo__spot spot);
int32_t pogo__vertex_find(pogo__world *world, uint64_t place_key, pogo__spot spot);
int32_t pogo__vertex_of(pogo__world *world, const void *state);
void pogo__edge_add(pogo__world *world, int32_t from, int32_t to, bool is_crossing);
bool pogo__reach_find(pogo__world *world, int32_t vertex, pogo__reach *reach);
void pogo__reach_free(pogo__reach *reach);

// The opening nearest to a spot that leads to a room, or to any if that is NONE. NONE if none does.
int32_t pogo__opening_near(const pogo__world *world, pogo__spot spot, int32_t room);

// Whether he has climbed a room's side to above its sky, where there is nothing to find.
bool pogo__is_astray(const pogo__world *world, const pogo_check_hero *hero);

// Whether he is out of a search of `home`: he stands in another room, or is past its neighbours.
bool pogo__has_left(const pogo__world *world, int32_t home, const pogo_check_hero *hero);

// Bans every crossing between the same two rooms with the same progress.
void pogo__world_ban_like(pogo__world *world, int32_t crossing);
void pogo__world_lift_bans(pogo__world *world);

// The state after a crossing, for one who had the progress of `holder`.
void pogo__cross(const pogo__world *world, void *state, int32_t crossing, const void *holder);
void pogo__carry(const pogo__world *world, void *state, const pogo__crossing *way,
                 const void *holder);

// Makes the world's `healed` a copy of a state, in good health.
void pogo__heal(const pogo__world *world, const void *state);
pogo_check_progress pogo__progress_of(const pogo__world *world, const void *state);
bool pogo__covers(const pogo__world *world, const void *state, const void *other);

static inline bool pogo__is_opening(const pogo_check_target *target) {
    return target->destination && target->destination->room != target->room;
}

static inline pogo__vertex *pogo__vertex_at(const pogo__world *world, int32_t index) {
    return pogo__paged_at(&world->vertices, (uint32_t)index);
}

static inline pogo__edge *pogo__edge_at(const pogo__world *world, int32_t index) {
    return pogo__paged_at(&world->edges, (uint32_t)index);
}

static inline pogo__crossing *pogo__crossing_at(const pogo__world *world, int32_t index) {
    return pogo__paged_at(&world->crossings, (uint32_t)index);
}

static inline void *pogo__sample_of(const pogo__crossing *crossing) {
    return (void *)(crossing + 1);
}

static inline int32_t pogo__number_at(const pogo__array *numbers, size_t index) {
    return ((const int32_t *)numbers->items)[index];
}

static inline bool pogo__holds(const pogo__array *numbers, int32_t number) {
    for (size_t i = 0; i < numbers->count; i++) {
        if (pogo__number_at(numbers, i) == number) {
            return true;
        }
    }
    return false;
}

// survey.c: adds to the graph what the scouts find from a state, whose vertex is given.
void pogo__survey(pogo__world *world, int32_t vertex, const void *state, uint32_t held);

// seek.c: the same for a close search for those of the world's `lacked` that have not been sought
// from the root, which is the state's vertex or one that leads to it and back.
void pogo__survey_closely(pogo__world *world, int32_t root, const void *state, uint32_t held,
                          pogo__depth depth);

bool pogo__has_found(const pogo__world *world, int32_t root, int32_t target, pogo__finding finding);

// sinks.c: after a survey, with the vertex of each of its search's places.
void pogo__sinks_keep(pogo__world *world, const pogo__array *vertices);

// lacks.c: whether the report lists a target, and no route has reached it.
bool pogo__is_missed(const pogo__world *world, int32_t index);

// Whether to reach a target could help him to finish.
bool pogo__bears_on_route(const pogo__world *world, int32_t index);

// verdict.c, locks.c and forgiving.c: the questions.
pogo__search *pogo__world_ask(pogo_check *check);
pogo__search *pogo__locks_ask(pogo_check *check);
pogo__search *pogo__forgiving_ask(pogo_check *check);

// lock_list.c: fills in the report's soft-locks, once its items are in order.
bool pogo__locks_list(pogo_check *check, pogo_error *error);

// verdict.c: whether the world can be finished from a state. Solved means that it was played.
pogo_verdict pogo__world_solve(pogo__world *world, const void *state);

#endif
