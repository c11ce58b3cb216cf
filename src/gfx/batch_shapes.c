// Cuts shapes into boxes and quads. The parts never overlap, so a translucent shape is even.
#include "gfx/batch.h"

#include <math.h>

enum {
    MIN_QUARTER_SEGMENTS = 2,
    MAX_QUARTER_SEGMENTS = 64,
};

static void add_box(pogo_batch *batch, pogo__box box, pogo_color color) {
    pogo__batch_add_box(batch, pogo__box_intersection(box, batch->pen.clip),
                        &(pogo__look){.tint = color});
}

static void add_quad(pogo_batch *batch, const pogo__point corners[QUAD_CORNERS], pogo_color color) {
    const pogo__pair pairs[QUAD_CORNERS] = {pogo__pair_at(corners[0]), pogo__pair_at(corners[1]),
                                            pogo__pair_at(corners[2]), pogo__pair_at(corners[3])};
    pogo__batch_add_quad(batch, pairs, &(pogo__look){.tint = color});
}

static pogo__point on_target(const pogo_batch *batch, pogo_vec2 world) {
    return pogo__mapping_apply(&batch->pen.mapping, world.x, world.y);
}

// In the target's pixels, and never too thin to see.
static double width_of(const pogo_batch *batch, pogo_stroke stroke) {
    return fmax(1, (stroke.width > 0 ? (double)stroke.width : 1) * batch->pen.viewport.scale);
}

// The corners of `rect` on the target, each side moved in by `inset` world units.
static void corners_of(const pogo_batch *batch, pogo_rect rect, double inset,
                       pogo__point corners[QUAD_CORNERS]) {
    const double left = rect.x + inset;
    const double top = rect.y + inset;
    const double right = (double)rect.x + rect.width - inset;
    const double bottom = (double)rect.y + rect.height - inset;
    corners[0] = pogo__mapping_apply(&batch->pen.mapping, left, top);
    corners[1] = pogo__mapping_apply(&batch->pen.mapping, right, top);
    corners[2] = pogo__mapping_apply(&batch->pen.mapping, right, bottom);
    corners[3] = pogo__mapping_apply(&batch->pen.mapping, left, bottom);
}

void pogo_draw_fill(pogo_batch *batch, pogo_color color) {
    add_box(batch, batch->pen.view, color);
}

void pogo_draw_rect(pogo_batch *batch, pogo_rect rect, pogo_color color) {
    if (batch->pen.mapping.is_upright) {
        add_box(batch, pogo__mapping_box(&batch->pen.mapping, rect), color);
    } else if (rect.width > 0 && rect.height > 0) {
        pogo__point corners[QUAD_CORNERS];
        corners_of(batch, rect, 0, corners);
        add_quad(batch, corners, color);
    }
}

static void add_upright_outline(pogo_batch *batch, pogo_rect rect, pogo_stroke stroke) {
    const int32_t width = pogo__round_within(width_of(batch, stroke), 1, MAX_COORDINATE);
    const pogo__box out = pogo__mapping_box(&batch->pen.mapping, rect);
    const pogo__box in = {out.left + width, out.top + width, out.right - width, out.bottom - width};
    if (pogo__box_is_empty(in)) {
        add_box(batch, out, stroke.color);
        return;
    }
    add_box(batch, (pogo__box){out.left, out.top, out.right, in.top}, stroke.color);
    add_box(batch, (pogo__box){out.left, in.top, in.left, in.bottom}, stroke.color);
    add_box(batch, (pogo__box){in.right, in.top, out.right, in.bottom}, stroke.color);
    add_box(batch, (pogo__box){out.left, in.bottom, out.right, out.bottom}, stroke.color);
}

void pogo_draw_rect_outline(pogo_batch *batch, pogo_rect rect, pogo_stroke stroke) {
    if (batch->pen.mapping.is_upright) {
        add_upright_outline(batch, rect, stroke);
        return;
    }
    const double inset = width_of(batch, stroke) / batch->pen.mapping.scale;
    if (!(rect.width > 2 * inset && rect.height > 2 * inset)) {
        pogo_draw_rect(batch, rect, stroke.color);
        return;
    }
    pogo__point out[QUAD_CORNERS];
    pogo__point in[QUAD_CORNERS];
    corners_of(batch, rect, 0, out);
    corners_of(batch, rect, inset, in);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const int next = (i + 1) % QUAD_CORNERS;
        add_quad(batch, (pogo__point[]){out[i], out[next], in[next], in[i]}, stroke.color);
    }
}

void pogo_draw_triangle(pogo_batch *batch, const pogo_vec2 corners[3], pogo_color color) {
    const pogo__point last = on_target(batch, corners[2]);
    add_quad(
        batch,
        (pogo__point[]){on_target(batch, corners[0]), on_target(batch, corners[1]), last, last},
        color);
}

// `point`, slid along `direction` until it is no further than `reach` from the target's origin in
// that direction. A line with very distant ends would otherwise lose its width to rounding.
static pogo__point within_reach(pogo__point point, pogo__point direction, double reach) {
    const double along = point.x * direction.x + point.y * direction.y;
    const double excess = along - fmax(-reach, fmin(along, reach));
    return (pogo__point){point.x - excess * direction.x, point.y - excess * direction.y};
}

void pogo_draw_line(pogo_batch *batch, pogo_vec2 from, pogo_vec2 to, pogo_stroke stroke) {
    const pogo__point start = on_target(batch, from);
    const pogo__point end = on_target(batch, to);
    const pogo__point way = {end.x - start.x, end.y - start.y};
    const double length = sqrt(way.x * way.x + way.y * way.y);
    if (!(length > 0)) {
        return;
    }
    const pogo__point direction = {way.x / length, way.y / length};
    const double reach = (double)batch->pen.view.right + batch->pen.view.bottom;
    const pogo__point a = within_reach(start, direction, reach);
    const pogo__point b = within_reach(end, direction, reach);
    const double half = width_of(batch, stroke) / 2;
    const pogo__point side = {-direction.y * half, direction.x * half};
    add_quad(batch,
             (pogo__point[]){{a.x + side.x, a.y + side.y},
                             {b.x + side.x, b.y + side.y},
                             {b.x - side.x, b.y - side.y},
                             {a.x - side.x, a.y - side.y}},
             stroke.color);
}

// A circle on the target, as a polygon with a corner at its top.
typedef struct circle {
    pogo__point center;
    double radius;
    int32_t half_segments; // down each side
} circle;

// False if there is nothing to see.
static bool place_circle(pogo_batch *batch, pogo_vec2 center, float radius, circle *placed) {
    const pogo__point at = on_target(batch, center);
    const double reach = radius * batch->pen.mapping.scale;
    const pogo__box clip = batch->pen.clip;
    if (!(reach > 0 && at.x + reach > clip.left && at.x - reach < clip.right &&
          at.y + reach > clip.top && at.y - reach < clip.bottom)) {
        batch->culled++;
        return false;
    }
    // This many keep the polygon within a twelfth of a pixel of the circle.
    const int32_t quarter_segments =
        pogo__round_within(2 * sqrt(reach), MIN_QUARTER_SEGMENTS, MAX_QUARTER_SEGMENTS);
    *placed = (circle){at, reach, 2 * quarter_segments};
    return true;
}

// The direction from the centre to a corner on the right side, counting from the top.
static pogo__point spoke(const circle *shape, int32_t corner) {
    if (corner == shape->half_segments) {
        return (pogo__point){0, 1}; // exactly, so that the two sides meet
    }
    const float angle = POGO_PI * (float)corner / (float)shape->half_segments;
    return (pogo__point){pogo_sin(angle), -pogo_cos(angle)};
}

// `side` is 1 for the right and -1 for the left.
static pogo__point rim(const circle *shape, pogo__point direction, double radius, int side) {
    return (pogo__point){shape->center.x + direction.x * radius * side,
                         shape->center.y + direction.y * radius};
}

// Level slices, so that each row of pixels is painted once.
static void add_disc(pogo_batch *batch, const circle *shape, pogo_color color) {
    const double radius = shape->radius;
    pogo__point upper = spoke(shape, 0);
    for (int32_t i = 1; i <= shape->half_segments; i++) {
        const pogo__point lower = spoke(shape, i);
        add_quad(batch,
                 (pogo__point[]){rim(shape, upper, radius, -1), rim(shape, upper, radius, 1),
                                 rim(shape, lower, radius, 1), rim(shape, lower, radius, -1)},
                 color);
        upper = lower;
    }
}

static void add_ring(pogo_batch *batch, const circle *shape, double inner, pogo_color color) {
    const double outer = shape->radius;
    pogo__point upper = spoke(shape, 0);
    for (int32_t i = 1; i <= shape->half_segments; i++) {
        const pogo__point lower = spoke(shape, i);
        for (int side = -1; side <= 1; side += 2) {
            add_quad(batch,
                     (pogo__point[]){rim(shape, upper, outer, side), rim(shape, lower, outer, side),
                                     rim(shape, lower, inner, side),
                                     rim(shape, upper, inner, side)},
                     color);
        }
        upper = lower;
    }
}

void pogo_draw_circle(pogo_batch *batch, pogo_vec2 center, float radius, pogo_color color) {
    circle shape;
    if (place_circle(batch, center, radius, &shape)) {
        add_disc(batch, &shape, color);
    }
}

void pogo_draw_circle_outline(pogo_batch *batch, pogo_vec2 center, float radius,
                              pogo_stroke stroke) {
    circle shape;
    if (!place_circle(batch, center, radius, &shape)) {
        return;
    }
    const double inner = shape.radius - width_of(batch, stroke);
    if (inner > 0) {
        add_ring(batch, &shape, inner, stroke.color);
    } else {
        add_disc(batch, &shape, stroke.color);
    }
}
