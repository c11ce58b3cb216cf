// Time as a whole number of very small units, so that sums are exact.
#ifndef POGO_CORE_DURATION_H
#define POGO_CORE_DURATION_H

#include <stdint.h>

typedef int64_t pogo__duration;

// 2^9 * 3^2 * 5^5 * 7^2 * 11 * 13: a multiple of the usual frame rates, and of 100,000.
#define DURATION_SECOND INT64_C(100900800000)

// A year. Two of these still add without overflow.
#define DURATION_LONGEST (DURATION_SECOND * 60 * 60 * 24 * 365)

// The duration that `seconds` stands for: 0.1f means a tenth, though it is not quite one.
// Zero for NaN and negative times, and at most DURATION_LONGEST.
pogo__duration pogo__duration_of(float seconds);

// As pogo__duration_of, for time that passes: an infinite step is a mistake, and counts as none.
pogo__duration pogo__duration_of_step(float seconds);

float pogo__duration_seconds(pogo__duration duration);

#endif
