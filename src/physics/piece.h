// The one form that tiles, free shapes, solids and walls all take for collision: a box, perhaps
// with one corner cut off by a ramp.
#ifndef POGO_PHYSICS_PIECE_H
#define POGO_PHYSICS_PIECE_H

#include "physics/fixed.h"

enum {
    // Flags that only the grid sets, in the bits below POGO_SHAPE_CUSTOM.
    PIECE_LADDER_TOP = 1 << 4,
    PIECE_UNSEEN = 1 << 5, // the exception: a room's side wall is a shape that has it
    PIECE_PRIVATE_FLAGS = POGO_SHAPE_CUSTOM - PIECE_LADDER_TOP,
    PIECE_FLOORS = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | PIECE_LADDER_TOP,
};

typedef struct pogo__piece {
    pogo_box box;
    // The ramp starts at the thin side of the box, `ramp_depth` in from the top (or a ceiling's
    // bottom), and meets that edge `ramp_width` further on.
    pogo_fixed ramp_width;
    pogo_fixed ramp_depth;
    uint32_t flags;
    int32_t index;
    uint8_t source;    // a pogo_source
    uint8_t slope;     // a pogo_slope
    int8_t thick_side; // 1 if it thickens to the right, -1 if to the left, 0 with no slope
} pogo__piece;

// A shape whose numbers are finite, as a piece. One with no area gets no flags.
pogo__piece pogo__piece_from_shape(const pogo_shape *shape);

// The piece as the public interface describes it.
pogo_collider pogo__piece_describe(const pogo__piece *piece);

// The unit vector out of its ramp.
pogo_vec2 pogo__piece_ramp_normal(const pogo__piece *piece);

// Where `box` touches it, in tiles: a corner on a ramp, or the middle of the stretch on a flat
// side.
pogo_vec2 pogo__piece_touch_point(const pogo__piece *piece, pogo_box box, bool on_ramp);

static inline uint32_t public_flags(uint32_t flags) {
    return flags & ~(uint32_t)PIECE_PRIVATE_FLAGS;
}

// The most that walkable ground rises over `run`: a little over 45 degrees, for hand-drawn shapes.
static inline pogo_fixed walkable_rise(pogo_fixed run) {
    return run + run / 4;
}

static inline bool piece_is_walkable(const pogo__piece *piece) {
    return piece->ramp_depth - piece->ramp_depth / 5 <= piece->ramp_width;
}

// How far `box` reaches over the piece, from its thin side.
static inline pogo_fixed piece_reach(const pogo__piece *piece, pogo_box box) {
    return piece->thick_side > 0 ? box.right - piece->box.left : piece->box.right - box.left;
}

// How much the ramp has cut away, `reach` from the thin side.
static inline pogo_fixed piece_cut(const pogo__piece *piece, pogo_fixed reach) {
    if (reach >= piece->ramp_width) {
        return 0;
    }
    return (pogo_fixed)((int64_t)piece->ramp_depth * (piece->ramp_width - reach) /
                        piece->ramp_width);
}

// How far `box` is in from the edge that the ramp cuts.
static inline pogo_fixed piece_depth(const pogo__piece *piece, pogo_box box) {
    return piece->slope == POGO_SLOPE_FLOOR ? box.bottom - piece->box.top
                                            : piece->box.bottom - box.top;
}

// Whether `box`, which shares some height with the piece, is level with its ramp.
static inline bool piece_shows_ramp(const pogo__piece *piece, pogo_box box) {
    return piece->slope != POGO_SLOPE_NONE && piece_depth(piece, box) <= piece->ramp_depth;
}

// The bounds of the part that is above or below `box`, which shares some width with the piece.
static inline pogo_box piece_column(const pogo__piece *piece, pogo_box box) {
    pogo_box part = piece->box;
    if (piece->slope == POGO_SLOPE_FLOOR) {
        part.top += piece_cut(piece, piece_reach(piece, box));
    } else if (piece->slope == POGO_SLOPE_CEILING) {
        part.bottom -= piece_cut(piece, piece_reach(piece, box));
    }
    return part;
}

// The bounds of the part that is level with `box`, which shares some height with the piece.
// It is the exact inverse of piece_column: the two always agree on whether a box overlaps.
static inline pogo_box piece_row(const pogo__piece *piece, pogo_box box) {
    pogo_box part = piece->box;
    if (!piece_shows_ramp(piece, box)) {
        return part;
    }
    const int64_t area = (int64_t)piece_depth(piece, box) * piece->ramp_width;
    const pogo_fixed clear =
        piece->ramp_width - (pogo_fixed)((area + piece->ramp_depth - 1) / piece->ramp_depth);
    if (piece->thick_side > 0) {
        part.left += clear;
    } else {
        part.right -= clear;
    }
    return part;
}

// Whether `box`, which overlaps the piece's box, overlaps the piece itself.
static inline bool piece_overlaps(const pogo__piece *piece, pogo_box box) {
    return piece->slope == POGO_SLOPE_NONE || pogo_box_overlaps(piece_column(piece, box), box);
}

#endif
