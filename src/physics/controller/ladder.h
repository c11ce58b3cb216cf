// Finding ladders, for the climb and for the hatches that it passes through.
#ifndef POGO_PHYSICS_CONTROLLER_LADDER_H
#define POGO_PHYSICS_CONTROLLER_LADDER_H

#include "physics/controller/step.h"

typedef struct pogo__ladder {
    pogo_box box;
    pogo_fixed shared; // width, with the hero's grip; 0 if there is no ladder
} pogo__ladder;

// Looks for a ladder behind the middle half of the width of `box`, from `top` down to `bottom`.
pogo__ladder pogo__find_ladder(const pogo_world *world, pogo_box box, pogo_fixed top,
                               pogo_fixed bottom);

// How far `box` is from the middle of a narrow ladder, or from being all on a wide one.
pogo_fixed pogo__distance_to_line_up(pogo_box box, pogo_box ladder);

static inline bool ladder_is_behind(const pogo_world *world, pogo_box box) {
    return pogo__find_ladder(world, box, box.top, box.bottom).shared > 0;
}

static inline bool ladder_goes_down(const pogo_world *world, pogo_box box) {
    return pogo__find_ladder(world, box, box.bottom, box.bottom + 1).shared > 0;
}

#endif
