// Finds the edges by which light leaves a world's solids.
#include "gfx/shadows.h"

#include "physics/visit.h"

#include <limits.h>

// In tiles: how far past an edge to look for a neighbour, and how far in from its ends.
static const double REACH = 1.0 / 256;
static const double END_SHARE = 1.0 / 16;

typedef struct casting {
    pogo__horizon *horizon;
    const pogo__caster *caster;
} casting;

static bool is_solid_at(const pogo_world *world, double x, double y) {
    const pogo_fixed left = pogo_fixed_from_tiles((float)x);
    const pogo_fixed top = pogo_fixed_from_tiles((float)y);
    return pogo_world_touch(world, (pogo_box){left, top, left + 1, top + 1}, POGO_SHAPE_SOLID) != 0;
}

// Whether light that crosses an edge in the direction `out` is still in a solid.
static bool is_inner(const pogo_world *world, pogo__point a, pogo__point b, pogo__point out) {
    const double scale = REACH / (fabs(out.x) + fabs(out.y));
    const pogo__point in = {(b.x - a.x) * END_SHARE, (b.y - a.y) * END_SHARE};
    return is_solid_at(world, a.x + in.x + out.x * scale, a.y + in.y + out.y * scale) &&
           is_solid_at(world, b.x - in.x + out.x * scale, b.y - in.y + out.y * scale);
}

static pogo__point in_radii(const pogo__caster *caster, pogo__point tiles) {
    return (pogo__point){(tiles.x - caster->position.x) * caster->per_tile.x,
                         (tiles.y - caster->position.y) * caster->per_tile.y};
}

static bool is_full_cell(const pogo_grid *grid, int32_t x, int32_t y) {
    const pogo_irect bounds = grid->bounds;
    if (x < bounds.x || y < bounds.y || x - bounds.x >= bounds.width ||
        y - bounds.y >= bounds.height) {
        return false;
    }
    const size_t bit = grid_cell_at(grid, x, y) * BLOCKER_BITS;
    return grid->blockers[bit / CHAR_BIT] >> bit % CHAR_BIT & BLOCKER_FULL;
}

// Whether a tile is between whole ones on the sides away from the light, as most of the ground is.
static bool is_buried(const pogo__caster *caster, const pogo__piece *piece) {
    const pogo_grid *grid = caster->world->grid;
    const int32_t x = fixed_cell(piece->box.left);
    const int32_t y = fixed_cell(piece->box.top);
    const pogo__point light = caster->position;
    return piece->source == POGO_SOURCE_TILE && is_full_cell(grid, x, y) &&
           (light.x <= x || is_full_cell(grid, x - 1, y)) &&
           (light.x >= x + 1 || is_full_cell(grid, x + 1, y)) &&
           (light.y <= y || is_full_cell(grid, x, y - 1)) &&
           (light.y >= y + 1 || is_full_cell(grid, x, y + 1));
}

static void cast_piece(void *user, const pogo__piece *piece) {
    const casting *cast = user;
    const pogo__caster *caster = cast->caster;
    if (is_buried(caster, piece)) {
        return;
    }
    const pogo_collider shape = pogo__piece_describe(piece);
    const pogo_vec2 *corners = shape.corners;
    // An outline starts along the thick side, and so goes either way round.
    const double way = (piece->thick_side > 0) == (piece->slope == POGO_SLOPE_CEILING) ? 1 : -1;
    for (int32_t i = 0, last = shape.corner_count - 1; i < shape.corner_count; last = i++) {
        const pogo__point a = {corners[last].x, corners[last].y};
        const pogo__point b = {corners[i].x, corners[i].y};
        const pogo__point out = {(b.y - a.y) * way, (a.x - b.x) * way};
        const bool faces_away =
            (a.x - caster->position.x) * out.x + (a.y - caster->position.y) * out.y > 0;
        if (faces_away && !is_inner(caster->world, a, b, out)) {
            pogo__horizon_block(cast->horizon, in_radii(caster, a), in_radii(caster, b));
        }
    }
}

void pogo__horizon_cast(pogo__horizon *horizon, const pogo__caster *caster) {
    const pogo__point at = caster->position;
    const pogo_box region = pogo_box_from_rect(caster->region);
    if (box_is_empty(region) || (is_solid_at(caster->world, at.x - REACH, at.y - REACH) &&
                                 is_solid_at(caster->world, at.x + REACH, at.y + REACH))) {
        return;
    }
    casting cast = {horizon, caster};
    visit_world(caster->world, (pogo__visit){region, POGO_SHAPE_SOLID, NULL, &cast}, cast_piece);
}
