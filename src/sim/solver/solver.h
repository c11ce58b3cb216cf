// The inside of a solver.
#ifndef POGO_SIM_SOLVER_SOLVER_H
#define POGO_SIM_SOLVER_SOLVER_H

#include "sim/solver/frontier.h"
#include "sim/solver/seen.h"

struct pogo_solver {
    pogo_solver_report report;
    pogo_sim sim;
    pogo_solver_rules rules;
    pogo_solver_options options; // with the defaults filled in, and its pointers not to be used
    pogo_setup setup;
    void *start;
    void *scratch; // the state being stepped
    pogo__budget budget;
    pogo__seen seen;
    pogo__frontier frontier;
};

// The moves from a state. They are written to `room`, of POGO_MAX_MOVES, only if they must be.
const pogo_input *pogo__solver_moves(const pogo_solver *solver, const void *state, pogo_input *room,
                                     int32_t *count);

// The input for the first tick of a move, when the actions in `held` were down before it.
static inline pogo_input pogo__solver_press(pogo_input move, uint32_t held) {
    move.pressed = move.held & ~held;
    move.released = held & ~move.held;
    return move;
}

// Starts the search from `start`, for which there is room.
void pogo__solver_begin(pogo_solver *solver);

// Makes room for one more state.
bool pogo__solver_reserve(pogo_solver *solver);

#endif
