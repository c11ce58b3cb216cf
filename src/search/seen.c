// The table of states found, with linear probing. Keys arrive well mixed.
#include "search/seen.h"

#include <string.h>

enum {
    FIRST_TABLE_SIZE = 1024,
    NODES_AHEAD = 16,
};

static size_t table_size(const pogo__seen *seen) {
    return seen->table ? (size_t)seen->mask + 1 : 0;
}

// The nodes have all the keys, so the old table need not be kept beside the new.
bool pogo__seen_grow(pogo__seen *seen, pogo__budget *budget) {
    const size_t old_size = table_size(seen);
    const size_t size = old_size > 0 ? 2 * old_size : FIRST_TABLE_SIZE;
    uint32_t *table =
        pogo__budget_resize(budget, seen->table, old_size * sizeof *table, size * sizeof *table);
    if (!table) {
        return false;
    }
    seen->table = memset(table, 0, size * sizeof *table);
    seen->mask = (uint32_t)(size - 1);
    for (uint32_t id = 0; id < seen->count; id++) {
        if (id + NODES_AHEAD < seen->count) {
            pogo__seen_expect(seen, pogo__seen_node(seen, id + NODES_AHEAD)->key);
        }
        pogo__seen_enter(seen, id, pogo__seen_node(seen, id));
    }
    return true;
}

bool pogo__seen_prepare(pogo__seen *seen, uint32_t count, pogo__budget *budget) {
    while (pogo__seen_room(seen) < count) {
        if (!pogo__seen_grow(seen, budget)) {
            return false;
        }
    }
    return pogo__paged_fill(&seen->nodes, count, budget);
}

void pogo__seen_clear(pogo__seen *seen) {
    memset(seen->table, 0, table_size(seen) * sizeof *seen->table);
    seen->count = 0;
}

void pogo__seen_free(pogo__seen *seen) {
    pogo__paged_free(&seen->nodes);
    free(seen->table);
}
