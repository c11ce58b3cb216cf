// Exact moves of a box along one axis, from which all of a body's movement is built.
#ifndef POGO_PHYSICS_SWEEP_H
#define POGO_PHYSICS_SWEEP_H

#include "physics/piece.h"

// A world, and what blocks a box in it.
typedef struct pogo__space {
    const pogo_world *world;
    uint32_t floors;           // the flags that stop feet
    const pogo_solid *ignored; // the solid that is doing the moving, or NULL
    const pogo_box *start;     // where the body began the tick, or NULL
} pogo__space;

typedef struct pogo__sweep {
    pogo_fixed distance; // how far the box can go; signed
    bool blocked;        // whether that is less than was asked
    bool on_ramp;        // whether what blocked it was the sloping part of `piece`
    pogo__piece piece;   // set only when blocked
} pogo__sweep;

static inline pogo__space space_of(const pogo_world *world, uint32_t move_flags) {
    return (pogo__space){.world = world,
                         .floors = move_flags & POGO_MOVE_DROP ? POGO_SHAPE_SOLID : PIECE_FLOORS};
}

// How far `box` can go along an axis. What it already overlaps does not block it.
pogo__sweep pogo__sweep_box(const pogo__space *space, pogo_box box, pogo__axis axis,
                            pogo_fixed distance);

// Moves `box` along an axis as far as it can go. Returns whether it was blocked.
bool pogo__advance(const pogo__space *space, pogo_box *box, pogo__axis axis, pogo_fixed distance);

// Moves `box` across, over the floor ramps and under the ceiling ramps that it meets. Returns
// whether it was blocked.
bool pogo__slide(const pogo__space *space, pogo_box *box, pogo_fixed distance);

enum {
    NO_ESCAPE = INT32_MAX,
};

// The least distance, in the direction of `limit` and no longer than it, at which `box` overlaps
// nothing solid. Never negative; NO_ESCAPE if there is none. What lies between does not matter.
pogo_fixed pogo__escape(const pogo_world *world, pogo_box box, pogo__axis axis, pogo_fixed limit);

#endif
