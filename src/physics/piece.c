// Turns public shapes into pieces, and pieces into public colliders.
#include "physics/piece.h"

#include <math.h>

static pogo_fixed scale(pogo_fixed length, double fraction) {
    return (pogo_fixed)(length * fraction + 0.5);
}

// Trims a piece's box to a slope that fills `thin` of it at one side and `thick` at the other.
static void cut_ramp(pogo__piece *piece, const pogo_shape *shape) {
    const double thin = fminf(shape->left_height, shape->right_height);
    const double thick = fmaxf(shape->left_height, shape->right_height);
    const pogo_fixed width = piece->box.right - piece->box.left;
    const pogo_fixed height = piece->box.bottom - piece->box.top;
    const pogo_fixed least = scale(height, fmin(fmax(thin, 0), 1));
    const pogo_fixed most = scale(height, fmin(fmax(thick, 0), 1));
    if (shape->slope == POGO_SLOPE_FLOOR) {
        piece->box.top = piece->box.bottom - most;
    } else {
        piece->box.bottom = piece->box.top + most;
    }
    if (least == most) {
        return;
    }

    const pogo_fixed start = thin < 0 ? scale(width, -thin / (thick - thin)) : 0;
    const pogo_fixed end = thick > 1 ? scale(width, (1 - thin) / (thick - thin)) : width;
    piece->slope = (uint8_t)shape->slope;
    piece->ramp_width = fixed_max(end - start, 1);
    piece->ramp_depth = most - least;
    if (shape->right_height > shape->left_height) {
        piece->thick_side = 1;
        piece->box.left += start;
    } else {
        piece->thick_side = -1;
        piece->box.right -= start;
    }
}

pogo__piece pogo__piece_from_shape(const pogo_shape *shape) {
    pogo__piece piece = {
        .box = pogo_box_from_rect(shape->box),
        .flags = public_flags(shape->flags) | (shape->flags & PIECE_UNSEEN),
    };
    if (shape->slope != POGO_SLOPE_NONE && !box_is_empty(piece.box)) {
        cut_ramp(&piece, shape);
    }
    if (box_is_empty(piece.box)) {
        piece.flags = 0;
    }
    return piece;
}

static void add_corner(pogo_collider *collider, pogo_fixed x, pogo_fixed y) {
    collider->corners[collider->corner_count++] =
        pogo_vec2_make(pogo_fixed_to_tiles(x), pogo_fixed_to_tiles(y));
}

// Goes from the thick side round to the thin. A plain box is a floor with nothing cut away.
static void outline(const pogo__piece *piece, pogo_collider *collider) {
    const pogo_box box = piece->box;
    const bool hangs = piece->slope == POGO_SLOPE_CEILING;
    const pogo_fixed base = hangs ? box.top : box.bottom;
    const pogo_fixed crest = hangs ? box.bottom : box.top;
    const pogo_fixed thin = piece->thick_side > 0 ? box.left : box.right;
    const pogo_fixed thick = piece->thick_side > 0 ? box.right : box.left;
    const pogo_fixed ramp_end = thin + piece->thick_side * piece->ramp_width;
    const pogo_fixed ramp_start = crest + (hangs ? -piece->ramp_depth : piece->ramp_depth);

    add_corner(collider, thick, base);
    add_corner(collider, thick, crest);
    if (ramp_end != thick) {
        add_corner(collider, ramp_end, crest);
    }
    if (ramp_start != crest && ramp_start != base) {
        add_corner(collider, thin, ramp_start);
    }
    add_corner(collider, thin, base);
}

pogo_collider pogo__piece_describe(const pogo__piece *piece) {
    pogo_collider collider = {
        .source = (pogo_source)piece->source,
        .index = piece->index,
        .flags = public_flags(piece->flags),
    };
    if (piece->source == POGO_SOURCE_TILE) {
        collider.cell_x = fixed_cell(piece->box.left);
        collider.cell_y = fixed_cell(piece->box.top);
    }
    outline(piece, &collider);
    return collider;
}

pogo_vec2 pogo__piece_ramp_normal(const pogo__piece *piece) {
    const float width = pogo_fixed_to_tiles(piece->ramp_width);
    return pogo_vec2_normalize(
        pogo_vec2_make(pogo_fixed_to_tiles(-piece->thick_side * piece->ramp_depth),
                       piece->slope == POGO_SLOPE_FLOOR ? -width : width));
}

pogo_vec2 pogo__piece_touch_point(const pogo__piece *piece, pogo_box box, bool on_ramp) {
    if (!on_ramp) {
        return pogo_rect_center(pogo_box_to_rect(box_clamp(box, piece->box)));
    }
    return pogo_vec2_make(
        pogo_fixed_to_tiles(piece->thick_side > 0 ? box.right : box.left),
        pogo_fixed_to_tiles(piece->slope == POGO_SLOPE_FLOOR ? box.bottom : box.top));
}
