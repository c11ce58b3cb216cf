// Two-dimensional vectors, passed by value.
#ifndef POGO_VEC2_H
#define POGO_VEC2_H

#include <pogo/math.h>

POGO_BEGIN_C

typedef struct pogo_vec2 {
    float x;
    float y;
} pogo_vec2;

// The vector (x, y), in a form that both C and C++ accept.
static inline pogo_vec2 pogo_vec2_make(float x, float y) {
    const pogo_vec2 vector = {x, y};
    return vector;
}

// a + b.
static inline pogo_vec2 pogo_vec2_add(pogo_vec2 a, pogo_vec2 b) {
    return pogo_vec2_make(a.x + b.x, a.y + b.y);
}

// a - b.
static inline pogo_vec2 pogo_vec2_subtract(pogo_vec2 a, pogo_vec2 b) {
    return pogo_vec2_make(a.x - b.x, a.y - b.y);
}

// Both parts times `factor`.
static inline pogo_vec2 pogo_vec2_scale(pogo_vec2 v, float factor) {
    return pogo_vec2_make(v.x * factor, v.y * factor);
}

// Both parts divided by `divisor`. Dividing by zero gives the zero vector.
static inline pogo_vec2 pogo_vec2_divide(pogo_vec2 v, float divisor) {
    return divisor == 0 ? pogo_vec2_make(0, 0) : pogo_vec2_make(v.x / divisor, v.y / divisor);
}

// The dot product.
static inline float pogo_vec2_dot(pogo_vec2 a, pogo_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// The cross product's z: positive when `b` is turned from `a` as +y is from +x.
static inline float pogo_vec2_cross(pogo_vec2 a, pogo_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// Whether both parts are exactly equal.
static inline bool pogo_vec2_equal(pogo_vec2 a, pogo_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// `from` at 0 and exactly `to` at 1. Not clamped.
static inline pogo_vec2 pogo_vec2_lerp(pogo_vec2 from, pogo_vec2 to, float amount) {
    return pogo_vec2_make(pogo_lerp(from.x, to.x, amount), pogo_lerp(from.y, to.y, amount));
}

// The length, right even for huge and tiny vectors.
POGO_API float pogo_vec2_length(pogo_vec2 v);

// The distance between two points.
POGO_API float pogo_vec2_distance(pogo_vec2 a, pogo_vec2 b);

// The unit vector along `v`. Zero for a vector that is zero or not finite.
POGO_API pogo_vec2 pogo_vec2_normalize(pogo_vec2 v);

// Whether the length is under 0.0001.
POGO_API bool pogo_vec2_is_nearly_zero(pogo_vec2 v);

// Negative, zero or positive as `a` is shorter than, as long as, or longer than `b`.
POGO_API int pogo_vec2_compare_length(pogo_vec2 a, pogo_vec2 b);

// `v` turned by `angle` radians from +x toward +y: clockwise where y is down.
POGO_API pogo_vec2 pogo_vec2_rotate(pogo_vec2 v, float angle);

// `from` moved at most `step` toward `to`, never past it.
POGO_API pogo_vec2 pogo_vec2_move_toward(pogo_vec2 from, pogo_vec2 to, float step);

POGO_END_C

#endif
