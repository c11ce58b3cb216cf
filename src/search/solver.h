// The inside of a solver.
#ifndef POGO_SEARCH_SOLVER_H
#define POGO_SEARCH_SOLVER_H

#include "search/frontier.h"
#include "search/seen.h"

enum {
    MOST_MOVES_AT_ONCE = 4,
};

struct pogo_solver {
    pogo_solver_report report;
    pogo_sim sim;
    pogo_solver_rules rules;
    pogo_solver_options options; // with the defaults filled in, and its pointers not to be used
    pogo_setup setup;
    void *start;
    void *scratch; // a state for each move that is played at once
    int32_t moves_at_once;
    pogo__budget budget;
    pogo__seen seen;
    pogo__frontier frontier;
};

// The moves from a state. They are written to `room`, of POGO_MAX_MOVES, only if they must be.
const pogo_input *pogo__solver_moves(const pogo_solver *solver, const void *state, pogo_input *room,
                                     int32_t *count);

// Makes `input` the first tick of a move, when the actions in `held` were down before it.
static inline void pogo__solver_press(pogo_input *input, const pogo_input *move, uint32_t held) {
    *input = *move;
    input->pressed = move->held & ~held;
    input->released = held & ~move->held;
}

// Starts the search from `start`, for which there is room.
void pogo__solver_begin(pogo_solver *solver);

// Makes room for one more state.
bool pogo__solver_reserve(pogo_solver *solver);

#endif
