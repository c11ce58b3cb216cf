// What the parts of a tick share. In all of them `tick->context` is the room in play.
#ifndef POGO_PLATFORMER_PLAY_PLAY_H
#define POGO_PLATFORMER_PLAY_PLAY_H

#include "physics/controller/controller.h"
#include "platformer/platformer.h"

// The state of a game that has more than things. A game without it has none of these bytes.
typedef struct pogo__extras {
    int32_t room;
    int32_t checkpoint_room; // the last one touched, in whichever room
    int32_t checkpoint;

    int32_t health;
    int32_t grace_ticks;
    int32_t swing_ticks; // that are left of one
    int32_t sword_way;   // a pogo_side, during a swing
    int32_t sword_is_spent;
    int32_t sword_cooldown;
    int32_t shot_cooldown;

    int32_t actor_end;  // no slot from here on is taken
    int32_t first_free; // every slot before this is

    // These are zero between ticks.
    int32_t strike_depth; // how many blows are being dealt, one from within another
    int32_t is_travelling;
    pogo_place destination;
} pogo__extras;

// The hero's settings as they are now. It is derived from them, so only they are hashed, and a
// later release may add to it.
typedef struct pogo__outfit {
    pogo_controller controller;
    bool outreaches_index; // he is larger or faster than the rooms' `nearby` allow for
} pogo__outfit;

static inline void *pogo__part_at(const pogo_platformer_state *state, size_t offset) {
    return offset ? (char *)state + offset : NULL;
}

// NULL in a game that has none.
static inline pogo__extras *pogo__extras_of(const pogo_platformer *room,
                                            const pogo_platformer_state *state) {
    return pogo__part_at(state, room->game->layout.extras);
}

static inline pogo__outfit *pogo__outfit_of(const pogo_platformer *room,
                                            const pogo_platformer_state *state) {
    return pogo__part_at(state, room->game->layout.outfit);
}

static inline const pogo_controller *pogo__controller_of(const pogo_platformer *room,
                                                         const pogo_platformer_state *state) {
    const pogo__outfit *outfit = pogo__outfit_of(room, state);
    return outfit ? &outfit->controller : room->controller;
}

static inline const pogo_platformer *pogo__room_in_play(const pogo_platformer *any,
                                                        const pogo_platformer_state *state) {
    const pogo__extras *extras = pogo__extras_of(any, state);
    return extras ? &any->game->rooms[extras->room] : any;
}

static inline void pogo__emit_at_hero(const pogo_platformer_state *state,
                                      pogo_platformer_event kind, float amount,
                                      const pogo_tick *tick) {
    if (tick->events) {
        pogo_tick_emit(tick,
                       (pogo_event){(int32_t)kind, -1, pogo_body_feet(&state->hero.body), amount});
    }
}

// step.c: the `step` of a game with only things, and of any other.
void pogo__step_things_only(void *state, const pogo_tick *tick);
void pogo__step_everything(void *state, const pogo_tick *tick);

// state.c: the sim's other functions.
void pogo__platformer_init(void *state, const pogo_setup *setup, const void *context);
pogo_outcome pogo__platformer_outcome(const void *state, const void *context);
int64_t pogo__platformer_score(const void *state, const void *context);
uint64_t pogo__platformer_hash(const void *state, const void *context);

// A tick with no input, for what kinds and hooks do before the first.
pogo_tick pogo__idle_tick(const pogo_platformer *room);

// surroundings.c: lists those of `near` that block and overlap `reach`, and returns how many.
size_t pogo__gather_solids(const pogo_platformer *room, const pogo_platformer_state *state,
                           pogo__thing_list near, pogo_box reach, pogo_solid *solids,
                           size_t capacity);

// Lets those of `near` that touch `body` affect it.
void pogo__gather_modifiers(const pogo_platformer *room, const pogo_platformer_state *state,
                            pogo__thing_list near, const pogo_body *body,
                            pogo_hero_modifiers *modifiers);

// touch.c: lets the things in `near` act on a hero who has just moved from `before`.
void pogo__touch_things(pogo_platformer_state *state, pogo__thing_list near, pogo_box before,
                        const pogo_tick *tick);

// Whether the hero, at `before`, was above the middle of something that has just moved.
bool pogo__came_from_above(pogo_box before, const pogo_solid *other);

// Bounces him off it if he was coming down on it, and returns whether he was.
bool pogo__try_stomp(pogo_platformer_state *state, pogo_box before, const pogo_solid *other,
                     const pogo_tick *tick);

// How the hero is thrown by what he touches, in tiles a second.
extern const pogo_vec2 pogo__contact_knock_back;
extern const pogo_vec2 pogo__hazard_knock_back;

// blows.c: the blow of something that hurts by touching.
pogo_blow pogo__contact_blow(pogo_box box, pogo_team team, int32_t damage);

// Each returns whether the blow told, wherever its box is.
bool pogo__hurt_hero(pogo_platformer_state *state, pogo_blow blow, const pogo_tick *tick);
bool pogo__hurt_actor(pogo_platformer_state *state, pogo_actor *actor, pogo_blow blow,
                      const pogo_tick *tick);

// weapons.c
void pogo__use_weapons(pogo_platformer_state *state, const pogo_input *input,
                       const pogo_tick *tick);
void pogo__describe_swing(const pogo_platformer_state *state, const pogo__extras *extras,
                          pogo_platformer_status *status);

// travel.c: takes the hero to where he was sent, or into the room that he has walked into.
void pogo__finish_travel(pogo_platformer_state *state, const pogo_tick *tick);

// Makes `room` the one in play, with all in it afresh that does not last.
void pogo__enter_room(pogo_platformer_state *state, const pogo_platformer *room,
                      const pogo_tick *tick);

// A hero at rest. One who has grown too large for the place is small until there is room.
pogo_hero pogo__hero_at(const pogo_platformer *room, const pogo_platformer_state *state,
                        pogo_vec2 feet);

// Makes the thing numbered `index` in `room` the checkpoint.
void pogo__set_checkpoint(const pogo_platformer *room, pogo_platformer_state *state, int32_t index);

// Puts a new hero at the last checkpoint.
void pogo__return_to_checkpoint(pogo_platformer_state *state, const pogo_tick *tick);

// crossing.c: the neighbour that the middle of `hero` is in, or NULL.
const pogo__neighbor *pogo__neighbor_under(const pogo_platformer *room, pogo_box hero);

// Takes him into that one, if he has left his own.
void pogo__cross_edge(pogo_platformer_state *state, const pogo_tick *tick);

#endif
