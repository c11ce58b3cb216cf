// The common move, decided from the cells' blockers alone. A test holds it to exactly the results
// of the general one.
#include "core/bytes.h"
#include "physics/grid.h"
#include "physics/move.h"

#include <limits.h>

enum {
    // The cells under a body this wide fit a uint32_t, wherever in a byte they start.
    WIDEST = 12 * POGO_FIXED_ONE,
    EACH_CELL = 0x15555555, // the lowest bit of each cell's blockers
    ANY_FULL = EACH_CELL * BLOCKER_FULL,
    ANY_UNEVEN = EACH_CELL * BLOCKER_UNEVEN,
};

// The blockers of cell x,y and of those to its right, from the lowest bits up.
static inline uint32_t blockers_from(const pogo_grid *grid, int32_t x, int32_t y) {
    const size_t bit = grid_cell_at(grid, x, y) * BLOCKER_BITS;
    return pogo__uint32_at(&grid->blockers[bit / CHAR_BIT]) >> bit % CHAR_BIT;
}

// The blockers of each column of a range of cells. Up to two rows, the first and last are all of
// them, and reading those takes no branch that depends on where the body is.
static inline uint32_t blockers_in(const pogo_grid *grid, pogo_box cells) {
    uint32_t all =
        blockers_from(grid, cells.left, cells.top) | blockers_from(grid, cells.left, cells.bottom);
    for (int32_t y = cells.top + 1; y < cells.bottom; y++) {
        all |= blockers_from(grid, cells.left, y);
    }
    const int32_t columns = cells.right - cells.left + 1;
    return all & ((1U << columns * BLOCKER_BITS) - 1);
}

static bool solids_reach(const pogo_world *world, pogo_box area) {
    for (size_t i = 0; i < world->solid_count; i++) {
        const pogo_solid *solid = &world->solids[i];
        if (pogo_box_overlaps(box_union(solid->box, solid_box_before(solid)), area) &&
            (solid->flags & PIECE_FLOORS)) {
            return true;
        }
    }
    return false;
}

static bool is_in_the_clear(const pogo_body *body, const pogo_world *world) {
    const pogo_fixed vx = body->velocity_x;
    const pogo_fixed vy = body->velocity_y;
    if (!world->grid || vx < -MAX_STRIDE || vx > MAX_STRIDE || vy < -MAX_STRIDE ||
        vy > MAX_STRIDE) {
        return false;
    }
    return box_contains(box_grow(world->grid->box, -POGO_FIXED_ONE), body->box) &&
           body->box.right - body->box.left <= WIDEST &&
           body->box.bottom - body->box.top <= MAX_SIZE &&
           !solids_reach(world, box_grow(body->box, POGO_FIXED_ONE));
}

// Each of these returns the blockers of the cells that the leading edge ends up in.
static inline uint32_t move_across(pogo_body *body, const pogo_grid *grid) {
    const pogo_box box = body->box;
    const bool rightward = body->velocity_x > 0;
    const int32_t column = fixed_cell((rightward ? box.right - 1 : box.left) + body->velocity_x);
    const pogo_box rows = box_cells(box);
    const uint32_t ahead = blockers_in(grid, (pogo_box){column, rows.top, column, rows.bottom});
    pogo_fixed distance = body->velocity_x;
    if (ahead & ANY_FULL) {
        distance = rightward ? column * POGO_FIXED_ONE - box.right
                             : (column + 1) * POGO_FIXED_ONE - box.left;
        body->contacts |= rightward ? POGO_CONTACT_RIGHT : POGO_CONTACT_LEFT;
        body->velocity_x = 0;
    }
    body->box = pogo_box_move(box, distance, 0);
    return ahead;
}

static inline uint32_t move_upright(pogo_body *body, const pogo_grid *grid, pogo_fixed reach) {
    const pogo_box box = body->box;
    const bool rising = body->velocity_y < 0;
    const int32_t row = fixed_cell(rising ? box.top + body->velocity_y : box.bottom - 1 + reach);
    const pogo_box columns = box_cells(box);
    const uint32_t ahead = blockers_in(grid, (pogo_box){columns.left, row, columns.right, row});
    pogo_fixed distance = body->velocity_y;
    if (ahead & ANY_FULL) {
        distance =
            rising ? (row + 1) * POGO_FIXED_ONE - box.top : row * POGO_FIXED_ONE - box.bottom;
        body->contacts |= rising ? POGO_CONTACT_CEILING : POGO_CONTACT_GROUND;
        body->velocity_y = 0;
    }
    body->box = pogo_box_move(box, 0, distance);
    return ahead;
}

bool pogo__move_among_whole_tiles(pogo_body *body, const pogo_world *world, uint32_t flags) {
    if (box_is_empty(body->box) || !is_in_the_clear(body, world) ||
        blockers_in(world->grid, box_cells(body->box)) != 0) {
        return false;
    }
    const bool follows_ground = (body->contacts & POGO_CONTACT_GROUND) && !(flags & POGO_MOVE_FLY);
    const pogo_fixed reach = ground_reach(body->velocity_x, body->velocity_y, follows_ground);
    pogo_body moved = {body->box, body->velocity_x, body->velocity_y, 0};
    uint32_t met = move_across(&moved, world->grid);
    met |= move_upright(&moved, world->grid, reach);
    if (met & ANY_UNEVEN) {
        return false;
    }
    *body = moved;
    return true;
}
