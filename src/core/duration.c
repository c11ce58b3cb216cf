#include "core/duration.h"

#include <float.h>
#include <math.h>

#include "core/memory.h"

// Times that people write are whole numbers of these parts of a second. Coarsest first, because a
// long time is near a multiple of every fine part.
static const int64_t parts_of_a_second[] = {60, 1000, 126000};

#define HIGHEST_FRAME_RATE 100000.0

static double nearest_whole(double positive) {
    return (double)(int64_t)(positive + 0.5);
}

// Whether `value` is `ideal` but for the rounding of a float.
static bool stands_for(double value, double ideal) {
    return fabs(value - ideal) <= ideal * FLT_EPSILON;
}

pogo__duration pogo__duration_of(float seconds) {
    if (!(seconds > 0)) {
        return 0;
    }
    if (seconds >= pogo__duration_seconds(DURATION_LONGEST)) {
        return DURATION_LONGEST;
    }
    for (size_t i = 0; i < COUNT_OF(parts_of_a_second); i++) {
        const double parts = seconds * (double)parts_of_a_second[i];
        const double whole = nearest_whole(parts);
        if (stands_for(parts, whole)) {
            return (int64_t)whole * (DURATION_SECOND / parts_of_a_second[i]);
        }
    }
    const double rate = 1.0 / seconds;
    if (rate < HIGHEST_FRAME_RATE && stands_for(rate, nearest_whole(rate))) {
        // Rounded up, so that a second's worth of such frames is never short of a second.
        const int64_t frames = (int64_t)nearest_whole(rate);
        return (DURATION_SECOND + frames - 1) / frames;
    }
    return (pogo__duration)nearest_whole(seconds * (double)DURATION_SECOND);
}

pogo__duration pogo__duration_of_step(float seconds) {
    return isinf(seconds) ? 0 : pogo__duration_of(seconds);
}

float pogo__duration_seconds(pogo__duration duration) {
    return (float)((double)duration / (double)DURATION_SECOND);
}
