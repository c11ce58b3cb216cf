// Ray and box casts in any direction. A ray is a box one unit wide, so it cannot slip along a seam.
#include "physics/visit.h"

#include <math.h>

enum {
    // The way is searched this much at a time, so a long cast looks only at cells near its line.
    LEG_LENGTH = 2 * POGO_FIXED_ONE,
};

typedef enum face {
    FACE_SIDE,
    FACE_FLAT, // the top or the bottom
    FACE_RAMP,
} face;

// The part of the way, from 0 to 1, for which the box overlaps a piece.
typedef struct passage {
    double enter;
    double leave;
    face face;
    bool at_corner; // it came through two faces at once
} passage;

typedef struct caster {
    pogo_box box;
    double x; // the whole way, in fixed-point units
    double y;
    uint32_t mask;
    bool found;
    passage first;
    pogo__piece piece;
} caster;

// Narrows a passage to when `depth`, which grows by `rate` over the way, is above zero.
// A start that is within one unit of a face and leads away from it is not inside.
static void clip(passage *through, double depth, double rate, face entry) {
    if (rate > 0) {
        const double enter = -depth / rate;
        if (enter >= through->enter) {
            *through = (passage){enter, through->leave, entry, enter == through->enter};
        }
    } else if (rate < 0 && depth > 1) {
        through->leave = fmin(through->leave, -depth / rate);
    } else if (rate < 0 || depth <= 0) {
        through->leave = -INFINITY;
    }
}

static passage pass_through(const caster *cast, const pogo__piece *piece) {
    const pogo_box box = cast->box;
    passage through = {.enter = -INFINITY, .leave = INFINITY};
    clip(&through, (double)box.right - piece->box.left, cast->x, FACE_SIDE);
    clip(&through, (double)piece->box.right - box.left, -cast->x, FACE_SIDE);
    clip(&through, (double)box.bottom - piece->box.top, cast->y, FACE_FLAT);
    clip(&through, (double)piece->box.bottom - box.top, -cast->y, FACE_FLAT);
    if (piece->slope != POGO_SLOPE_NONE) {
        // Scaled so that a unit across and a unit down together make 1.
        const double width = piece->ramp_width / ((double)piece->ramp_width + piece->ramp_depth);
        const double depth = 1 - width;
        const double inward = piece->slope == POGO_SLOPE_FLOOR ? cast->y : -cast->y;
        clip(&through,
             piece_depth(piece, box) * width -
                 depth * ((double)piece->ramp_width - piece_reach(piece, box)),
             inward * width + depth * piece->thick_side * cast->x, FACE_RAMP);
    }
    return through;
}

static bool enters_from_above(const caster *cast, const pogo__piece *piece, passage through) {
    const bool by_top = through.face == FACE_RAMP ? piece->slope == POGO_SLOPE_FLOOR
                                                  : through.face == FACE_FLAT && cast->y > 0;
    return by_top && through.enter >= 0;
}

static void meet(void *user, const pogo__piece *piece) {
    caster *cast = user;
    const passage through = pass_through(cast, piece);
    if (through.enter >= through.leave || through.leave <= 0 || through.enter >= 1) {
        return;
    }
    const bool one_way = public_flags(piece->flags & cast->mask) == POGO_SHAPE_ONE_WAY;
    if (one_way && !enters_from_above(cast, piece, through)) {
        return;
    }
    // A corner loses a tie, since it may be only the seam in a flat surface.
    if (!cast->found || through.enter < cast->first.enter ||
        (through.enter == cast->first.enter && cast->first.at_corner)) {
        cast->found = true;
        cast->first = through;
        cast->piece = *piece;
    }
}

static pogo_box box_at(const caster *cast, double fraction) {
    return pogo_box_move(cast->box, (pogo_fixed)(cast->x * fraction),
                         (pogo_fixed)(cast->y * fraction));
}

static pogo_vec2 normal_of(const caster *cast) {
    if (cast->first.enter < 0) {
        return pogo_vec2_make(0, 0);
    }
    if (cast->first.face == FACE_RAMP) {
        return pogo__piece_ramp_normal(&cast->piece);
    }
    if (cast->first.face == FACE_SIDE) {
        return pogo_vec2_make(cast->x > 0 ? -1 : 1, 0);
    }
    return pogo_vec2_make(0, cast->y > 0 ? -1 : 1);
}

static pogo_hit describe_hit(const caster *cast) {
    // Not fmax: given -0 and 0, C libraries differ in which they return.
    const double fraction = cast->first.enter > 0 ? cast->first.enter : 0;
    const bool on_ramp = cast->first.face == FACE_RAMP && cast->first.enter >= 0;
    return (pogo_hit){
        .collider = pogo__piece_describe(&cast->piece),
        .point = pogo__piece_touch_point(&cast->piece, box_at(cast, fraction), on_ramp),
        .normal = normal_of(cast),
        .fraction = (float)fraction,
    };
}

// How much of a way keeps the span from `low` to `high` within the world.
static double share_in_world(pogo_fixed low, pogo_fixed high, double way) {
    const double room = way > 0 ? (double)WORLD_EDGE - high : (double)WORLD_EDGE + low;
    return fabs(way) > room ? room / fabs(way) : 1;
}

static bool run_cast(const pogo_world *world, caster cast, pogo_hit *hit) {
    cast.box = box_clamp(cast.box, box_of_world());
    cast.mask = public_flags(cast.mask);
    if (box_is_empty(cast.box) || !isfinite(cast.x) || !isfinite(cast.y)) {
        return false;
    }
    const double share = fmin(share_in_world(cast.box.left, cast.box.right, cast.x),
                              share_in_world(cast.box.top, cast.box.bottom, cast.y));
    const int32_t legs = (int32_t)(fmax(fabs(cast.x), fabs(cast.y)) * share / LEG_LENGTH) + 1;
    for (int32_t leg = 0; leg < legs; leg++) {
        const double end = share * (leg + 1) / legs;
        const pogo_box swept = box_union(box_at(&cast, share * leg / legs), box_at(&cast, end));
        visit_world(world, (pogo__visit){box_grow(swept, 1), cast.mask, NULL, &cast}, meet);
        if (cast.found && cast.first.enter < end) {
            break;
        }
    }
    if (cast.found && hit) {
        *hit = describe_hit(&cast);
    }
    return cast.found;
}

bool pogo_world_cast_box(const pogo_world *world, pogo_box box, pogo_vec2 offset, uint32_t mask,
                         pogo_hit *hit) {
    const double x = (double)offset.x * POGO_FIXED_ONE;
    const double y = (double)offset.y * POGO_FIXED_ONE;
    return run_cast(world, (caster){.box = box, .x = x, .y = y, .mask = mask}, hit);
}

bool pogo_world_cast_ray(const pogo_world *world, pogo_vec2 from, pogo_vec2 to, uint32_t mask,
                         pogo_hit *hit) {
    // The speck trails the point, so that a ray from a surface into it meets it at once.
    const pogo_vec2 offset = pogo_vec2_subtract(to, from);
    const pogo_fixed x = pogo_fixed_from_tiles(from.x) - (offset.x > 0);
    const pogo_fixed y = pogo_fixed_from_tiles(from.y) - (offset.y >= 0);
    return pogo_world_cast_box(world, (pogo_box){x, y, x + 1, y + 1}, offset, mask, hit);
}
