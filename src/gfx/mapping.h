// From the world to a target's pixels: a camera and a viewport as one map, and the one rule by
// which everything drawn is rounded.
#ifndef POGO_GFX_MAPPING_H
#define POGO_GFX_MAPPING_H

#include <pogo/camera.h>

#include <math.h>

enum {
    // No target is this large, and sampling stays exact up to it.
    MAX_COORDINATE = 1 << 21,
    SUBPIXELS = 256, // GPUs place corners to this fraction of a pixel
};

// Doubles keep the distance from the camera exact, however far both are from the origin.
typedef struct pogo__point {
    double x;
    double y;
} pogo__point;

// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
typedef struct pogo__box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} pogo__box;

typedef struct pogo__mapping {
    pogo__point focus;  // a point of the world
    pogo__point anchor; // and where it is on the target
    pogo__point x_axis; // one world unit along each axis, on the target
    pogo__point y_axis;
    // What to add to a point of the target so that the world's origin is on a pixel's corner.
    pogo__point to_grid;
    double scale;      // target pixels to a world unit
    double pixel_size; // world units to a pixel of art
    double down;       // 1, or -1 if the world's y points up
    bool is_upright;   // whether the camera is unrotated
} pogo__mapping;

pogo__mapping pogo__mapping_make(const pogo_camera *camera, const pogo_viewport *viewport);

static inline pogo__point pogo__mapping_apply(const pogo__mapping *mapping, double x, double y) {
    const double across = x - mapping->focus.x;
    const double along = y - mapping->focus.y;
    return (pogo__point){
        mapping->anchor.x + across * mapping->x_axis.x + along * mapping->y_axis.x,
        mapping->anchor.y + across * mapping->x_axis.y + along * mapping->y_axis.y,
    };
}

// The pixels that an upright mapping gives a rectangle, cut off at MAX_COORDINATE. Empty for NaN.
pogo__box pogo__mapping_box(const pogo__mapping *mapping, pogo_rect rect);

// The pixel edge nearest to a coordinate that is within MAX_COORDINATE of zero.
static inline int32_t pogo__round_to_pixel(double coordinate) {
    return (int32_t)(coordinate + (MAX_COORDINATE + 0.5)) - MAX_COORDINATE;
}

// The same for any coordinate, kept from `low` to `high`. NaN gives `low`.
static inline int32_t pogo__round_within(double coordinate, int32_t low, int32_t high) {
    const double above = coordinate > low ? coordinate : low;
    return pogo__round_to_pixel(above < high ? above : high);
}

// Far enough for any picture, and near enough that products of coordinates stay finite floats.
static inline bool pogo__is_within_reach(pogo__point corner) {
    return fabs(corner.x) + fabs(corner.y) < 1e15;
}

// Adding this much to a double leaves it no bits for less than a subpixel.
static inline float pogo__to_subpixel(double coordinate) {
    const double rounder = 0x1.8p52 / SUBPIXELS;
    return (float)(coordinate + rounder - rounder);
}

static inline pogo_vec2 pogo__to_subpixels(pogo__point corner) {
    return pogo_vec2_make(pogo__to_subpixel(corner.x), pogo__to_subpixel(corner.y));
}

static inline int32_t pogo__least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t pogo__greatest(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline pogo__box pogo__box_intersection(pogo__box a, pogo__box b) {
    return (pogo__box){pogo__greatest(a.left, b.left), pogo__greatest(a.top, b.top),
                       pogo__least(a.right, b.right), pogo__least(a.bottom, b.bottom)};
}

static inline bool pogo__box_is_empty(pogo__box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

#endif
