// Hopper, a tiny side-scroller that shares nothing with Jumper. Its context is one line of text:
// '_' is floor, ' ' a pit, 'S' the start, 'k' a key, 'D' a door that needs it and 'E' the exit.
#ifndef TESTS_SIM_HOPPER_H
#define TESTS_SIM_HOPPER_H

#include <pogo/random.h>
#include <pogo/solver.h>

enum {
    HOPPER_CELL = 8,       // in pixels; he runs one a tick
    HOPPER_HOP_TICKS = 23, // so he can clear a pit of two cells, and not one of three
    HOPPER_EVENT_KEY = 1,
};

typedef struct hopper {
    int32_t x;
    int32_t air_ticks; // left of this hop
    int32_t has_key;
    int32_t outcome;
} hopper;

pogo_sim hopper_sim(const char *level);
extern const pogo_solver_rules hopper_rules;

// A game that only digests its seed, options and inputs, so that any change in them shows.
extern const pogo_sim digest_sim;

// `inputs` a tick later, at a keyboard where about `changes` keys a second go down or up.
void type_keys(pogo_inputs *inputs, pogo_random *random, float changes);

// Inputs in which every field of every player is random.
pogo_inputs noisy_inputs(pogo_random *random);

#endif
