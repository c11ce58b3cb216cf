// A binary heap of leads over a pool of states.
#include "sim/solver/frontier.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 256,
    ID_BITS = 32,
};

#define SIGN_BIT (UINT32_C(1) << 31)

uint64_t pogo__lead_order(float priority, uint32_t id) {
    uint32_t bits;
    memcpy(&bits, &priority, sizeof bits);
    // A positive float sorts as its bits do, and a negative one the other way.
    const uint64_t rank = bits & SIGN_BIT ? ~bits : bits | SIGN_BIT;
    return rank << ID_BITS | id;
}

static bool grow_heap(pogo__frontier *frontier, uint32_t capacity, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    pogo__lead *heap =
        pogo__budget_resize(budget, frontier->heap, old * sizeof *heap, capacity * sizeof *heap);
    if (heap) {
        frontier->heap = heap;
        frontier->capacity = capacity;
    }
    return heap != NULL;
}

bool pogo__frontier_reserve(pogo__frontier *frontier, pogo__budget *budget) {
    const uint32_t old = frontier->capacity;
    return (frontier->count < old ||
            grow_heap(frontier, old > 0 ? old + old / 2 : FIRST_CAPACITY, budget)) &&
           (frontier->free_slot != 0 ||
            pogo__shelf_reach(&frontier->slots, frontier->slot_count, budget));
}

bool pogo__frontier_prepare(pogo__frontier *frontier, uint32_t count, pogo__budget *budget) {
    return (count <= frontier->capacity || grow_heap(frontier, count, budget)) &&
           pogo__shelf_fill(&frontier->slots, count, budget);
}

static uint32_t take_slot(pogo__frontier *frontier) {
    if (frontier->free_slot == 0) {
        return frontier->slot_count++;
    }
    const uint32_t slot = frontier->free_slot - 1;
    memcpy(&frontier->free_slot, pogo__shelf_at(&frontier->slots, slot), sizeof(uint32_t));
    return slot;
}

void pogo__frontier_release(pogo__frontier *frontier, uint32_t slot) {
    memcpy(pogo__shelf_at(&frontier->slots, slot), &frontier->free_slot, sizeof(uint32_t));
    frontier->free_slot = slot + 1;
}

static void sift_up(pogo__lead *heap, uint32_t hole, pogo__lead lead) {
    while (hole > 0 && lead.order < heap[(hole - 1) / 2].order) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = lead;
}

void *pogo__frontier_push(pogo__frontier *frontier, pogo__lead lead) {
    lead.slot = take_slot(frontier);
    sift_up(frontier->heap, frontier->count++, lead);
    return pogo__shelf_at(&frontier->slots, lead.slot);
}

// The hole sinks to the bottom, with no branch to mispredict, and the last lead rises from there.
pogo__lead pogo__frontier_pop(pogo__frontier *frontier) {
    pogo__lead *heap = frontier->heap;
    const pogo__lead best = heap[0];
    const uint32_t last = --frontier->count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < last; child = 2 * hole + 1) {
        child += heap[child + 1].order < heap[child].order;
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole != last) {
        sift_up(heap, hole, heap[last]);
    }
    return best;
}

void pogo__frontier_clear(pogo__frontier *frontier) {
    frontier->count = 0;
    frontier->slot_count = 0;
    frontier->free_slot = 0;
}

void pogo__frontier_free(pogo__frontier *frontier) {
    free(frontier->heap);
    pogo__shelf_free(&frontier->slots);
}
