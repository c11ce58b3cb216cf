// Which states are near enough to count as one.
#ifndef POGO_CHECK_LIKENESS_H
#define POGO_CHECK_LIKENESS_H

#include "check/focus.h"
#include "check/moves.h"

typedef struct pogo__likeness {
    const pogo_platformer *platformer;
    pogo__nearby watched;  // finds those that move or change
    pogo__array lasting;   // of int32_t: custom things whose values matter everywhere
    pogo__array movers;    // of int32_t
    pogo_fixed run_speed;  // a tick
    pogo_fixed jump_speed; // a tick
    pogo_fixed jump_reach;
} pogo__likeness;

bool pogo__likeness_build(pogo__likeness *likeness, const pogo_platformer *platformer,
                          const pogo__flight *flight, pogo_error *error);
void pogo__likeness_free(pogo__likeness *likeness);

// The same for states in which the same doors open and the same switches are set.
uint64_t pogo__era_of(const pogo__likeness *likeness, const pogo_platformer_state *state);

typedef struct pogo__state_key {
    uint64_t hash;
    bool is_timed;  // something near him moves, so waiting is worth a try
    uint32_t round; // the nearest moving thing's period, if a second one is near too; otherwise 0
} pogo__state_key;

// `held` is the actions that were down in the tick that led to `state`. With a `pacer`, every few
// ticks of that thing's round are told apart however far off it is, and no other thing's are.
pogo__state_key pogo__key_of(const pogo__likeness *likeness, const pogo_platformer_state *state,
                             uint32_t held, pogo__grain grain, const pogo_thing *pacer);

#endif
