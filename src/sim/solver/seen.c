// The table of states found, with linear probing. Keys arrive well mixed.
#include "sim/solver/seen.h"

#include <string.h>

enum {
    FIRST_TABLE_SIZE = 1024,
    TAG_SHIFT = 32,
};

static size_t table_size(const pogo__seen *seen) {
    return seen->table ? (size_t)seen->mask + 1 : 0;
}

static uint32_t tag_of(const pogo__seen *seen, uint64_t key) {
    return (uint32_t)(key >> TAG_SHIFT) & ~seen->mask;
}

uint32_t pogo__seen_find(const pogo__seen *seen, uint64_t key) {
    const uint32_t tag = tag_of(seen, key);
    for (uint32_t at = (uint32_t)key & seen->mask; seen->table[at]; at = (at + 1) & seen->mask) {
        const uint32_t id = (seen->table[at] & seen->mask) - 1;
        if ((seen->table[at] & ~seen->mask) == tag && pogo__seen_node(seen, id)->key == key) {
            return id;
        }
    }
    return POGO_NO_STATE;
}

static void enter(pogo__seen *seen, uint32_t id) {
    const pogo__node *node = pogo__seen_node(seen, id);
    if (node->is_win) {
        return;
    }
    uint32_t at = (uint32_t)node->key & seen->mask;
    while (seen->table[at]) {
        at = (at + 1) & seen->mask;
    }
    seen->table[at] = tag_of(seen, node->key) | (id + 1);
}

// The nodes have all the keys, so the old table need not be kept beside the new.
static bool grow_table(pogo__seen *seen, pogo__budget *budget) {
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
        enter(seen, id);
    }
    return true;
}

static size_t table_room(const pogo__seen *seen) {
    return table_size(seen) / 4 * 3;
}

bool pogo__seen_reserve(pogo__seen *seen, pogo__budget *budget) {
    return (seen->count < table_room(seen) || grow_table(seen, budget)) &&
           pogo__shelf_reach(&seen->nodes, seen->count, budget);
}

bool pogo__seen_prepare(pogo__seen *seen, uint32_t count, pogo__budget *budget) {
    while (table_room(seen) < count) {
        if (!grow_table(seen, budget)) {
            return false;
        }
    }
    return pogo__shelf_fill(&seen->nodes, count, budget);
}

uint32_t pogo__seen_add(pogo__seen *seen, pogo__node node) {
    *pogo__seen_node(seen, seen->count) = node;
    enter(seen, seen->count);
    return seen->count++;
}

void pogo__seen_clear(pogo__seen *seen) {
    memset(seen->table, 0, table_size(seen) * sizeof *seen->table);
    seen->count = 0;
}

void pogo__seen_free(pogo__seen *seen) {
    pogo__shelf_free(&seen->nodes);
    free(seen->table);
}
