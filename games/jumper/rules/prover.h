// The prover picks each course's attempt: the first that the solver finishes. Its budget is counted
// in states, never in time, so it picks the same one on every machine, however it is sliced.
#ifndef JUMPER_RULES_PROVER_H
#define JUMPER_RULES_PROVER_H

#include "world.h"

enum {
    JUMPER_PROVER_SLICE = 100, // states to expand in one frame: a small fraction of a millisecond
};

typedef struct jumper_proof {
    jumper_course_id course; // with the attempt being tried, or proven
    bool is_proven;
    uint32_t expanded; // states, over all attempts
    uint32_t ticks;    // of the route
} jumper_proof;

typedef struct jumper_prover jumper_prover;

jumper_prover *jumper_prover_create(pogo_error *error);
void jumper_prover_free(jumper_prover *prover);

// Works on a course, whatever attempt `id` names, for about `slice` states; 0 means until it is
// proven. Work on the same course carries on from call to call. NULL on failure.
const jumper_proof *jumper_prover_work(jumper_prover *prover, jumper_course_id id, uint32_t slice,
                                       pogo_error *error);

// The route through the course just proven, as a replay for jumper_sim that ends at its goal.
pogo_replay *jumper_prover_replay(const jumper_prover *prover, pogo_error *error);

// Proves the first course of a run, and writes its attempt into `setup`.
bool jumper_prove_setup(jumper_prover *prover, pogo_setup *setup, pogo_error *error);

// Call before each tick of live play. Works a slice on the next course, which is thus proven long
// before Bob gets there, and sets the tick's cue. The cue depends on the world alone, so it is
// right after a rewind too.
bool jumper_prover_cue(jumper_prover *prover, const jumper_world *world, uint32_t *cue,
                       pogo_error *error);

#endif
