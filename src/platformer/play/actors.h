// The pool of actors, the index of where they are, and their part in a tick.
#ifndef POGO_PLATFORMER_PLAY_ACTORS_H
#define POGO_PLATFORMER_PLAY_ACTORS_H

#include "platformer/play/play.h"

// The slots of a state. Those that are free are all zero.
typedef struct pogo__pool {
    char *slots;
    size_t stride;
    pogo__extras *extras;
} pogo__pool;

static inline pogo__pool pogo__pool_of(const pogo_platformer *room,
                                       const pogo_platformer_state *state) {
    const pogo__layout *layout = &room->game->layout;
    return (pogo__pool){pogo__part_at(state, layout->actors), layout->actor_size,
                        pogo__extras_of(room, state)};
}

static inline pogo_actor *pogo__slot(pogo__pool pool, int32_t slot) {
    return (pogo_actor *)(pool.slots + (size_t)slot * pool.stride);
}

static inline bool pogo__is_alive(const pogo_actor *actor) {
    return actor->id.generation != 0 && !actor->is_removed;
}

// Slots are freed only as a tick ends, so the clock serves as a generation, and no count of all
// that was ever spawned has to be kept. A room's own are placed after that, and take the next.
static inline uint32_t pogo__spawned_generation(const pogo_platformer_state *state) {
    return 2 * state->clock + 1;
}

static inline const pogo_actor_kind *pogo__actor_kind(const pogo_platformer *room,
                                                      const pogo_actor *actor) {
    return room->kinds[actor->kind].actor;
}

static inline pogo_solid pogo__actor_solid(const pogo_platformer *room, const pogo_actor *actor) {
    return (pogo_solid){actor->body.box, actor->moved_x, actor->moved_y,
                        pogo__actor_kind(room, actor)->shape};
}

// pogo_box_overlaps with no branches, for a loop over actors that are in no order.
static inline bool pogo__boxes_meet(pogo_box one, pogo_box other) {
    return (one.left < other.right) & (other.left < one.right) & (one.top < other.bottom) &
           (other.top < one.bottom);
}

// A kind's hit or hurt box, where it is on `actor`.
static inline pogo_box pogo__box_on(const pogo_actor *actor, pogo_box box) {
    if (box_is_empty(box)) {
        return actor->body.box;
    }
    if (actor->facing < 0) {
        box = (pogo_box){-box.right, box.top, -box.left, box.bottom};
    }
    return pogo_box_move(box, box_middle_x(actor->body.box), actor->body.box.bottom);
}

// pool.c: empties the pool, and gives it an actor for each of the room's things that places one.
void pogo__actors_place(pogo_platformer_state *state, const pogo_tick *tick);

// The size of the body that a thing of an actor's kind begins with.
pogo_vec2 pogo__actor_size(const pogo_actor_kind *kind, pogo_rect area);

// Frees the slots of those that were removed.
void pogo__actors_sweep(const pogo_platformer *room, pogo_platformer_state *state);

// index.c
enum {
    ACTOR_LAYER_ANY = 1 << (POGO_TEAM_LAST + 1), // below it is one for each team that can be hurt
    ACTOR_LAYER_SOLID = ACTOR_LAYER_ANY << 1,
    ACTOR_TEAM_LAYERS = ACTOR_LAYER_ANY - 1,
    FEW_ACTORS = 64,
};

static inline uint32_t pogo__team_layer(uint32_t team) {
    return UINT32_C(1) << (team & POGO_TEAM_LAST);
}

// The bytes of scratch that the index takes in a state. They are zero between ticks.
size_t pogo__index_size(int32_t max_actors);

// Call the first when actors have moved, and the second as a tick ends.
void pogo__index_outdate(const pogo_platformer *room, pogo_platformer_state *state);
void pogo__index_clear(const pogo_platformer *room, pogo_platformer_state *state);

// A walk over the living actors that may be in a box and on some layers. It stays sound while
// actors are spawned, removed and sought again.
typedef struct pogo__actor_walk {
    pogo__pool pool;
    uint32_t slots[FEW_ACTORS];
    int32_t count;
    int32_t next;
    bool is_of_all; // too many were found to list
} pogo__actor_walk;

void pogo__actors_near(pogo__actor_walk *walk, const pogo_platformer *room,
                       pogo_platformer_state *state, pogo_box box, uint32_t layers);
pogo_actor *pogo__actor_walk_next(pogo__actor_walk *walk);

// motion.c: lets every actor choose its velocity. Returns whether any is solid.
bool pogo__actors_step(pogo_platformer_state *state, const pogo_tick *tick);

void pogo__actors_move_solid(const pogo_platformer *room, pogo_platformer_state *state);
void pogo__actors_move_others(const pogo_platformer *room, pogo_platformer_state *state,
                              bool has_solids);

// Lists the solid actors that overlap `reach`, and returns how many.
size_t pogo__gather_solid_actors(const pogo_platformer *room, const pogo_platformer_state *state,
                                 pogo_box reach, pogo_solid *solids, size_t capacity);

// contacts.c: lets the actors touch and hurt the hero, who has moved from `before`, and each other.
void pogo__actors_touch(pogo_platformer_state *state, pogo_box before, const pogo_tick *tick);

// blows.c: pogo_platformer_strike, leaving out the hero.
int32_t pogo__strike_others(pogo_platformer_state *state, const pogo_blow *blow,
                            const pogo_tick *tick);

#endif
