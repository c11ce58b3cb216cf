// The stages of one move of a body.
#ifndef POGO_PHYSICS_MOVE_H
#define POGO_PHYSICS_MOVE_H

#include "physics/sweep.h"

enum {
    // A longer move is cut into strides, so that it follows its line rather than going round.
    MAX_STRIDE = POGO_FIXED_ONE / 2,
};

// How far the world's solids pushed a body, which counts toward its own move.
typedef struct pogo__push {
    pogo_fixed x;
    pogo_fixed y;
    uint32_t contacts;
    bool overrun; // a solid went right through it
} pogo__push;

// How far down a box looks for ground after going (across, down). One unit more than it falls
// finds ground that it ends up just touching; one that was standing also follows a slope down.
static inline pogo_fixed ground_reach(pogo_fixed across, pogo_fixed down, bool follows_ground) {
    const pogo_fixed follow = follows_ground ? walkable_rise(fixed_abs(across)) + 1 : 0;
    return fixed_max(down, follow) + 1;
}

// Where a solid was as the tick began.
static inline pogo_box solid_box_before(const pogo_solid *solid) {
    return pogo_box_move(solid->box, -solid->moved_x, -solid->moved_y);
}

// The moving solid that a standing body rides, or NULL.
const pogo_solid *pogo__find_carrier(const pogo_body *body, const pogo__space *space);

// Lets the world's solids carry and push a body. The space must have its `start`.
pogo__push pogo__ride_solids(pogo_body *body, const pogo__space *space);

// Moves a box that overlaps something solid to the nearest clear place within `limit` on each
// axis. Returns false, leaving it where it is, if there is none.
bool pogo__free_box(const pogo_world *world, pogo_box *box, pogo_fixed limit);

// pogo_body_move for a slow, narrow body with only whole solid tiles about it. Returns false,
// changing nothing, in any other case.
bool pogo__move_among_whole_tiles(pogo_body *body, const pogo_world *world, uint32_t flags);

// pogo_body_move for every case.
void pogo__move_anywhere(pogo_body *body, const pogo_world *world, uint32_t flags);

#endif
