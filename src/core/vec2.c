#include <pogo/vec2.h>

#include <math.h>

#define NEARLY_ZERO 0.0001f

// A double holds the square of any float, so nothing here overflows or vanishes.
static double squared_length(pogo_vec2 v) {
    return (double)v.x * v.x + (double)v.y * v.y;
}

float pogo_vec2_length(pogo_vec2 v) {
    return (float)sqrt(squared_length(v));
}

float pogo_vec2_distance(pogo_vec2 a, pogo_vec2 b) {
    return pogo_vec2_length(pogo_vec2_subtract(a, b));
}

pogo_vec2 pogo_vec2_normalize(pogo_vec2 v) {
    const double length = sqrt(squared_length(v));
    if (length == 0 || !isfinite(length)) {
        return (pogo_vec2){0};
    }
    return (pogo_vec2){(float)(v.x / length), (float)(v.y / length)};
}

bool pogo_vec2_is_nearly_zero(pogo_vec2 v) {
    return pogo_vec2_length(v) < NEARLY_ZERO;
}

int pogo_vec2_compare_length(pogo_vec2 a, pogo_vec2 b) {
    const double first = squared_length(a);
    const double second = squared_length(b);
    return (first > second) - (first < second);
}

pogo_vec2 pogo_vec2_rotate(pogo_vec2 v, float angle) {
    if (angle == 0) {
        return v;
    }
    const float sine = pogo_sin(angle);
    const float cosine = pogo_cos(angle);
    return (pogo_vec2){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

pogo_vec2 pogo_vec2_move_toward(pogo_vec2 from, pogo_vec2 to, float step) {
    if (!(step > 0)) {
        return from;
    }
    const pogo_vec2 way = pogo_vec2_subtract(to, from);
    if (pogo_vec2_length(way) <= step) {
        return to;
    }
    return pogo_vec2_add(from, pogo_vec2_scale(pogo_vec2_normalize(way), step));
}
