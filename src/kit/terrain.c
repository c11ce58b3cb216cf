// Draws the terrain that a level has no art for, straight from its collision shapes.
//
// A cell that is all solid is one tile, chosen by its neighbours. Anything else is left to
// terrain_shapes.c. Grass spills from a slope into the cell below, so it goes on in a second pass.
#include "kit/terrain.h"

#include <pogo/hash.h>

#include <math.h>

enum {
    MOST_SHAPES = 16, // in one cell
    HALF_TILE = ART_TILE / 2,
    STONE_ODDS = 12,
    PLANT_ODDS = 9,
    CORNER_WIDTH = 5, // of the part of an inner corner's tile that differs from plain earth
    CORNER_HEIGHT = 11,
    LOWER_CORNER_HEIGHT = 4,
    FIXED_PIXEL = POGO_FIXED_ONE / ART_TILE,
};

static const pogo_irect whole_tile = {0, 0, ART_TILE, ART_TILE};

static int32_t clamp_whole(int32_t value, int32_t low, int32_t high) {
    const int32_t capped = value > high ? high : value;
    return capped < low ? low : capped;
}

uint32_t pogo__terrain_at(const pogo__cell_painter *painter, int32_t x, int32_t y, uint32_t mask) {
    const pogo_irect all = painter->bounds;
    x = clamp_whole(x, all.x * ART_TILE, (all.x + all.width) * ART_TILE - 1);
    y = clamp_whole(y, (all.y - 1) * ART_TILE, (all.y + all.height) * ART_TILE - 1);
    const pogo_fixed left = x * FIXED_PIXEL + FIXED_PIXEL / 2;
    const pogo_fixed top = y * FIXED_PIXEL + FIXED_PIXEL / 2;
    return pogo_world_touch(&painter->world, (pogo_box){left, top, left + 1, top + 1}, mask);
}

void pogo__terrain_paint(const pogo__cell_painter *painter, int32_t tile, pogo_irect source,
                         int32_t x, int32_t y) {
    const pogo_kit *kit = painter->moment->kit;
    const pogo_vec2 pixel = pogo_vec2_divide(painter->moment->info->tile_size, ART_TILE);
    const pogo_draw_options options = {
        .position = {(float)x * pixel.x, (float)y * pixel.y},
        .size = {(float)source.width * pixel.x, (float)source.height * pixel.y},
        .source = source,
    };
    if (source.width > 0 && source.height > 0) {
        pogo_draw_sprite(painter->moment->batch, pogo_atlas_sprite(kit->art.atlas, tile), &options);
    }
}

// Whether the middle of the cell's side, or its very corner, has no solid just beyond it.
static bool is_open(const pogo__cell_painter *painter, int32_t across, int32_t down) {
    static const int32_t offsets[] = {-1, HALF_TILE, ART_TILE};
    return !pogo__terrain_at(painter, painter->x + offsets[across + 1],
                             painter->y + offsets[down + 1], POGO_SHAPE_SOLID);
}

static void paint_inner_corners(const pogo__cell_painter *painter, uint32_t open) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const bool is_right = corner % 2;
        const bool is_low = corner / 2;
        const uint32_t sides = (is_right ? POGO_SIDE_RIGHT : POGO_SIDE_LEFT) |
                               (is_low ? POGO_SIDE_BOTTOM : POGO_SIDE_TOP);
        const pogo_irect part = {is_right ? ART_TILE - CORNER_WIDTH : 0,
                                 is_low ? ART_TILE - LOWER_CORNER_HEIGHT : 0, CORNER_WIDTH,
                                 is_low ? LOWER_CORNER_HEIGHT : CORNER_HEIGHT};
        if (!(open & sides) && is_open(painter, is_right ? 1 : -1, is_low ? 1 : -1)) {
            pogo__terrain_paint(painter, TILE_INNER_CORNER + corner, part, painter->x + part.x,
                                painter->y + part.y);
        }
    }
}

// Nothing grows on ice or on a conveyor.
static bool is_covered(const pogo__cell_painter *painter) {
    const pogo_vec2 middle = {(float)(painter->x + HALF_TILE) / ART_TILE,
                              (float)(painter->y + HALF_TILE) / ART_TILE};
    return pogo__area_at(painter->moment->stage->room, middle, -1) != NULL;
}

static void paint_full_cell(const pogo__cell_painter *painter) {
    const uint32_t open = (is_open(painter, -1, 0) ? POGO_SIDE_LEFT : 0U) |
                          (is_open(painter, 1, 0) ? POGO_SIDE_RIGHT : 0U) |
                          (is_open(painter, 0, -1) ? POGO_SIDE_TOP : 0U) |
                          (is_open(painter, 0, 1) ? POGO_SIDE_BOTTOM : 0U);
    const uint64_t luck =
        pogo_hash_add(pogo_hash_add(0, (uint64_t)painter->x), (uint64_t)painter->y);
    const int32_t toss = (int32_t)(luck % 2);
    const int32_t plant = (int32_t)(luck / 2 % PLANT_ODDS);
    int32_t tile = (toss ? TILE_OTHER_GROUND : TILE_GROUND) + (int32_t)open;
    if (open == 0 && luck / 2 % STONE_ODDS < 2) {
        tile = TILE_STONES + toss;
    }
    pogo__terrain_paint(painter, tile, whole_tile, painter->x, painter->y);
    paint_inner_corners(painter, open);
    if (open & POGO_SIDE_TOP && plant < PLANT_COUNT && !is_covered(painter) &&
        !pogo__terrain_at(painter, painter->x + HALF_TILE, painter->y - 2, KIT_ALL_SHAPES)) {
        pogo__terrain_paint(painter, TILE_PLANTS + (toss ? 0 : plant), whole_tile, painter->x,
                            painter->y - ART_TILE);
    }
}

// Its outline is convex, so it is enough that the cell's corners are inside.
static bool fills_cell(const pogo__cell_painter *painter, const pogo_collider *collider) {
    const pogo_vec2 origin = {(float)painter->x / ART_TILE, (float)painter->y / ART_TILE};
    const pogo_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    bool sides[2] = {false, false};
    for (int32_t i = 0; i < collider->corner_count; i++) {
        const pogo_vec2 from = pogo_vec2_subtract(collider->corners[i], origin);
        const pogo_vec2 to =
            pogo_vec2_subtract(collider->corners[(i + 1) % collider->corner_count], origin);
        for (size_t j = 0; j < COUNT_OF(corners); j++) {
            const float side =
                pogo_vec2_cross(pogo_vec2_subtract(to, from), pogo_vec2_subtract(corners[j], from));
            sides[side > 0] |= side != 0;
        }
    }
    return sides[0] != sides[1];
}

static void paint_cell(const pogo__cell_painter *painter, bool is_first_pass) {
    const pogo_box box = {painter->x * FIXED_PIXEL, painter->y * FIXED_PIXEL,
                          (painter->x + ART_TILE) * FIXED_PIXEL,
                          (painter->y + ART_TILE) * FIXED_PIXEL};
    pogo_collider found[MOST_SHAPES];
    const size_t count =
        pogo_world_find(&painter->world, box, POGO_TERRAIN_BARE, found, MOST_SHAPES);
    for (size_t i = 0; i < count && i < MOST_SHAPES; i++) {
        const bool is_solid = found[i].flags & POGO_SHAPE_SOLID;
        const bool is_full = is_solid && fills_cell(painter, &found[i]);
        if (is_full && is_first_pass) {
            paint_full_cell(painter);
        } else if (is_solid && !is_full) {
            (is_first_pass ? pogo__paint_shaped_earth : pogo__paint_shaped_edges)(painter,
                                                                                  &found[i]);
        } else if (!is_solid && !is_first_pass) {
            pogo__paint_fitting(painter, &found[i]);
        }
    }
}

// Beyond the level's sides, the solid ground of its edges is repeated.
static void paint_row(pogo__cell_painter *painter, pogo_irect cells, bool is_first_pass) {
    const pogo_irect all = painter->bounds;
    const uint32_t bare_ground = (uint32_t)POGO_TERRAIN_BARE | POGO_SHAPE_SOLID;
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        painter->x = x * ART_TILE;
        if (x >= all.x && x < all.x + all.width) {
            paint_cell(painter, is_first_pass);
        } else if (is_first_pass &&
                   pogo__terrain_at(painter, painter->x, painter->y, bare_ground) == bare_ground) {
            paint_full_cell(painter);
        }
    }
}

void pogo__draw_terrain(const pogo__moment *moment) {
    // This grid has the edge of the room above, so no grass grows between the two.
    const pogo_world world = {.grid = moment->stage->room->hero_grid};
    pogo__cell_painter painter = {moment, world, .bounds = pogo_grid_bounds(moment->info->grid)};
    const pogo_irect all = painter.bounds;
    // Plants reach up from the row below the view, and grass down from the row above.
    const pogo_rect view = {moment->view.x, moment->view.y - 1, moment->view.width,
                            moment->view.height + 2};
    const pogo_rect level = {(float)all.x - KIT_NEAR_TILES, (float)all.y,
                             (float)all.width + 2 * KIT_NEAR_TILES, (float)all.height};
    const pogo_rect seen = pogo_rect_intersection(view, level);
    if (!pogo_world_touch(&painter.world, pogo_box_from_rect(seen), POGO_TERRAIN_BARE)) {
        return;
    }
    const pogo_irect cells = {(int32_t)floorf(seen.x), (int32_t)floorf(seen.y),
                              (int32_t)(ceilf(seen.x + seen.width) - floorf(seen.x)),
                              (int32_t)(ceilf(seen.y + seen.height) - floorf(seen.y))};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
            painter.y = y * ART_TILE;
            paint_row(&painter, cells, pass == 0);
        }
    }
}
