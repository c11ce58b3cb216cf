// A binary heap and a sorted stack of leads, over a pool of states.
#include "search/frontier.h"

enum {
    FIRST_CAPACITY = 256,
};

static bool grow_to(pogo__frontier *frontier, uint32_t capacity, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    pogo__lead *leads =
        pogo__budget_resize(budget, frontier->leads, old * sizeof *leads, capacity * sizeof *leads);
    if (!leads) {
        return false;
    }
    const uint32_t stacked = frontier->stacked;
    memmove(&leads[capacity - stacked], &leads[old - stacked], stacked * sizeof *leads);
    frontier->leads = leads;
    frontier->capacity = capacity;
    return true;
}

bool pogo__frontier_grow(pogo__frontier *frontier, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    return grow_to(frontier, old > 0 ? old + old / 2 : FIRST_CAPACITY, budget);
}

bool pogo__frontier_prepare(pogo__frontier *frontier, uint32_t count, pogo__budget *budget) {
    return (count <= frontier->capacity || grow_to(frontier, count, budget)) &&
           pogo__shelf_fill(&frontier->slots, count, budget);
}

// The hole sinks to the bottom, with no branch to mispredict, and the last lead rises from there.
static void drop_root(pogo__lead *heap, uint32_t last) {
    uint32_t hole = 0;
    for (uint32_t child = 1; child < last; child = 2 * hole + 1) {
        child += heap[child + 1].order < heap[child].order;
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole != last) {
        *pogo__heap_rise(heap, hole, heap[last].order) = heap[last];
    }
}

pogo__lead pogo__frontier_pop(pogo__frontier *frontier) {
    pogo__lead *heap = frontier->leads;
    const pogo__lead *top = &frontier->leads[frontier->capacity - frontier->stacked];
    const uint32_t heap_count = frontier->count-- - frontier->stacked;
    if (frontier->stacked > 0 && (heap_count == 0 || top->order < heap->order)) {
        frontier->stacked--;
        return *top;
    }
    const pogo__lead best = heap[0];
    drop_root(heap, heap_count - 1);
    return best;
}

void pogo__frontier_clear(pogo__frontier *frontier) {
    frontier->count = 0;
    frontier->stacked = 0;
    frontier->slot_count = 0;
    frontier->free_slot = 0;
}

void pogo__frontier_free(pogo__frontier *frontier) {
    free(frontier->leads);
    pogo__shelf_free(&frontier->slots);
}
