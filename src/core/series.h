// The series behind pogo_sin and pogo_cos. Replays depend on every bit: change nothing.
#ifndef POGO_CORE_SERIES_H
#define POGO_CORE_SERIES_H

// For an angle within an eighth of a turn.
static inline double pogo__sine_series(double x) {
    const double x2 = x * x;
    const double tail = 1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880 - x2 / 39916800));
    return x + x * x2 * (-1.0 / 6 + x2 * tail);
}

static inline double pogo__cosine_series(double x) {
    const double x2 = x * x;
    const double tail = 1.0 / 24 + x2 * (-1.0 / 720 + x2 * (1.0 / 40320 - x2 / 3628800));
    return 1 + x2 * (-1.0 / 2 + x2 * tail);
}

#endif
