// The boss: the Gloom Crab, and the waves that it sends along the floor.
#ifndef CRAB_H
#define CRAB_H

#include <pogo/pogo.h>

enum {
    CRAB_HEALTH = 12,
};

extern const pogo_actor_kind CRAB;
extern const pogo_actor_kind WAVE;
extern const pogo_actor_kind SHELL; // what is left of it

// The crab, while Pip is fighting it; otherwise NULL.
const pogo_actor *crab_in_fight(const pogo_platformer *rules, const pogo_platformer_state *state);

#endif
