// Seeded random numbers that are the same on every machine. Not for secrets.
//
// Give level generation, play and cosmetic effects a stream each, so that one more spark never
// changes a level.
#ifndef POGO_RANDOM_H
#define POGO_RANDOM_H

#include <pogo/base.h>

POGO_BEGIN_C

// Plain data. All zero is a working stream.
typedef struct pogo_random {
    uint64_t state;
} pogo_random;

// The stream numbered `stream` of `seed`. Different numbers give unrelated streams.
POGO_API pogo_random pogo_random_seed(uint64_t seed, uint64_t stream);

// The next 64 random bits.
POGO_API uint64_t pogo_random_bits(pogo_random *random);

// A number from 0 up to, but not including, 1.
POGO_API float pogo_random_float(pogo_random *random);

// A number from `low` to `high`.
POGO_API float pogo_random_range(pogo_random *random, float low, float high);

// A whole number from `low` to `high`, both included. `low` if `high` is below it.
POGO_API int32_t pogo_random_int(pogo_random *random, int32_t low, int32_t high);

// True with the given probability, from 0 to 1.
POGO_API bool pogo_random_chance(pogo_random *random, float probability);

POGO_END_C

#endif
