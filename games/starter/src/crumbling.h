// A kind of thing that this game adds to Pogo's: a block that falls soon after it is touched.
#ifndef CRUMBLING_H
#define CRUMBLING_H

#include <pogo/pogo.h>

// Pogo keeps one number for each block. Here that is its age: 0 until it is touched, and then the
// tenths of a second since. Counting ticks would give the level checker far more states to search.
enum {
    CRUMBLE_BREAKS = 4,   // from this age it looks broken
    CRUMBLE_FALLS = 7,    // from this age it is gone
    CRUMBLE_RETURNS = 20, // at this age it is whole again
};

enum {
    EVENT_CRUMBLED = POGO_PLATFORMER_CUSTOM_EVENT, // a block has just fallen
};

// Called in each tick in which the hero touches a block.
void crumbling_touch(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick);

// Called in each tick, for each block.
void crumbling_step(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick);

// Says whether a block of this age is solid.
uint32_t crumbling_shape(const pogo_thing *block, int32_t age);

#endif
