// A polygon is cut at each corner into upright strips. Between two of its edges a strip is a
// trapezium: a floor slope on a box on a ceiling slope.
#include "platformer/reading/outline.h"

#include <math.h>

// Shapes are drawn by hand. A corner this near a grid line, in tiles, was meant to be on it.
#define SNAP_DISTANCE (1.0f / 40)

#define LINE_THICKNESS 0.25f
#define NARROWEST_STRIP (1.0f / 16)

enum {
    MAX_CORNERS = 1024,
    ELLIPSE_CORNERS = 8,
    FLIP_X = 1,
    FLIP_Y = 2,
    FLIP_DIAGONAL = 4,
};

typedef struct polygon {
    pogo_vec2 corners[MAX_CORNERS];
    size_t count;
} polygon;

// The height of an edge at each side of a strip.
typedef struct crossing {
    float left;
    float right;
} crossing;

typedef struct strip {
    float left;
    float right;
    crossing top;
    crossing bottom;
} strip;

static float snap(float tiles) {
    const float kept = pogo_clamp(tiles, -POGO_WORLD_LIMIT, POGO_WORLD_LIMIT);
    const float line = pogo_round(kept);
    return fabsf(kept - line) <= SNAP_DISTANCE ? line : kept;
}

static pogo_vec2 place(const pogo__placement *placement, pogo_vec2 point) {
    pogo_vec2 part = {point.x / placement->size.x, point.y / placement->size.y};
    if (placement->flip & FLIP_DIAGONAL) {
        part = (pogo_vec2){part.y, part.x};
    }
    part.x = placement->flip & FLIP_X ? 1 - part.x : part.x;
    part.y = placement->flip & FLIP_Y ? 1 - part.y : part.y;
    const pogo_rect area = placement->area;
    return (pogo_vec2){snap(area.x + part.x * area.width), snap(area.y + part.y * area.height)};
}

static float highest(crossing edge) {
    return edge.left < edge.right ? edge.left : edge.right;
}

static float lowest(crossing edge) {
    return edge.left > edge.right ? edge.left : edge.right;
}

static bool add_piece(pogo__array *pieces, pogo_shape piece, pogo_error *error) {
    if (pogo_rect_is_empty(piece.box)) {
        return true;
    }
    pogo_shape *added = pogo__array_add(pieces, 1, sizeof piece, error);
    if (added) {
        *added = piece;
    }
    return added != NULL;
}

// The part of a strip from its top edge down to the level line `base`.
static pogo_shape upper_piece(strip part, float base) {
    const float top = highest(part.top);
    pogo_shape piece = {.box = {part.left, top, part.right - part.left, base - top}};
    if (part.top.left != part.top.right && base > top) {
        piece.slope = POGO_SLOPE_FLOOR;
        piece.left_height = (base - part.top.left) / piece.box.height;
        piece.right_height = (base - part.top.right) / piece.box.height;
    }
    return piece;
}

// The part from `base`, where its bottom edge is highest, down to that edge.
static pogo_shape lower_piece(strip part, float base) {
    const float height = lowest(part.bottom) - base;
    return (pogo_shape){
        .box = {part.left, base, part.right - part.left, height},
        .slope = POGO_SLOPE_CEILING,
        .left_height = part.bottom.left > base ? 1 : 0,
        .right_height = part.bottom.right > base ? 1 : 0,
    };
}

// The ceiling piece of a strip whose top is level, which needs no floor piece over it.
static pogo_shape hanging_piece(strip part) {
    const float height = lowest(part.bottom) - part.top.left;
    return (pogo_shape){
        .box = {part.left, part.top.left, part.right - part.left, height},
        .slope = POGO_SLOPE_CEILING,
        .left_height = (part.bottom.left - part.top.left) / height,
        .right_height = (part.bottom.right - part.top.left) / height,
    };
}

static bool add_strip(pogo__array *pieces, strip part, pogo_error *error) {
    if (part.top.left == part.top.right && part.bottom.left != part.bottom.right) {
        return add_piece(pieces, hanging_piece(part), error);
    }
    const float base = highest(part.bottom);
    if (lowest(part.top) <= base) {
        return add_piece(pieces, upper_piece(part, base), error) &&
               add_piece(pieces, lower_piece(part, base), error);
    }
    // A slanting plank has no level line that runs inside it, but shorter lengths of it do.
    if (part.right - part.left <= NARROWEST_STRIP) {
        return add_piece(pieces, upper_piece(part, lowest(part.bottom)), error);
    }
    strip first = part;
    strip second = part;
    first.right = second.left = (part.left + part.right) / 2;
    first.top.right = second.top.left = (part.top.left + part.top.right) / 2;
    first.bottom.right = second.bottom.left = (part.bottom.left + part.bottom.right) / 2;
    return add_strip(pieces, first, error) && add_strip(pieces, second, error);
}

static int compare_crossings(const void *a, const void *b) {
    const crossing *first = a;
    const crossing *second = b;
    const float difference = (first->left + first->right) - (second->left + second->right);
    const float order = difference != 0 ? difference : first->left - second->left;
    return (order > 0) - (order < 0);
}

static float height_at(pogo_vec2 from, pogo_vec2 to, float x) {
    return pogo_lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}

static bool add_strips_between(pogo__array *pieces, const polygon *shape, float left, float right,
                               pogo_error *error) {
    crossing edges[MAX_CORNERS];
    size_t count = 0;
    for (size_t i = 0; i < shape->count; i++) {
        const pogo_vec2 from = shape->corners[i];
        const pogo_vec2 to = shape->corners[(i + 1) % shape->count];
        if ((from.x <= left) != (to.x <= left)) {
            edges[count++] = (crossing){height_at(from, to, left), height_at(from, to, right)};
        }
    }
    qsort(edges, count, sizeof *edges, compare_crossings);
    for (size_t i = 0; i + 1 < count; i += 2) {
        if (!add_strip(pieces, (strip){left, right, edges[i], edges[i + 1]}, error)) {
            return false;
        }
    }
    return true;
}

// The x of the nearest corner to the right of `x`, or infinity.
static float next_cut(const polygon *shape, float x) {
    float next = INFINITY;
    for (size_t i = 0; i < shape->count; i++) {
        const float corner = shape->corners[i].x;
        next = corner > x && corner < next ? corner : next;
    }
    return next;
}

static bool add_polygon(pogo__array *pieces, const polygon *shape, pogo_error *error) {
    float left = next_cut(shape, -INFINITY);
    for (float right; !isinf(right = next_cut(shape, left)); left = right) {
        if (!add_strips_between(pieces, shape, left, right, error)) {
            return false;
        }
    }
    return true;
}

// Each stretch of a line is thickened away from the side that is stood on.
static bool add_line(pogo__array *pieces, const polygon *line, pogo_error *error) {
    polygon part = {.count = 4};
    for (size_t i = 0; i + 1 < line->count; i++) {
        const pogo_vec2 from = line->corners[i];
        const pogo_vec2 to = line->corners[i + 1];
        const bool is_steep = fabsf(to.y - from.y) > 2 * fabsf(to.x - from.x);
        const pogo_vec2 depth = {is_steep ? LINE_THICKNESS : 0, is_steep ? 0 : LINE_THICKNESS};
        part.corners[0] = from;
        part.corners[1] = to;
        part.corners[2] = pogo_vec2_add(to, depth);
        part.corners[3] = pogo_vec2_add(from, depth);
        if (!add_polygon(pieces, &part, error)) {
            return false;
        }
    }
    return true;
}

// The corners of an object that has a size, from its position.
static void trace_sized(polygon *shape, const pogo_object *object) {
    static const float cut = 0.29289f; // where a regular octagon leaves each side of its square
    const pogo_vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const pogo_vec2 octagon[ELLIPSE_CORNERS] = {{cut, 0},     {1 - cut, 0}, {1, cut},
                                                {1, 1 - cut}, {1 - cut, 1}, {cut, 1},
                                                {0, 1 - cut}, {0, cut}};
    const bool is_round = object->shape == POGO_OBJECT_ELLIPSE;
    shape->count = is_round ? COUNT_OF(octagon) : COUNT_OF(square);
    for (size_t i = 0; i < shape->count; i++) {
        const pogo_vec2 part = pogo_vec2_subtract(is_round ? octagon[i] : square[i], object->pivot);
        shape->corners[i] = (pogo_vec2){part.x * object->size.x, part.y * object->size.y};
    }
}

bool pogo__outline_object(pogo__array *pieces, const pogo_object *object,
                          const pogo__placement *placement, pogo_error *error) {
    if (object->point_count > MAX_CORNERS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "the shape of object %s has %d corners, and the limit is %d",
                              object->id, object->point_count, MAX_CORNERS);
    }
    polygon shape;
    shape.count = (size_t)object->point_count;
    if (shape.count == 0) {
        trace_sized(&shape, object);
    }
    for (size_t i = 0; i < shape.count; i++) {
        const pogo_vec2 corner = object->point_count > 0 ? object->points[i] : shape.corners[i];
        shape.corners[i] = place(placement, pogo_object_to_level(object, corner));
    }
    const bool is_line = object->shape == POGO_OBJECT_POLYLINE;
    return is_line ? add_line(pieces, &shape, error) : add_polygon(pieces, &shape, error);
}

bool pogo__outline_polygon(pogo__array *pieces, const pogo_vec2 *corners, size_t count,
                           const pogo__placement *placement, pogo_error *error) {
    polygon shape;
    shape.count = count;
    for (size_t i = 0; i < count; i++) {
        shape.corners[i] = place(placement, corners[i]);
    }
    return add_polygon(pieces, &shape, error);
}
