// SplitMix64: a counter, hashed.
#include <pogo/hash.h>
#include <pogo/math.h>
#include <pogo/random.h>

#include <float.h>

// Odd, so that the counter visits every value, and near 2^64 over the golden ratio.
#define COUNTER_STEP UINT64_C(0x9e3779b97f4a7c15)

enum {
    WORD_BITS = 64,
};

pogo_random pogo_random_seed(uint64_t seed, uint64_t stream) {
    return (pogo_random){pogo_hash_add(pogo_hash_add(0, seed), stream)};
}

uint64_t pogo_random_bits(pogo_random *random) {
    const uint64_t bits = pogo_hash_add(0, random->state);
    random->state += COUNTER_STEP;
    return bits;
}

float pogo_random_float(pogo_random *random) {
    return (float)(pogo_random_bits(random) >> (WORD_BITS - FLT_MANT_DIG)) / (1 << FLT_MANT_DIG);
}

float pogo_random_range(pogo_random *random, float low, float high) {
    return pogo_lerp(low, high, pogo_random_float(random));
}

int32_t pogo_random_int(pogo_random *random, int32_t low, int32_t high) {
    if (high <= low) {
        return low;
    }
    // At most 2^32 choices out of 2^64 values, so the remainder's bias cannot be seen.
    const uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(pogo_random_bits(random) % choices));
}

bool pogo_random_chance(pogo_random *random, float probability) {
    return pogo_random_float(random) < probability;
}
