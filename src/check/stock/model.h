// The stock rules as a pogo_check_model.
#ifndef POGO_CHECK_STOCK_MODEL_H
#define POGO_CHECK_STOCK_MODEL_H

#include <pogo/check_model.h>

#include "check/kinder/cell_map.h"
#include "platformer/play/actors.h"

enum {
    MOMENT_TICKS = 6, // moments nearer than this are not told apart
    UNSURE_SIZE = 160,
    // What has not said how it reads the clock is waited for this long.
    GUESSED_PERIOD = 10 * POGO_TICK_RATE,
};

typedef struct pogo__stock_room {
    int32_t first_target; // a target for each thing, and then for each opening to a neighbour
    int32_t end_target;
    pogo__nearby watched;  // finds the things near him that move or change
    pogo__array changers;  // of const pogo_thing *: its own whose state matters everywhere in it
    pogo__array platforms; // of const pogo_thing *: those that move
    uint32_t actions;      // that matter everywhere in it
    uint32_t period;       // of the clock, where that is read everywhere in it; or 0
    uint32_t longest_period;
    bool has_actors;    // it may have, apart from the hero's shots
    bool has_quarry;    // something in it takes notice of a blow
    bool runs_own_code; // the game's own hooks or kinds may act in it, and so spawn its actors
    pogo__cell_map map; // made when the bound first needs it

    // In a world, what can be read from it and its neighbours; see world.c.
    pogo__array near_things; // of const pogo_thing *: keys, doors and lasting changers
    uint32_t near_locks;
    bool reads_everything;
} pogo__stock_room;

typedef struct pogo__stock_model {
    pogo_check_model model;
    const pogo_platformer *platformer;
    pogo__stock_room *rooms;
    pogo_check_room *check_rooms;
    pogo__array targets;      // of pogo_check_target
    pogo_place *next_rooms;   // the destinations of the neighbours, one for each room
    pogo__array lasting;      // of const pogo_thing *: changers that outlast a visit to their room
    pogo__array coins;        // of const pogo_thing *
    pogo_kind_traits *traits; // for each kind, with guesses for those that have declared none
    pogo_kind_traits hook_traits;
    uint32_t useful_locks;
    pogo_fixed jump_reach; // things further off than this are left out of a key
    bool has_guessed;      // some kind or hook in play has not declared
    bool has_actors;
    bool has_timer; // that counts wherever he is
    bool reads_coins;
    char unsure_because[UNSURE_SIZE];
    pogo__arena names;     // of the items
    bool *may_hinder;      // for each target, whether using it can take a way away
    uint32_t hinder_locks; // the locks whose keys can

    // These may be changed between searches.
    bool is_wary;            // whatever has not declared may read the coins, and do anything
    bool counts_checkpoints; // as progress
} pogo__stock_model;

pogo__stock_model *pogo__stock_model_create(const pogo_platformer *platformer, pogo_error *error);
void pogo__stock_model_free(pogo__stock_model *stock);
void pogo__stock_model_grow_wary(pogo__stock_model *stock);

static inline int32_t pogo__target_of(const pogo__stock_model *stock, const pogo_thing *thing) {
    return stock->rooms[thing->room].first_target + thing->index;
}

// NULL unless the thing is of a kind.
static inline const pogo_kind_traits *pogo__traits_of(const pogo__stock_model *stock,
                                                      const pogo_thing *thing) {
    return thing->role == POGO_ROLE_CUSTOM ? &stock->traits[thing->kind] : NULL;
}

// An actor whose defeat is remembered, as a boss's is.
static inline bool pogo__is_boss(const pogo_thing_kind *kind) {
    return kind && kind->actor && (kind->stays_gone || kind->keeps_value || kind->is_switch);
}

// traits.c: fills in `traits`, `hook_traits`, `unsure_because`, and for each room `runs_own_code`
// and `is_sure`.
void pogo__stock_read_traits(pogo__stock_model *stock);

// Whether things of a kind, which may be NULL, are local blocks that change.
bool pogo__changes_ground(const pogo_thing_kind *kind);

// The ticks after which a thing's place and what it does repeat; 0 if it takes no notice of time.
uint32_t pogo__period_of(const pogo__stock_model *stock, const pogo_thing *thing);

// key.c
uint64_t pogo__stock_key(const void *state, pogo_check_resolution resolution, const void *user);
pogo_check_progress pogo__stock_progress(const void *state, const void *user);

// The same for equal settings. It is much quicker than the hash that replays store.
uint64_t pogo__hero_key_of(const pogo_controller_settings *hero);

// Whether something is counting down that matters everywhere in the room, as a timed door does.
bool pogo__stock_is_racing(const pogo__stock_model *stock, const pogo_platformer_state *state);

// The same, of the locks and the lasting things that are given.
pogo_check_progress pogo__stock_progress_in(const pogo__stock_model *stock,
                                            const pogo_platformer_state *state, uint32_t locks,
                                            const pogo__array *lasting);

// items.c: names the keys and pick-ups among the targets.
bool pogo__stock_name_items(pogo__stock_model *stock, pogo_error *error);
void pogo__stock_take_out(void *state, int32_t target, const void *user);

// gates.c: whether a thing is a switch's door or a breakable block, of the stock kinds.
bool pogo__is_gate(const pogo__stock_model *stock, const pogo_thing *thing);

// Whether one stays shut for as long as he is in this room and takes nothing. It depends on whether
// he may work the switches there.
bool pogo__gate_stays_shut(const pogo__stock_model *stock, const pogo_platformer_state *state,
                           const pogo_thing *gate, bool works_switches);

// openings.c: adds a target for each gap through which he could pass into a neighbour.
bool pogo__stock_add_openings(pogo__stock_model *stock, const pogo_platformer *room,
                              pogo_error *error);

// world.c
extern const pogo_check_world pogo__stock_world;
bool pogo__stock_read_world(pogo__stock_model *stock, pogo_error *error);

// actions.c
pogo_check_hero pogo__stock_hero(const void *state, const void *user);
pogo_check_moves pogo__stock_moves(const void *state, uint32_t held,
                                   pogo_check_resolution resolution, const void *user);

static inline bool pogo__is_standing(const pogo_hero *hero) {
    return hero->body.contacts & POGO_CONTACT_GROUND || hero->pose == POGO_POSE_CLIMB ||
           hero->pose == POGO_POSE_SWIM || hero->pose == POGO_POSE_HANG;
}

// For a thing of any room. One that comes back has a bit only while he is in its room; elsewhere
// that bit is some other thing's.
static inline bool pogo__stock_is_gone(const pogo__stock_model *stock,
                                       const pogo_platformer_state *state,
                                       const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(stock->platformer, thing);
    return pogo__is_gone(state, thing) &&
           (!kind || kind->stays_gone ||
            thing->room == pogo__room_in_play(stock->platformer, state)->info.room);
}

#endif
