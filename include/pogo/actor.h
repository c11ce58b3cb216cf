// Actors: what moves by its own will in the stock rules, or is spawned in play; and blows.
//
// An actor is a slot in a pool inside the state, so replay, rewind and the check follow it. In each
// tick every actor's `step` is called, then the solid ones move, then the hero, then the rest, and
// then whatever touches is told. Lengths are in tiles. The functions that take a tick are for kinds
// and hooks.
#ifndef POGO_ACTOR_H
#define POGO_ACTOR_H

#include <pogo/platformer.h>

POGO_BEGIN_C

enum {
    POGO_MAX_ACTORS = 1 << 16,
    POGO_MAX_ACTOR_DATA = 1024, // bytes
};

// A blow hurts every team but its own. Things are on the enemy's.
typedef enum pogo_team {
    POGO_TEAM_ENEMY,
    POGO_TEAM_HERO,
    POGO_TEAM_CUSTOM, // from this to POGO_TEAM_LAST are the game's own
    POGO_TEAM_LAST = 7,
} pogo_team;

// Names an actor for as long as it lives, and nothing afterwards. All zero is none.
typedef struct pogo_actor_id {
    uint32_t slot;
    uint32_t generation;
} pogo_actor_id;

// Plain data, followed by its kind's; see pogo_actor_data.
typedef struct pogo_actor {
    pogo_actor_id id;
    int32_t kind;       // which of the platformer's `kinds`
    int32_t thing;      // the index of the thing that placed it, or -1 if it was spawned
    pogo_fixed moved_x; // how far it came in its last move
    pogo_fixed moved_y;

    // These are yours to change.
    pogo_body body;
    int16_t health;      // with 0 it cannot be hurt
    int16_t damage;      // to whatever of another team its hit box meets
    int8_t facing;       // -1 for left, 1 for right
    uint8_t team;        // a pogo_team
    uint8_t pose;        // a pogo_pose, for drawing
    uint8_t grace_ticks; // until it can be hurt again
    uint8_t stun_ticks;  // until it steps and does damage again
    bool is_removed;     // set it to take the actor out of play

    uint8_t reserved[2];
} pogo_actor;

// An attack, in one tick.
typedef struct pogo_blow {
    pogo_box box;
    pogo_team team;
    int32_t damage;
    pogo_vec2 knock_back; // in tiles a second, for a blow to the right
    int32_t direction;    // -1 for left, 1 for right, or 0 for away from the middle of `box`
    float stun;           // seconds, up to 4; with 0 there is no knock-back either
    pogo_actor_id source; // who struck it, if an actor did
} pogo_blow;

// What makes a pogo_thing_kind an actor. The functions are optional, and must be pure.
typedef struct pogo_actor_kind {
    pogo_vec2 size;   // of its body; zero means as it was placed, or one tile
    size_t data_size; // it is hashed as bytes, so give it no pointers or padding
    int32_t spawns;   // how many more actors each one may have spawned and living at once

    float gravity;     // tiles a second squared; with 0 it flies, and passes one-way platforms
    uint32_t shape;    // pogo_shape_flags: a solid or one-way actor blocks, carries and pushes
    bool passes_walls; // it collides with nothing

    pogo_team team;
    int32_t health;
    int32_t damage;
    bool is_stompable; // the hero bounces off it, and does it one damage
    // From the middle of its feet, as it faces right; zero means its body.
    pogo_rect hit_box;  // where it does damage
    pogo_rect hurt_box; // where it takes it

    // Called when it has been placed or spawned.
    void (*init)(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick);
    // Called in each tick in which it is not stunned, to choose its velocity.
    void (*step)(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick);
    // Called in each tick in which the living hero touches it.
    void (*touch)(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick);
    // Called when its damage has told on something.
    void (*hit)(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick);
    // Called when it is about to be hurt. It may change the blow, or return false to ward it off.
    bool (*hurt)(pogo_platformer_state *state, pogo_actor *actor, pogo_blow *blow,
                 const pogo_tick *tick);
    // Called when a blow has taken the last of its health, and it has been removed.
    void (*defeat)(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick);
} pogo_actor_kind;

// Its kind's `data_size` bytes, which start as zero and are aligned for any number.
static inline void *pogo_actor_data(const pogo_actor *actor) {
    return (void *)(uintptr_t)(actor + 1);
}

// Adds an actor of the kind with this name, which first steps in the next tick. If the pool is
// full or there is no such kind, reports POGO_PLATFORMER_SPAWN_FAILED and returns NULL.
POGO_API pogo_actor *pogo_actor_spawn(pogo_platformer_state *state, const char *kind,
                                      pogo_vec2 feet, const pogo_tick *tick);

// A shot flies straight, and is spent on the first wall or victim.
typedef struct pogo_shot {
    pogo_vec2 from;     // its middle
    pogo_vec2 velocity; // in tiles a second
    float range;        // in tiles; 0 for 12
    pogo_team team;
    int32_t damage; // 0 for 1
} pogo_shot;

// Spawns the kind called "shot", and reports POGO_PLATFORMER_FIRED. Fails as pogo_actor_spawn does.
// If that kind is the game's own and its data has room, that begins with an int32_t: the ticks
// that it has left.
POGO_API pogo_actor *pogo_actor_shoot(pogo_platformer_state *state, const pogo_shot *shot,
                                      const pogo_tick *tick);

// The actor after `previous`, or the first if that is NULL. NULL after the last.
POGO_API pogo_actor *pogo_actor_next(const pogo_platformer *platformer,
                                     const pogo_platformer_state *state,
                                     const pogo_actor *previous);

// The actor with this id, or NULL if it is no more.
POGO_API pogo_actor *pogo_actor_get(const pogo_platformer *platformer,
                                    const pogo_platformer_state *state, pogo_actor_id id);

// The thing that placed it, for its `numbers`, `user`, `links` and `area`. For one that was
// spawned, a stand-in with its kind's fallbacks, whose index is -1.
POGO_API const pogo_thing *pogo_actor_origin(const pogo_platformer *room, const pogo_actor *actor);

// Lists the actors whose bodies overlap `box`, through a broad phase. Returns how many there are,
// of which the first `capacity` are written. One that has been spawned, or put somewhere else,
// since the actors last moved may be missed.
POGO_API size_t pogo_actor_find(pogo_platformer_state *state, pogo_box box, pogo_actor **found,
                                size_t capacity, const pogo_tick *tick);

// Strikes the hero, the actors and the things that are in the blow's box and of another team.
// Returns how many it told on. A hero with no `health` dies of any damage. Blows that are
// struck in answer to blows go 32 deep, and any deeper tells on nothing.
POGO_API int32_t pogo_platformer_strike(pogo_platformer_state *state, const pogo_blow *blow,
                                        const pogo_tick *tick);

POGO_END_C

#endif
