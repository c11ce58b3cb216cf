// The states whose moves are still to be tried, best first. Only these are kept whole.
#ifndef POGO_SIM_SOLVER_FRONTIER_H
#define POGO_SIM_SOLVER_FRONTIER_H

#include "sim/solver/budget.h"

typedef struct pogo__lead {
    uint64_t order; // see pogo__lead_order
    uint32_t slot;
    uint32_t ticks; // from the start
    uint32_t held;  // the actions of the move that led here
    uint32_t id;
} pogo__lead;

typedef struct pogo__frontier {
    pogo__lead *heap;
    uint32_t count;
    uint32_t capacity;
    pogo__shelf slots;   // the states
    uint32_t slot_count; // ever used
    uint32_t free_slot;  // plus one, or 0; a free slot holds the next in the same way
} pogo__frontier;

// A number that sorts by priority, lowest first, and then by age. No two states share one.
uint64_t pogo__lead_order(float priority, uint32_t id);

// Makes room for one more state.
bool pogo__frontier_reserve(pogo__frontier *frontier, pogo__budget *budget);

// Makes room for `count` states in all.
bool pogo__frontier_prepare(pogo__frontier *frontier, uint32_t count, pogo__budget *budget);

// Adds a lead for which there is room, and returns where to copy its state.
void *pogo__frontier_push(pogo__frontier *frontier, pogo__lead lead);

// Takes the best lead. Its state stays in its slot until that is released.
pogo__lead pogo__frontier_pop(pogo__frontier *frontier);
void pogo__frontier_release(pogo__frontier *frontier, uint32_t slot);

void pogo__frontier_clear(pogo__frontier *frontier);
void pogo__frontier_free(pogo__frontier *frontier);

#endif
