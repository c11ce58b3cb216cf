// A binary heap and a sorted stack of candidates, over a pool of states.
#include "search/frontier.h"

enum {
    FIRST_CAPACITY = 256,
};

static bool grow_to(pogo__frontier *frontier, uint32_t capacity, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    pogo__candidate *candidates = pogo__budget_resize(
        budget, frontier->candidates, old * sizeof *candidates, capacity * sizeof *candidates);
    if (!candidates) {
        return false;
    }
    const uint32_t stacked = frontier->stacked;
    memmove(&candidates[capacity - stacked], &candidates[old - stacked],
            stacked * sizeof *candidates);
    frontier->candidates = candidates;
    frontier->capacity = capacity;
    return true;
}

bool pogo__frontier_grow(pogo__frontier *frontier, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    return grow_to(frontier, old > 0 ? old + old / 2 : FIRST_CAPACITY, budget);
}

bool pogo__frontier_prepare(pogo__frontier *frontier, uint32_t count, pogo__budget *budget) {
    return (count <= frontier->capacity || grow_to(frontier, count, budget)) &&
           pogo__paged_fill(&frontier->slots, count, budget);
}

// The hole sinks to the bottom, with no branch to mispredict, and the last candidate rises from
// there.
static void drop_root(pogo__candidate *heap, uint32_t last) {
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

pogo__candidate pogo__frontier_pop(pogo__frontier *frontier) {
    pogo__candidate *heap = frontier->candidates;
    const pogo__candidate *top = &frontier->candidates[frontier->capacity - frontier->stacked];
    const uint32_t heap_count = frontier->count-- - frontier->stacked;
    if (frontier->stacked > 0 && (heap_count == 0 || top->order < heap->order)) {
        frontier->stacked--;
        return *top;
    }
    const pogo__candidate best = heap[0];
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
    free(frontier->candidates);
    pogo__paged_free(&frontier->slots);
}
