// Room for states.
#ifndef POGO_SIM_STATE_H
#define POGO_SIM_STATE_H

#include <pogo/sim.h>

enum {
    STATE_ALIGNMENT = 16, // the same everywhere, so that memory budgets are too
};

// The distance between states in an array of them. Never zero.
static inline size_t pogo__state_stride(const pogo_sim *sim) {
    const size_t size = sim->state_size > 0 ? sim->state_size : 1;
    return (size + STATE_ALIGNMENT - 1) / STATE_ALIGNMENT * STATE_ALIGNMENT;
}

#endif
