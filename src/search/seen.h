// Every state found: not the state itself, only its key and the move that led to it.
#ifndef POGO_SEARCH_SEEN_H
#define POGO_SEARCH_SEEN_H

#include "core/hints.h"
#include "search/budget.h"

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
    pogo__paged_array nodes;
    uint32_t count;
    // A hash table. An entry is 0, or a node's number plus one in the bits of `mask` and some of
    // its key in the rest, which spares most visits to nodes that would not match.
    uint32_t *table;
    uint32_t mask;
} pogo__seen;

static inline pogo__node *pogo__seen_node(const pogo__seen *seen, uint32_t id) {
    return pogo__paged_at(&seen->nodes, id);
}

static inline uint32_t pogo__seen_tag(const pogo__seen *seen, uint64_t key) {
    return (uint32_t)(key >> 32) & ~seen->mask;
}

// Says that this key will soon be sought.
static inline void pogo__seen_expect(const pogo__seen *seen, uint64_t key) {
    PREFETCH_SOON(&seen->table[key & seen->mask]);
}

// The state with this key, or POGO_NO_STATE.
static inline uint32_t pogo__seen_find(const pogo__seen *seen, uint64_t key) {
    const uint32_t tag = pogo__seen_tag(seen, key);
    for (uint32_t at = (uint32_t)key & seen->mask; seen->table[at]; at = (at + 1) & seen->mask) {
        const uint32_t id = (seen->table[at] & seen->mask) - 1;
        if ((seen->table[at] & ~seen->mask) == tag && pogo__seen_node(seen, id)->key == key) {
            return id;
        }
    }
    return POGO_NO_STATE;
}

// How many nodes the table can take.
static inline uint32_t pogo__seen_room(const pogo__seen *seen) {
    return (seen->mask + 1) / 4 * 3;
}

// Doubles the table.
bool pogo__seen_grow(pogo__seen *seen, pogo__budget *budget);

// Makes room for `count` nodes in all.
bool pogo__seen_prepare(pogo__seen *seen, uint32_t count, pogo__budget *budget);

// Makes room for one more node.
static inline bool pogo__seen_reserve(pogo__seen *seen, pogo__budget *budget) {
    return (seen->count < pogo__seen_room(seen) || pogo__seen_grow(seen, budget)) &&
           pogo__paged_reach(&seen->nodes, seen->count, budget);
}

static inline void pogo__seen_enter(pogo__seen *seen, uint32_t id, const pogo__node *node) {
    if (node->is_win) {
        return;
    }
    uint32_t at = (uint32_t)node->key & seen->mask;
    while (seen->table[at]) {
        at = (at + 1) & seen->mask;
    }
    seen->table[at] = pogo__seen_tag(seen, node->key) | (id + 1);
}

// Adds a node for which there is room, and returns its number.
static inline uint32_t pogo__seen_add(pogo__seen *seen, pogo__node node) {
    *pogo__seen_node(seen, seen->count) = node;
    pogo__seen_enter(seen, seen->count, &node);
    return seen->count++;
}

void pogo__seen_clear(pogo__seen *seen);
void pogo__seen_free(pogo__seen *seen);

#endif
