// A route that has been played, so that the game can be taken up again at any tick of it.
#ifndef POGO_CHECK_LEAPS_TAPE_H
#define POGO_CHECK_LEAPS_TAPE_H

#include "check/search/search.h"

// Tick T is the moment before input T, so a tape of N inputs ends at tick N.
typedef struct pogo__tape {
    const pogo_check_model *model;
    pogo__resources *resources; // which count its steps
    const void *start;
    pogo__array inputs;    // of pogo_input
    pogo__array heroes;    // of pogo_check_hero, for each tick
    pogo__array snapshots; // of the game's state, every few ticks
} pogo__tape;

// Plays a route, from where it parts from the last. `state` is room for one.
bool pogo__tape_load(pogo__tape *tape, const pogo__array *inputs, void *state, pogo_error *error);
void pogo__tape_free(pogo__tape *tape);

// Puts `state` as it was at a tick.
void pogo__tape_seek(const pogo__tape *tape, int32_t tick, void *state);

// Steps any state of the tape's game.
void pogo__tape_step(const pogo__tape *tape, void *state, pogo_input input);

static inline int32_t pogo__tape_length(const pogo__tape *tape) {
    return (int32_t)tape->inputs.count;
}

// Nothing is held before the start.
static inline pogo_input pogo__tape_input(const pogo__tape *tape, int32_t tick) {
    return tick < 0 ? (pogo_input){0} : ((const pogo_input *)tape->inputs.items)[tick];
}

static inline const pogo_check_hero *pogo__tape_hero(const pogo__tape *tape, int32_t tick) {
    return (const pogo_check_hero *)tape->heroes.items + tick;
}

// The actions pressed at a tick, other than directions.
static inline uint32_t pogo__tape_presses(const pogo__tape *tape, int32_t tick) {
    return pogo__tape_input(tape, tick).pressed & ~HOLD_DIRECTIONS;
}

#endif
