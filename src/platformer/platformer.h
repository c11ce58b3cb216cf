// The inside of a platformer, shared by its builder, its step and the level checker.
#ifndef POGO_PLATFORMER_PLATFORMER_H
#define POGO_PLATFORMER_PLATFORMER_H

#include <pogo/actor.h>
#include <pogo/path.h>

#include "core/memory.h"
#include "physics/fixed.h"

enum {
    STATE_WORD_BITS = 32,
    NO_VALUE = -1,
    MAX_SOLIDS_IN_REACH = 64,
    // Every round trip is whole beats, so that neighbouring things come round together soon.
    BEAT_TICKS = POGO_TICK_RATE / 2,
    // What blocks is never overlapped, so standing against it counts as touching.
    CONTACT_MARGIN = POGO_FIXED_ONE / 64,
};

// What the rules know of a thing. The public pogo_thing points back here; see pogo__rules_of.
typedef struct pogo__thing_rules {
    pogo_box box;         // where it touches or blocks the hero, before its path moves it
    pogo_box range;       // holds that box wherever its path takes it
    pogo_path *path;      // NULL if it stays still
    uint32_t phase;       // added to the clock, along the path
    uint32_t shape_flags; // how it blocks
    uint32_t gone_bit;    // which bit of the state's words says that it is gone
    int32_t value_word;   // which of them is a custom thing's value, or NO_VALUE
    uint32_t value_bit;   // if not 0, the bit that is its value instead
    float bounce_height;  // of a spring
    bool is_stompable;
    bool is_cramped;            // a checkpoint at which the hero does not fit
    const pogo_thing *original; // of a copy that stands just past the room's edge; or NULL
} pogo__thing_rules;

// The things that could touch a hero who is in each square of a coarse grid.
typedef struct pogo__nearby {
    pogo_irect squares;
    uint32_t *starts; // into `things`, for each square; then for a list of all; then the end
    int32_t *things;
    pogo_vec2 size;    // of the largest body that may ask
    pogo_fixed margin; // how near counts as near
} pogo__nearby;

typedef struct pogo__thing_list {
    const int32_t *indices;
    size_t count;
} pogo__thing_list;

enum {
    EDGE_TILES = 4, // how far into its neighbours a room sees
};

// A room that lies beside another, as that one sees it.
typedef struct pogo__neighbor {
    int32_t room;
    pogo_box box;
    pogo_fixed origin_x; // where its own 0,0 is
    pogo_fixed origin_y;
} pogo__neighbor;

// Where the parts of a state are; see layout.c. A part that the game does not need is at 0.
typedef struct pogo__layout {
    uint32_t room_words;  // so many of the words start afresh in each room
    uint32_t visited_bit; // the first of one for each room
    size_t extras;        // these are in bytes
    size_t data;
    size_t actors;
    size_t outfit; // from here on, the bytes are not hashed
    size_t scratch;
    size_t size;
    size_t actor_size; // with its data
} pogo__layout;

// What the rules have worked out of a kind.
typedef struct pogo__kind_rules {
    pogo_thing stand_in; // the origin of its spawned actors
    pogo__thing_rules stand_in_rules;
    pogo_fixed gravity; // a tick
    pogo_box hit_box;   // empty for the body
    pogo_box hurt_box;
} pogo__kind_rules;

// What the rooms of a game share.
typedef struct pogo__game {
    pogo_platformer *rooms;
    int32_t room_count;
    int32_t start_room;
    pogo_thing_kind *kinds; // the game's own, then the stock ones
    size_t kind_count;
    pogo__kind_rules *kind_rules;
    pogo_controller *controller;
    pogo_platformer_hooks hooks;
    pogo__layout layout;
    int32_t max_actors;
    pogo_fixed actor_overhang; // no hit or hurt box is further than this outside its body
    pogo_vec2 largest_hero;    // of all that pick-ups can make him
    pogo_fixed tick_reach;     // the same, of pogo__tick_reach
    uint32_t used_actions;     // of dash and fire, those that he has or can pick up
    pogo__arena arena;
} pogo__game;

// One room.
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

    pogo__game *game;
    pogo_box box;           // its rectangle
    pogo__array neighbors;  // of pogo__neighbor
    pogo_grid *hero_grid;   // `grid`, with the edges of the neighbours in place of walls
    pogo__nearby obstacles; // the things that block or affect an actor
    bool has_obstacles;
    bool has_areas; // some thing's kind has an `affect`
};

static inline const pogo__thing_rules *pogo__rules_of(const pogo_thing *thing) {
    return thing->rules;
}

// The kind of a thing of POGO_ROLE_CUSTOM; otherwise NULL.
static inline const pogo_thing_kind *pogo__kind_of(const pogo_platformer *room,
                                                   const pogo_thing *thing) {
    return thing->role == POGO_ROLE_CUSTOM ? &room->kinds[thing->kind] : NULL;
}

// Whether, once gone, it is gone when its room is entered again or the game is continued.
static inline bool pogo__stays_gone(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    return kind ? kind->stays_gone
                : thing->role == POGO_ROLE_COIN || thing->role == POGO_ROLE_KEY ||
                      thing->role == POGO_ROLE_DOOR;
}

// After the pogo_platformer_state come words that say what has become of each thing.
static inline const uint32_t *pogo__state_words(const pogo_platformer_state *state) {
    return (const uint32_t *)(state + 1);
}

static inline bool pogo__state_bit(const pogo_platformer_state *state, uint32_t bit) {
    return pogo__state_words(state)[bit / STATE_WORD_BITS] >> bit % STATE_WORD_BITS & 1;
}

static inline void pogo__state_set_bit(pogo_platformer_state *state, uint32_t bit) {
    ((uint32_t *)(state + 1))[bit / STATE_WORD_BITS] |= UINT32_C(1) << bit % STATE_WORD_BITS;
}

static inline bool pogo__is_gone(const pogo_platformer_state *state, const pogo_thing *thing) {
    return pogo__state_bit(state, pogo__rules_of(thing)->gone_bit);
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

typedef bool pogo__thing_filter(const pogo_platformer *room, const pogo_thing *thing);

// Whether it may block or affect a body.
bool pogo__is_obstacle(const pogo_platformer *room, const pogo_thing *thing);

// Indexes the things that `is_wanted` accepts, or all of them if that is NULL.
bool pogo__nearby_build(pogo__nearby *nearby, const pogo_platformer *platformer, pogo_fixed margin,
                        pogo__thing_filter *is_wanted, pogo_error *error);
void pogo__nearby_free(pogo__nearby *nearby);

// The margin that holds everything that the hero could meet in one tick.
pogo_fixed pogo__tick_reach(const pogo_controller *controller);

// Every thing within the margin of `body`, and perhaps more, in order of index.
pogo__thing_list pogo__nearby_find(const pogo__nearby *nearby, const pogo_body *body);

// Every thing that overlaps `box`, and perhaps more, in order of index.
pogo__thing_list pogo__nearby_find_box(const pogo__nearby *nearby, pogo_box box);
pogo__thing_list pogo__nearby_all(const pogo__nearby *nearby);

// Adds to an array of int32_t.
bool pogo__add_index(pogo__array *indices, int32_t index, pogo_error *error);

// Puts the level's file, and its name if the file has several, before the error's message.
void pogo__name_level_in(pogo_error *error, const pogo_level *level);

// Whether `name` is the first of the kind's phrases.
bool pogo__kind_is_called(const pogo_thing_kind *kind, const char *name);

// The index of the first kind so called, or -1.
int32_t pogo__find_kind(const pogo_platformer *room, const char *name);

// Whether there is a property called hero_NAME, and applying those that there are.
bool pogo__has_hero_properties(pogo_properties properties);
bool pogo__apply_hero_properties(pogo_properties properties, pogo_controller_settings *settings,
                                 pogo_error *error);

#endif
