// Finds the nearest clear place for a box that is inside something solid.
#include "physics/move.h"

enum {
    SIDESTEPS = 16,    // places tried to each side, for a box that is stuck in a corner
    DOWNWARD_COST = 2, // out of the top of a floor is better than out of the bottom
};

typedef struct way_out {
    pogo_box box;
    pogo_fixed cost;
} way_out;

// Tries going on from `from`, which cost `spent` to reach, in the direction of `limit`.
static void try_way(way_out *best, const pogo_world *world, pogo_box from, pogo_fixed spent,
                    pogo__axis axis, pogo_fixed limit) {
    const pogo_fixed distance = pogo__escape(world, from, axis, limit);
    if (distance == NO_ESCAPE) {
        return;
    }
    const pogo_fixed cost = spent + distance * (axis == AXIS_Y && limit > 0 ? DOWNWARD_COST : 1);
    if (cost < best->cost) {
        *best = (way_out){box_shift(from, axis, distance * fixed_sign(limit)), cost};
    }
}

bool pogo__free_box(const pogo_world *world, pogo_box *box, pogo_fixed limit) {
    way_out best = {*box, NO_ESCAPE};
    try_way(&best, world, *box, 0, AXIS_Y, -limit);
    try_way(&best, world, *box, 0, AXIS_X, -limit);
    try_way(&best, world, *box, 0, AXIS_X, limit);
    try_way(&best, world, *box, 0, AXIS_Y, limit);
    for (int32_t step = 1; step <= SIDESTEPS && limit * step / SIDESTEPS < best.cost; step++) {
        const pogo_fixed aside = limit * step / SIDESTEPS;
        for (int32_t side = -1; side <= 1; side += 2) {
            const pogo_box from = pogo_box_move(*box, side * aside, 0);
            try_way(&best, world, from, aside, AXIS_Y, -limit);
            try_way(&best, world, from, aside, AXIS_Y, limit);
        }
    }
    *box = best.box;
    return best.cost != NO_ESCAPE;
}
