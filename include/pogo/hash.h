// 64-bit hashes for states, solver keys and content. Replays store them, so they never change.
// Not for secrets.
#ifndef POGO_HASH_H
#define POGO_HASH_H

#include <pogo/base.h>

POGO_BEGIN_C

// `hash` with one more number mixed in. Start from 0.
static inline uint64_t pogo_hash_add(uint64_t hash, uint64_t value) {
    // SplitMix64's increment and finaliser.
    uint64_t mixed = (hash << 5 | hash >> 59) + value + UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

// `hash` with `size` bytes mixed in. Start from 0.
POGO_API uint64_t pogo_hash_bytes(uint64_t hash, const void *data, size_t size);

POGO_END_C

#endif
