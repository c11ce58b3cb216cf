// How much of a search's time goes to the game's own step.
#ifndef BENCH_SHARE_H
#define BENCH_SHARE_H

#include <pogo/sim.h>

// Repeats `run`, looks at the stack two thousand times a second, and returns the share of those
// looks, from 0 to 1, that fell within a call of the rules' step. It must be called from one place.
double bench_step_share(const pogo_sim *sim, void (*run)(void *state), void *state, bool is_quick);

#endif
