// Maths that gives the same bits on every machine.
//
// C's + - * /, sqrtf, floorf and fabsf already do. Its sinf, expf and the like differ between C
// libraries, so a game's step uses these instead. Angles are in radians.
#ifndef POGO_MATH_H
#define POGO_MATH_H

#include <pogo/base.h>

POGO_BEGIN_C

#define POGO_PI 3.14159265358979323846f
#define POGO_TAU (2 * POGO_PI)

// Sine and cosine. An angle that is not finite counts as zero.
POGO_API float pogo_sin(float angle);
POGO_API float pogo_cos(float angle);

// The angle from the positive x axis to (x, y), from -pi to pi. Zero at the origin.
POGO_API float pogo_atan2(float y, float x);

// e to the power `x`.
POGO_API float pogo_exp(float x);

// The natural logarithm: minus infinity at zero, and NaN below it.
POGO_API float pogo_log(float x);

// `base` to the power `exponent`. NaN for a negative base and a fractional exponent.
POGO_API float pogo_pow(float base, float exponent);

// The nearest whole number, with halves going up, so that negative values round like positive ones.
POGO_API float pogo_round(float value);

// `value` kept from `low` to `high`. NaN gives `low`.
static inline float pogo_clamp(float value, float low, float high) {
    if (value > high) {
        return high;
    }
    return value > low ? value : low;
}

// `from` at 0 and exactly `to` at 1. Not clamped.
static inline float pogo_lerp(float from, float to, float amount) {
    return amount == 1 ? to : from + (to - from) * amount;
}

// `from` moved at most `step` toward `to`, never past it.
static inline float pogo_move_toward(float from, float to, float step) {
    return pogo_clamp(to, from - step, from + step);
}

POGO_END_C

#endif
