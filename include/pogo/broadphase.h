// Finds which of many boxes overlap, in time that grows in step with their number.
//
// It is scratch memory, not state: fill it afresh in each step. The same boxes always give the
// same answers in the same order.
#ifndef POGO_BROADPHASE_H
#define POGO_BROADPHASE_H

#include <pogo/box.h>

POGO_BEGIN_C

typedef struct pogo_hitbox {
    pogo_box box;    // an empty one overlaps nothing
    uint32_t layers; // what it is: one bit for each of the game's layers
    uint32_t mask;   // the layers that it wants to be paired with
} pogo_hitbox;

// Two hitboxes, by index. `first` is the lower.
typedef struct pogo_pair {
    uint32_t first;
    uint32_t second;
} pogo_pair;

typedef struct pogo_broadphase pogo_broadphase;

// Makes an empty one with room for `capacity` hitboxes. It never allocates again.
POGO_API pogo_broadphase *pogo_broadphase_create(size_t capacity, pogo_error *error);
POGO_API void pogo_broadphase_free(pogo_broadphase *broadphase);

// Replaces its contents with a copy of `hitboxes`. Fails, changing nothing, past its capacity.
POGO_API bool pogo_broadphase_fill(pogo_broadphase *broadphase, const pogo_hitbox *hitboxes,
                                   size_t count, pogo_error *error);

// Lists the indices of the hitboxes that overlap `box` and are on a layer in `mask`. Returns how
// many there are, of which the first `capacity` are written.
POGO_API size_t pogo_broadphase_find(const pogo_broadphase *broadphase, pogo_box box, uint32_t mask,
                                     uint32_t *found, size_t capacity);

// Lists, once each, the overlapping pairs in which either's mask has a layer of the other. Returns
// how many there are, of which the first `capacity` are written.
POGO_API size_t pogo_broadphase_pairs(const pogo_broadphase *broadphase, pogo_pair *pairs,
                                      size_t capacity);

POGO_END_C

#endif
