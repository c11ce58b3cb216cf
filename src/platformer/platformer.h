// The inside of a platformer, shared by its builder, its step and the level checker.
#ifndef POGO_PLATFORMER_PLATFORMER_H
#define POGO_PLATFORMER_PLATFORMER_H

#include <pogo/path.h>
#include <pogo/platformer.h>

#include "core/memory.h"

enum {
    STATE_WORD_BITS = 32,
    NO_VALUE = -1,
    MAX_SOLIDS_IN_REACH = 64,
    // Every round trip is whole beats, so that neighbouring things come round together soon.
    BEAT_TICKS = POGO_TICK_RATE / 2,
};

// What the rules know of a thing. The public pogo_thing points back here; see pogo__rules_of.
typedef struct pogo__thing_rules {
    pogo_box box;         // where it touches or blocks the hero, before its path moves it
    pogo_box range;       // holds that box wherever its path takes it
    pogo_path *path;      // NULL if it stays still
    uint32_t phase;       // added to the clock, along the path
    uint32_t shape_flags; // how it blocks
    int32_t value_word;   // where in the state a custom thing's value is, or NO_VALUE
    float bounce_height;  // of a spring
    bool is_stompable;
    bool is_cramped; // a checkpoint at which the hero does not fit
} pogo__thing_rules;

// The things that could touch a hero who is in each square of a coarse grid.
typedef struct pogo__nearby {
    pogo_irect squares;
    uint32_t *starts; // into `things`, for each square; then for a list of all; then the end
    int32_t *things;
    pogo_fixed margin; // how near counts as near
} pogo__nearby;

typedef struct pogo__thing_list {
    const int32_t *indices;
    size_t count;
} pogo__thing_list;

struct pogo_platformer {
    pogo_platformer_info info;
    pogo_sim sim;
    pogo_grid *grid;
    pogo_controller *controller;
    pogo_fixed bottom;            // below this the hero has fallen out
    const pogo_thing_kind *kinds; // the game's own, then the stock ones
    size_t kind_count;
    size_t own_kind_count;
    const char *no_exit;     // what to say if the level has none
    pogo__array things;      // of pogo_thing
    pogo__array thing_rules; // of pogo__thing_rules, one for each thing
    pogo__array steppers;    // of int32_t: the things whose kind has a `step`
    pogo__array findings;    // of pogo_role_finding
    pogo__nearby nearby;
    pogo__arena texts;
};

static inline const pogo__thing_rules *pogo__rules_of(const pogo_thing *thing) {
    return thing->rules;
}

// After the pogo_platformer_state come a bit for each thing that is gone, then the custom values.
static inline const uint32_t *pogo__state_words(const pogo_platformer_state *state) {
    return (const uint32_t *)(state + 1);
}

static inline bool pogo__is_gone(const pogo_platformer_state *state, int32_t index) {
    const uint32_t bit = (uint32_t)index;
    return pogo__state_words(state)[bit / STATE_WORD_BITS] >> bit % STATE_WORD_BITS & 1;
}

// Where a thing's box is at a time, and how far it just moved.
static inline pogo_solid pogo__thing_at(const pogo__thing_rules *rules, uint32_t clock) {
    if (!rules->path) {
        return (pogo_solid){.box = rules->box, .flags = rules->shape_flags};
    }
    return pogo_path_solid(rules->path, rules->box, rules->shape_flags, clock + rules->phase);
}

// Where the hero stands when he is put at a start or a checkpoint.
static inline pogo_vec2 pogo__feet_in(pogo_rect area) {
    return (pogo_vec2){area.x + area.width / 2, area.y + area.height};
}

static inline pogo_box pogo__box_grow(pogo_box box, pogo_fixed margin) {
    return (pogo_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

// Indexes the things that `is_wanted` accepts, or all of them if that is NULL.
bool pogo__nearby_build(pogo__nearby *nearby, const pogo_platformer *platformer, pogo_fixed margin,
                        bool (*is_wanted)(const pogo_thing *thing), pogo_error *error);
void pogo__nearby_free(pogo__nearby *nearby);

// The margin that holds everything that the hero could meet in one tick.
pogo_fixed pogo__tick_reach(const pogo_controller *controller);

// Every thing within the margin of `body`, and perhaps more, in order of index.
pogo__thing_list pogo__nearby_find(const pogo__nearby *nearby, const pogo_body *body);

// Adds to an array of int32_t.
bool pogo__add_index(pogo__array *indices, int32_t index, pogo_error *error);

// Puts the level's file, and its name if the file has several, before the error's message.
void pogo__name_level_in(pogo_error *error, const pogo_level *level);

// The functions of the pogo_sim.
void pogo__platformer_init(void *state, const pogo_setup *setup, const void *context);
void pogo__platformer_step(void *state, const pogo_tick *tick);
pogo_outcome pogo__platformer_outcome(const void *state, const void *context);
int64_t pogo__platformer_score(const void *state, const void *context);

// Lets the things in `near` act on a hero who has just moved from `before`.
void pogo__touch_things(pogo_platformer_state *state, pogo__thing_list near, pogo_box before,
                        const pogo_tick *tick);

#endif
