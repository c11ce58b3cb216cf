// A broad phase in memory that its user provides.
#ifndef POGO_PHYSICS_BROADPHASE_H
#define POGO_PHYSICS_BROADPHASE_H

#include <pogo/broadphase.h>

// The bytes that one with room for `capacity` hitboxes takes.
size_t pogo__broadphase_size(size_t capacity);

// The broad phase in that many bytes, which were all zero or held one already, perhaps elsewhere.
pogo_broadphase *pogo__broadphase_place(void *memory, size_t capacity);

#endif
