// How much of a search's time goes to the game's own step.
#ifndef BENCH_SHARE_H
#define BENCH_SHARE_H

#include "bench.h"

typedef void (*bench_function)(void);

// Repeats `run`, looks at the stack two thousand times a second, and returns the share of those
// looks, from 0 to 1, that found `function` on it. A function that ends by jumping to another has
// left the stack by then, so name the one that does the work.
double bench_share_in(bench_function function, void (*run)(void *state), void *state,
                      bool is_quick);

#endif
