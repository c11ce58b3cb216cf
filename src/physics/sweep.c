// Sweeps along one axis, and sliding along ramps.
#include "physics/sweep.h"

#include "physics/visit.h"

enum {
    // Two ramps that close in take ever smaller turns; this many leave a sliver at most.
    WEDGE_TURNS = 16,
    TURNS_PER_TILE = 4,
};

typedef struct sweeper {
    const pogo__space *space;
    pogo_box box;
    int32_t direction;
    pogo_fixed nearest;
    pogo__sweep *result;
} sweeper;

static inline void record(sweeper *sweep, const pogo__piece *piece, pogo_fixed gap, bool on_ramp) {
    sweep->nearest = gap;
    sweep->result->blocked = true;
    sweep->result->on_ramp = on_ramp;
    sweep->result->piece = *piece;
}

static inline void meet_across(void *user, const pogo__piece *piece) {
    sweeper *sweep = user;
    const bool on_ramp =
        piece->thick_side == sweep->direction && piece_shows_ramp(piece, sweep->box);
    const bool is_path = on_ramp && piece->slope == POGO_SLOPE_FLOOR && piece_is_walkable(piece);
    if (!(piece->flags & POGO_SHAPE_SOLID) && !is_path) {
        return;
    }
    const pogo_box part = piece_row(piece, sweep->box);
    const pogo_fixed gap =
        sweep->direction > 0 ? part.left - sweep->box.right : sweep->box.left - part.right;
    // A wall wins a tie with a ramp, or the box would climb into it.
    const bool wins_tie = gap == sweep->nearest && sweep->result->on_ramp && !on_ramp;
    if (gap >= 0 && (gap < sweep->nearest || wins_tie)) {
        record(sweep, piece, gap, on_ramp);
    }
}

// A sinking one-way platform may now be under feet that began the tick below its top.
static inline bool was_passed(const pogo__space *space, const pogo__piece *piece) {
    return piece->source == POGO_SOURCE_SOLID && !(piece->flags & POGO_SHAPE_SOLID) &&
           space->start &&
           space->start->bottom > piece->box.top - space->world->solids[piece->index].moved_y;
}

static inline void meet_upright(void *user, const pogo__piece *piece) {
    sweeper *sweep = user;
    if (was_passed(sweep->space, piece)) {
        return;
    }
    const pogo_box box = sweep->box;
    const pogo_box part = piece_column(piece, box);
    const pogo_fixed gap = sweep->direction > 0 ? part.top - box.bottom : box.top - part.bottom;
    // Of two that are equally near, the contact is with the one that shares more width.
    const bool wins_tie =
        gap == sweep->nearest && sweep->result->blocked &&
        box_shared_width(part, box) > box_shared_width(sweep->result->piece.box, box);
    if (gap >= 0 && (gap < sweep->nearest || wins_tie)) {
        const pogo_slope facing = sweep->direction > 0 ? POGO_SLOPE_FLOOR : POGO_SLOPE_CEILING;
        record(sweep, piece, gap,
               piece->slope == facing && piece_reach(piece, box) <= piece->ramp_width);
    }
}

// The area that `box` would newly cover.
static pogo_box area_ahead(pogo_box box, pogo__axis axis, pogo_fixed distance) {
    if (axis == AXIS_X) {
        const pogo_fixed start = distance > 0 ? box.right : box.left + distance;
        return (pogo_box){start, box.top, start + fixed_abs(distance), box.bottom};
    }
    const pogo_fixed start = distance > 0 ? box.bottom : box.top + distance;
    return (pogo_box){box.left, start, box.right, start + fixed_abs(distance)};
}

pogo__sweep pogo__sweep_box(const pogo__space *space, pogo_box box, pogo__axis axis,
                            pogo_fixed distance) {
    pogo__sweep result = {0};
    if (distance == 0) {
        return result;
    }
    sweeper sweep = {space, box, fixed_sign(distance), fixed_abs(distance), &result};
    pogo__visit visit = {area_ahead(box, axis, distance), space->floors, space->ignored, &sweep};
    if (axis == AXIS_X) {
        visit_world(space->world, visit, meet_across);
    } else {
        visit.mask = distance > 0 ? space->floors : POGO_SHAPE_SOLID;
        visit_world(space->world, visit, meet_upright);
    }
    result.distance = sweep.nearest * sweep.direction;
    return result;
}

bool pogo__advance(const pogo__space *space, pogo_box *box, pogo__axis axis, pogo_fixed distance) {
    const pogo__sweep sweep = pogo__sweep_box(space, *box, axis, distance);
    *box = box_shift(*box, axis, sweep.distance);
    return sweep.blocked;
}

// Moves a box that touches a ramp up or down, enough to go `distance` further along it. Returns
// whether it moved at all.
static bool make_way(const pogo__space *space, pogo_box *box, const pogo__piece *ramp,
                     pogo_fixed distance) {
    const pogo_fixed reach = piece_reach(ramp, *box) + fixed_abs(distance);
    const pogo_fixed needed = piece_depth(ramp, *box) - piece_cut(ramp, reach);
    const pogo_fixed top = box->top;
    pogo__advance(space, box, AXIS_Y, ramp->slope == POGO_SLOPE_FLOOR ? -needed : needed);
    return box->top != top;
}

bool pogo__slide(const pogo__space *space, pogo_box *box, pogo_fixed distance) {
    const pogo_fixed start = box->top;
    const int32_t turns = WEDGE_TURNS + TURNS_PER_TILE * fixed_cell(fixed_abs(distance));
    for (int32_t turn = 0; turn < turns; turn++) {
        const pogo__sweep sweep = pogo__sweep_box(space, *box, AXIS_X, distance);
        *box = pogo_box_move(*box, sweep.distance, 0);
        distance -= sweep.distance;
        if (!sweep.blocked) {
            return false;
        }
        if (!sweep.on_ramp || !piece_is_walkable(&sweep.piece) ||
            !make_way(space, box, &sweep.piece, distance)) {
            break;
        }
    }
    // It made way for more of the ramp than it got along, so it settles back on to it.
    pogo__advance(space, box, AXIS_Y, start - box->top);
    return true;
}

typedef struct escaper {
    pogo_box box;
    pogo__axis axis;
    int32_t direction;
    pogo_fixed needed; // to clear all that it overlaps now
} escaper;

static inline void measure_exit(void *user, const pogo__piece *piece) {
    escaper *escape = user;
    const pogo_box box = escape->box;
    if (!piece_overlaps(piece, box)) {
        return;
    }
    pogo_fixed needed = 0;
    if (escape->axis == AXIS_X) {
        const pogo_box part = piece_row(piece, box);
        needed = escape->direction > 0 ? part.right - box.left : box.right - part.left;
    } else {
        const pogo_box part = piece_column(piece, box);
        needed = escape->direction > 0 ? part.bottom - box.top : box.bottom - part.top;
    }
    escape->needed = fixed_max(escape->needed, needed);
}

pogo_fixed pogo__escape(const pogo_world *world, pogo_box box, pogo__axis axis, pogo_fixed limit) {
    const int32_t direction = limit < 0 ? -1 : 1;
    for (pogo_fixed gone = 0;;) {
        escaper escape = {box_shift(box, axis, gone * direction), axis, direction, 0};
        visit_world(world, (pogo__visit){escape.box, POGO_SHAPE_SOLID, NULL, &escape},
                    measure_exit);
        if (escape.needed == 0) {
            return gone;
        }
        if (escape.needed > fixed_abs(limit) - gone) {
            return NO_ESCAPE;
        }
        gone += escape.needed;
    }
}
