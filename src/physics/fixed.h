// Arithmetic on fixed-point lengths and boxes.
#ifndef POGO_PHYSICS_FIXED_H
#define POGO_PHYSICS_FIXED_H

#include <pogo/body.h>

enum {
    // With the largest body and the longest move added, differences of places still fit 32 bits.
    WORLD_EDGE = POGO_WORLD_LIMIT * POGO_FIXED_ONE,
    MAX_SPEED = POGO_BODY_MAX_SPEED * POGO_FIXED_ONE,
    MAX_SIZE = POGO_BODY_MAX_SIZE * POGO_FIXED_ONE,
    BEYOND_WORLD = INT32_MAX / 2,
};

typedef enum pogo__axis {
    AXIS_X,
    AXIS_Y,
} pogo__axis;

// The nearest length to `tiles`, as pogo_fixed_from_tiles.
pogo_fixed pogo__fixed_from_double(double tiles);

// Tiles a second as a length a tick, kept within MAX_SPEED.
pogo_fixed pogo__fixed_from_speed(double speed);

// A length a tick as tiles a second.
float pogo__fixed_to_speed(pogo_fixed velocity);

static inline pogo_fixed fixed_min(pogo_fixed a, pogo_fixed b) {
    return a < b ? a : b;
}

static inline pogo_fixed fixed_max(pogo_fixed a, pogo_fixed b) {
    return a > b ? a : b;
}

static inline pogo_fixed fixed_clamp(pogo_fixed value, pogo_fixed low, pogo_fixed high) {
    return fixed_min(fixed_max(value, low), high);
}

static inline pogo_fixed fixed_abs(pogo_fixed value) {
    return value < 0 ? -value : value;
}

static inline int32_t fixed_sign(pogo_fixed value) {
    return (value > 0) - (value < 0);
}

// `from` moved at most `step` toward `to`.
static inline pogo_fixed fixed_toward(pogo_fixed from, pogo_fixed to, pogo_fixed step) {
    return fixed_clamp(to, from - step, from + step);
}

// The cell that a coordinate is in. The shift rounds down on every compiler that Pogo supports.
static inline int32_t fixed_cell(pogo_fixed coordinate) {
    return coordinate >> POGO_FIXED_BITS;
}

static inline pogo_fixed box_middle_x(pogo_box box) {
    return box.left + (box.right - box.left) / 2;
}

static inline bool box_is_empty(pogo_box box) {
    return box.right <= box.left || box.bottom <= box.top;
}

// How far two boxes overlap across; not positive if they do not.
static inline pogo_fixed box_shared_width(pogo_box a, pogo_box b) {
    return fixed_min(a.right, b.right) - fixed_max(a.left, b.left);
}

static inline pogo_fixed box_shared_height(pogo_box a, pogo_box b) {
    return fixed_min(a.bottom, b.bottom) - fixed_max(a.top, b.top);
}

static inline pogo_box box_shift(pogo_box box, pogo__axis axis, pogo_fixed distance) {
    return axis == AXIS_X ? pogo_box_move(box, distance, 0) : pogo_box_move(box, 0, distance);
}

static inline pogo_box box_grow(pogo_box box, pogo_fixed margin) {
    return (pogo_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

// The smallest box that holds both.
static inline pogo_box box_union(pogo_box a, pogo_box b) {
    return (pogo_box){fixed_min(a.left, b.left), fixed_min(a.top, b.top),
                      fixed_max(a.right, b.right), fixed_max(a.bottom, b.bottom)};
}

// `box` with each edge kept within `bounds`.
static inline pogo_box box_clamp(pogo_box box, pogo_box bounds) {
    return (pogo_box){fixed_clamp(box.left, bounds.left, bounds.right),
                      fixed_clamp(box.top, bounds.top, bounds.bottom),
                      fixed_clamp(box.right, bounds.left, bounds.right),
                      fixed_clamp(box.bottom, bounds.top, bounds.bottom)};
}

static inline bool box_contains(pogo_box outer, pogo_box inner) {
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

static inline pogo_box box_of_world(void) {
    return (pogo_box){-WORLD_EDGE, -WORLD_EDGE, WORLD_EDGE, WORLD_EDGE};
}

// The cells that a box is in, from the first to the last of each axis, both included.
static inline pogo_box box_cells(pogo_box box) {
    return (pogo_box){fixed_cell(box.left), fixed_cell(box.top), fixed_cell(box.right - 1),
                      fixed_cell(box.bottom - 1)};
}

#endif
