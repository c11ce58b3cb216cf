// Every state found: not the state itself, only its key and the move that led to it.
#ifndef POGO_SIM_SOLVER_SEEN_H
#define POGO_SIM_SOLVER_SEEN_H

#include "sim/solver/budget.h"

#include <pogo/solver.h>

enum {
    SEEN_MAX_STATES = 1 << 29,
};

typedef struct pogo__node {
    uint64_t key;
    uint32_t parent;
    uint16_t ticks; // for which the move was held
    uint8_t move;   // its index among the parent's moves
    bool is_win;    // a win has no key
} pogo__node;

typedef struct pogo__seen {
    pogo__shelf nodes;
    uint32_t count;
    // A hash table. An entry is 0, or a node's number plus one in the bits of `mask` and some of
    // its key in the rest, which spares most visits to nodes that would not match.
    uint32_t *table;
    uint32_t mask;
} pogo__seen;

static inline pogo__node *pogo__seen_node(const pogo__seen *seen, uint32_t id) {
    return pogo__shelf_at(&seen->nodes, id);
}

// The state with this key, or POGO_NO_STATE.
uint32_t pogo__seen_find(const pogo__seen *seen, uint64_t key);

// Makes room for one more node.
bool pogo__seen_reserve(pogo__seen *seen, pogo__budget *budget);

// Makes room for `count` nodes in all.
bool pogo__seen_prepare(pogo__seen *seen, uint32_t count, pogo__budget *budget);

// Adds a node for which there is room, and returns its number.
uint32_t pogo__seen_add(pogo__seen *seen, pogo__node node);

void pogo__seen_clear(pogo__seen *seen);
void pogo__seen_free(pogo__seen *seen);

#endif
