// Each function reduces its argument to a small range and sums a series there, in doubles, using
// only operations that IEEE 754 defines exactly. Replays depend on every bit: change nothing.
#include <pogo/math.h>

#include <math.h>

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942
#define SQRT_HALF 0.70710678118654752440
#define TAN_EIGHTH_PI 0.41421356237309504880

// Past these, a float result is infinite or zero.
#define LARGEST_EXPONENT 88.72283905206835
#define SMALLEST_EXPONENT (-104.0)

enum {
    EXP_TERMS = 11,
    ODD_POWER_TERMS = 12,
};

// For an angle within an eighth of a turn.
static double sine_series(double x) {
    const double x2 = x * x;
    const double tail = 1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880 - x2 / 39916800));
    return x + x * x2 * (-1.0 / 6 + x2 * tail);
}

static double cosine_series(double x) {
    const double x2 = x * x;
    const double tail = 1.0 / 24 + x2 * (-1.0 / 720 + x2 * (1.0 / 40320 - x2 / 3628800));
    return 1 + x2 * (-1.0 / 2 + x2 * tail);
}

static float sine_after_quarter_turns(float angle, unsigned extra_quarters) {
    const double within_turn = isfinite(angle) ? fmod(angle, 2 * PI) : 0;
    const double quarters = floor(within_turn / (PI / 2) + 0.5);
    const double rest = within_turn - quarters * (PI / 2);
    const unsigned quadrant = ((unsigned)(int)quarters + extra_quarters) % 4;
    const double size = quadrant % 2 == 0 ? sine_series(rest) : cosine_series(rest);
    return (float)(quadrant < 2 ? size : -size);
}

float pogo_sin(float angle) {
    return sine_after_quarter_turns(angle, 0);
}

float pogo_cos(float angle) {
    return sine_after_quarter_turns(angle, 1);
}

// x + x*s/3 + x*s*s/5 and so on: the arctangent for s = -x*x, the inverse tanh for s = x*x.
static double odd_power_series(double x, double s) {
    double sum = 0;
    for (int term = ODD_POWER_TERMS; term >= 0; term--) {
        sum = 1.0 / (2 * term + 1) + s * sum;
    }
    return x * sum;
}

// For a slope from 0 to 1.
static double arctangent(double slope) {
    if (slope <= TAN_EIGHTH_PI) {
        return odd_power_series(slope, -slope * slope);
    }
    const double turned = (slope - 1) / (slope + 1);
    return PI / 4 + odd_power_series(turned, -turned * turned);
}

float pogo_atan2(float y, float x) {
    if (isnan(x) || isnan(y) || (x == 0 && y == 0)) {
        return 0;
    }
    const double across = fabsf(x);
    const double up = fabsf(y);
    double angle = PI / 4;
    if (up < across) {
        angle = arctangent(up / across);
    } else if (up > across) {
        angle = PI / 2 - arctangent(across / up);
    }
    if (x < 0) {
        angle = PI - angle;
    }
    return (float)(y < 0 ? -angle : angle);
}

static float exponential(double x) {
    if (isnan(x)) {
        return NAN;
    }
    if (x > LARGEST_EXPONENT) {
        return INFINITY;
    }
    if (x < SMALLEST_EXPONENT) {
        return 0;
    }
    const double doublings = floor(x / LN_2 + 0.5);
    const double rest = x - doublings * LN_2;
    double sum = 1;
    for (int term = EXP_TERMS; term > 0; term--) {
        sum = 1 + sum * rest / term;
    }
    return (float)ldexp(sum, (int)doublings);
}

static double logarithm(double x) {
    if (x == 0) {
        return -INFINITY;
    }
    if (!(x > 0)) {
        return NAN;
    }
    if (isinf(x)) {
        return INFINITY;
    }
    int doublings = 0;
    double near_one = frexp(x, &doublings);
    if (near_one < SQRT_HALF) {
        near_one *= 2;
        doublings--;
    }
    const double ratio = (near_one - 1) / (near_one + 1);
    return doublings * LN_2 + 2 * odd_power_series(ratio, ratio * ratio);
}

float pogo_exp(float x) {
    return exponential(x);
}

float pogo_log(float x) {
    return (float)logarithm(x);
}

float pogo_pow(float base, float exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (base < 0 && exponent != floorf(exponent)) {
        return NAN;
    }
    const float size = exponential(exponent * logarithm(fabsf(base)));
    return base < 0 && fabsf(fmodf(exponent, 2)) == 1 ? -size : size;
}

float pogo_round(float value) {
    // In a double, so that adding the half cannot itself round up.
    return (float)floor((double)value + 0.5);
}
