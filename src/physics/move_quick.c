// The common move, decided from the cells' summaries alone. A test holds it to exactly the results
// of the general one.
#include "physics/grid.h"
#include "physics/move.h"

static inline uint32_t summary_at(const pogo_grid *grid, int32_t x, int32_t y) {
    return grid->summaries[grid_cell_at(grid, x, y)];
}

// The summaries of a range of cells together. Up to two by two, the corners are all of them, and
// reading those takes no branch that depends on where the body is.
static inline uint32_t summarize(const pogo_grid *grid, pogo_box cells) {
    uint32_t all =
        summary_at(grid, cells.left, cells.top) | summary_at(grid, cells.right, cells.top) |
        summary_at(grid, cells.left, cells.bottom) | summary_at(grid, cells.right, cells.bottom);
    if (((cells.right - cells.left) | (cells.bottom - cells.top)) > 1) {
        for (int32_t y = cells.top; y <= cells.bottom; y++) {
            for (int32_t x = cells.left; x <= cells.right; x++) {
                all |= summary_at(grid, x, y);
            }
        }
    }
    return all;
}

static bool solids_reach(const pogo_world *world, pogo_box area) {
    for (size_t i = 0; i < world->solid_count; i++) {
        const pogo_solid *solid = &world->solids[i];
        const pogo_box before = pogo_box_move(solid->box, -solid->moved_x, -solid->moved_y);
        if (pogo_box_overlaps(box_union(solid->box, before), area) &&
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
           body->box.right - body->box.left <= MAX_SIZE &&
           body->box.bottom - body->box.top <= MAX_SIZE &&
           !solids_reach(world, box_grow(body->box, POGO_FIXED_ONE));
}

// Each of these returns the summary of the cells that the leading edge ends up in.
static inline uint32_t move_across(pogo_body *body, const pogo_grid *grid) {
    const pogo_box box = body->box;
    const bool rightward = body->velocity_x > 0;
    const int32_t column = fixed_cell((rightward ? box.right - 1 : box.left) + body->velocity_x);
    const pogo_box rows = box_cells(box);
    const uint32_t ahead = summarize(grid, (pogo_box){column, rows.top, column, rows.bottom});
    pogo_fixed distance = body->velocity_x;
    if (ahead & CELL_FULL) {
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
    const uint32_t ahead = summarize(grid, (pogo_box){columns.left, row, columns.right, row});
    pogo_fixed distance = body->velocity_y;
    if (ahead & CELL_FULL) {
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
        (summarize(world->grid, box_cells(body->box)) & (CELL_FULL | CELL_UNEVEN))) {
        return false;
    }
    const bool follows_ground = (body->contacts & POGO_CONTACT_GROUND) && !(flags & POGO_MOVE_FLY);
    const pogo_fixed reach = ground_reach(body->velocity_x, body->velocity_y, follows_ground);
    pogo_body moved = {body->box, body->velocity_x, body->velocity_y, 0};
    uint32_t met = move_across(&moved, world->grid);
    met |= move_upright(&moved, world->grid, reach);
    if (met & CELL_UNEVEN) {
        return false;
    }
    *body = moved;
    return true;
}
