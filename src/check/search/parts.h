// What the files of the search share.
#ifndef POGO_CHECK_SEARCH_PARTS_H
#define POGO_CHECK_SEARCH_PARTS_H

#include <pogo/hash.h>

#include "check/search/search.h"

enum {
    CELL_BITS = 1, // see POGO_CHECK_TILE_CELLS
    MOST_SIGHTINGS = 256,
};

// What came of one move.
typedef struct pogo__child {
    pogo__ending ending;
    uint32_t held;
    pogo_check_hero hero;
    pogo_check_progress progress;
    uint64_t region_key;
    uint64_t key;       // at the tier of the move
    uint64_t scout_key; // if he is at rest
    bool has_won;
    bool is_at_rest;
    bool has_stayed; // he stood throughout, or bounced on the spot
    const void *state;
} pogo__child;

typedef struct pogo__sighting {
    int32_t target;
    pogo__ending ending;
} pogo__sighting;

// The expansion of one state. A worker fills it in, reading the search but changing only its area.
typedef struct pogo__job {
    pogo__entry *entry;
    pogo__tier_id tier;
    const void *bound; // if not NULL, a flight that it rules out is not played to its end
    pogo_check_hero hero;
    char *states; // room for one for each move

    pogo__child children[MAX_MOVES]; // those that are worth a look
    int32_t child_count;
    pogo__sighting sightings[MOST_SIGHTINGS]; // of targets that had not been reached
    int32_t sighting_count;
    pogo__ending closest;
    uint32_t closest_distance;
    uint64_t steps;
    bool has_skipped_moves;
} pogo__job;

static inline pogo__region *pogo__region_at(const pogo__search *search, int32_t index) {
    return (pogo__region *)search->regions.items + index;
}

static inline size_t pogo__state_stride(const pogo_check_model *model) {
    const size_t alignment = _Alignof(max_align_t);
    return (model->sim->state_size + alignment - 1) / alignment * alignment;
}

// Returns false, for the caller to pass on.
static inline bool pogo__search_lacks_memory(pogo__search *search) {
    search->status = SEARCH_MEMORY_LIMIT;
    return false;
}

static inline bool pogo__is_spent(const pogo_check_model *model, const void *state,
                                  int32_t target) {
    return model->is_spent && model->is_spent(state, target, model->user);
}

// expand.c
void pogo__expand(const pogo__search *search, pogo__job *job);

// Fills in the progress and the keys of a child whose state, hero and `held` are set.
void pogo__child_identify(const pogo__search *search, pogo__child *child, pogo__tier_id tier);

// The key under which a tier keeps a state.
uint64_t pogo__key_at(const pogo__search *search, pogo__tier_id tier, const void *state,
                      uint64_t region_key, uint32_t held);

// merge.c: takes in what a job found; and the state that the search starts from.
void pogo__merge(pogo__search *search, const pogo__job *job);
void pogo__merge_start(pogo__search *search, const pogo__child *start);
void pogo__merge_child(pogo__search *search, const pogo__job *job, const pogo__child *child);

// deferred.c, for an aim with a rating: whether a child may be merged now.
bool pogo__admits(pogo__search *search, const pogo__job *job, const pogo__child *child);

// Merges the best that was put off, and returns true, if that is better than to work on `tier`.
bool pogo__deferred_take(pogo__search *search, pogo__tier_id tier);
void pogo__deferred_reset(pogo__search *search);

// open.c: puts a copy of an entry on a tier's open list, unless the bound rules it out.
void pogo__open_push(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry);

// Takes the best entry that is still worth expanding, and returns false if there is none.
bool pogo__open_pop(pogo__search *search, pogo__tier_id tier, pogo__entry *entry);

// Makes a node of a state that `ending` leads to, unless its key is closed or a limit is met.
bool pogo__close(pogo__search *search, uint64_t key, pogo__ending ending, uint32_t *node);

// Gives an entry to another tier, unless that has had one like it.
void pogo__offer(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry);

// rooms.c. Each returns NULL or -1 for want of memory, and sets the status.
void *pogo__search_allocate(pogo__search *search, size_t size);
void *pogo__search_append(pogo__search *search, pogo__array *array, size_t item_size);
int32_t pogo__region_find(pogo__search *search, const pogo__child *child);

// The number of `key` in an index, which is its count if the key has just been added.
int32_t pogo__index_find(pogo__search *search, pogo__seen *index, uint64_t key);

// guide.c: fills in a room's `costs` and `to_exit`.
void pogo__guide_survey(pogo__search *search, int32_t room);
void pogo__guide_count_hops(const pogo__search *search, const bool *wanted, uint32_t *hops);

// The distance from each tile of a region to what is wanted.
void pogo__guide_measure(pogo__search *search, const pogo__region *region, uint32_t *distances);

// memos.c: a region's distances, and its answer from the bound. NULL for want of memory.
const uint32_t *pogo__guide_of(pogo__search *search, int32_t index);
const void *pogo__bound_of(pogo__search *search, int32_t index, bool is_timed);
void pogo__memos_forget(pogo__search *search);

// That answer if it is kept now, or NULL. It lasts until another is worked out.
const void *pogo__bound_at_hand(pogo__search *search, int32_t index, bool is_timed);

#endif
