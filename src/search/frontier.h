// The states whose moves are still to be tried, best first. Only these are kept whole.
#ifndef POGO_SEARCH_FRONTIER_H
#define POGO_SEARCH_FRONTIER_H

#include "search/budget.h"

#include <string.h>

enum {
    FRONTIER_REACH = 8, // how far down the stack a new candidate may be put
};

typedef struct pogo__candidate {
    uint64_t order; // see pogo__candidate_order
    uint32_t slot;
    uint32_t ticks; // from the start
    uint32_t held;  // the actions of the move that led here
    uint32_t id;
} pogo__candidate;

// A search with a good estimate mostly finds candidates that beat nearly all it has, which in a
// heap would each rise all the way. They go on a sorted stack instead, and only the rest in the
// heap.
typedef struct pogo__frontier {
    pogo__candidate
        *candidates; // the heap from the start, and the stack from the end down, best first
    uint32_t count;  // in both
    uint32_t stacked;
    uint32_t capacity;
    pogo__paged_array slots; // the states
    uint32_t slot_count;     // ever used
    uint32_t free_slot;      // plus one, or 0; a free slot holds the next in the same way
} pogo__frontier;

// A number that sorts by priority, lowest first, and then by age. No two states share one.
static inline uint64_t pogo__candidate_order(float priority, uint32_t id) {
    const uint32_t sign_bit = UINT32_C(1) << 31;
    uint32_t bits;
    memcpy(&bits, &priority, sizeof bits);
    // A positive float sorts as its bits do, and a negative one the other way.
    const uint64_t rank = bits & sign_bit ? ~bits : bits | sign_bit;
    return rank << 32 | id;
}

// Makes room for more candidates.
bool pogo__frontier_grow(pogo__frontier *frontier, pogo__budget *budget);

// Makes room for `count` states in all.
bool pogo__frontier_prepare(pogo__frontier *frontier, uint32_t count, pogo__budget *budget);

// Makes room for one more state.
static inline bool pogo__frontier_reserve(pogo__frontier *frontier, pogo__budget *budget) {
    return (frontier->count < frontier->capacity || pogo__frontier_grow(frontier, budget)) &&
           (frontier->free_slot != 0 ||
            pogo__paged_reach(&frontier->slots, frontier->slot_count, budget));
}

// Where a candidate of this order belongs in the heap, above the hole. The candidates between move
// down.
static inline pogo__candidate *pogo__heap_rise(pogo__candidate *heap, uint32_t hole,
                                               uint64_t order) {
    while (hole > 0 && order < heap[(hole - 1) / 2].order) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    return &heap[hole];
}

// Opens a place for a candidate of this order.
static inline pogo__candidate *pogo__frontier_open(pogo__frontier *frontier, uint64_t order) {
    pogo__candidate *end = frontier->candidates + frontier->capacity;
    pogo__candidate *top = end - frontier->stacked;
    const uint32_t heap_count = frontier->count++ - frontier->stacked;
    if (frontier->stacked > FRONTIER_REACH && order > top[FRONTIER_REACH].order) {
        return pogo__heap_rise(frontier->candidates, heap_count, order);
    }
    frontier->stacked++;
    for (; top < end && top->order < order; top++) {
        top[-1] = top[0];
    }
    return top - 1;
}

// Adds a candidate for which there is room, and returns where to copy its state.
static inline void *pogo__frontier_push(pogo__frontier *frontier, pogo__candidate candidate) {
    candidate.slot = frontier->free_slot != 0 ? frontier->free_slot - 1 : frontier->slot_count++;
    void *state = pogo__paged_at(&frontier->slots, candidate.slot);
    if (frontier->free_slot != 0) {
        memcpy(&frontier->free_slot, state, sizeof frontier->free_slot);
    }
    *pogo__frontier_open(frontier, candidate.order) = candidate;
    return state;
}

// Takes the best candidate. Its state stays in its slot until that is released.
pogo__candidate pogo__frontier_pop(pogo__frontier *frontier);

static inline void pogo__frontier_release(pogo__frontier *frontier, uint32_t slot) {
    memcpy(pogo__paged_at(&frontier->slots, slot), &frontier->free_slot, sizeof(uint32_t));
    frontier->free_slot = slot + 1;
}

void pogo__frontier_clear(pogo__frontier *frontier);
void pogo__frontier_free(pogo__frontier *frontier);

#endif
