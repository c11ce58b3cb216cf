#include "check/chart.h"

#include <string.h>

enum {
    LEAST_SKY_ROWS = 16,
    MOST_SKY_ROWS = 256,
    SAMPLES = 4, // places tried along each side of a cell
    SAMPLE_PITCH = POGO_FIXED_ONE / SAMPLES,
    RUNG = POGO_FIXED_ONE / RUNGS,
    LARGEST_BURIED = 2 * POGO_FIXED_ONE,
    BURIED_SAMPLES = 16,
    FAR_AWAY = UINT16_MAX,
    NOWHERE = INT32_MIN,
};

// What a game's own things are assumed to throw the hero at most, in tiles.
#define CUSTOM_THROW 12.0f

#define DEADLY_OR_SOLID ((uint32_t)POGO_SHAPE_SOLID | (uint32_t)POGO_SHAPE_HAZARD)
#define GROUND ((uint32_t)POGO_SHAPE_SOLID | (uint32_t)POGO_SHAPE_ONE_WAY)

static pogo_box box_around(pogo_fixed x, pogo_fixed y, pogo_fixed half_width,
                           pogo_fixed half_height) {
    return (pogo_box){x - half_width, y - half_height, x + half_width, y + half_height};
}

static pogo_box cell_box(const pogo__chart *chart, uint32_t cell) {
    const uint32_t width = (uint32_t)chart->cells.width;
    const pogo_fixed x = ((int32_t)(cell % width) + chart->cells.x) * POGO_FIXED_ONE;
    const pogo_fixed y = ((int32_t)(cell / width) + chart->cells.y) * POGO_FIXED_ONE;
    return (pogo_box){x, y, x + POGO_FIXED_ONE, y + POGO_FIXED_ONE};
}

// Wherever the hero fits, a hero smaller by half the pitch fits at the nearest sample.
static bool is_closed(const pogo__chart *chart, const pogo_world *world, pogo_box cell) {
    const pogo_fixed half_width = pogo_fixed_from_tiles(chart->hero_size.x / 2) - SAMPLE_PITCH / 2;
    const pogo_fixed half_height = pogo_fixed_from_tiles(chart->hero_size.y / 2) - SAMPLE_PITCH / 2;
    if (half_width <= 0 || half_height <= 0) {
        return false;
    }
    for (pogo_fixed y = cell.top + SAMPLE_PITCH / 2; y < cell.bottom; y += SAMPLE_PITCH) {
        for (pogo_fixed x = cell.left + SAMPLE_PITCH / 2; x < cell.right; x += SAMPLE_PITCH) {
            if (!pogo_world_touch(world, box_around(x, y, half_width, half_height),
                                  DEADLY_OR_SOLID)) {
                return false;
            }
        }
    }
    return true;
}

// Lowers the hero through a cell at `x`. Returns where his middle comes to rest with ground under
// it, or NOWHERE.
static pogo_fixed rest_at(const pogo__chart *chart, const pogo_world *world, pogo_box cell,
                          pogo_fixed x) {
    const pogo_fixed half_width = pogo_fixed_from_tiles(chart->hero_size.x / 2);
    const pogo_fixed half_height = pogo_fixed_from_tiles(chart->hero_size.y / 2);
    for (pogo_fixed y = cell.bottom - SAMPLE_PITCH / 2; y >= cell.top; y -= SAMPLE_PITCH / 2) {
        pogo_body body = {box_around(x, y, half_width, half_height), 0, SAMPLE_PITCH / 2, 0};
        if (pogo_world_touch(world, body.box, POGO_SHAPE_SOLID)) {
            continue;
        }
        pogo_body_move(&body, world, POGO_MOVE_FLY);
        const pogo_box under = {x, body.box.bottom, x + 1, body.box.bottom + 2 * half_width};
        if (body.contacts & POGO_CONTACT_GROUND && body.box.top + half_height < cell.bottom &&
            pogo_world_touch(world, under, GROUND | POGO_SHAPE_LADDER) &&
            !pogo_world_touch(world, body.box, POGO_SHAPE_HAZARD)) {
            return body.box.top + half_height;
        }
    }
    return NOWHERE;
}

static void mark_perch(pogo__chart *chart, const pogo_world *world, uint32_t cell) {
    const pogo_box box = cell_box(chart, cell);
    const pogo_fixed middle = box.left + POGO_FIXED_ONE / 2;
    const bool climbs = pogo_controller_describe(chart->platformer->controller)->ladders;
    // He can catch a ladder with his head alone.
    pogo_box grasp = box;
    grasp.top -= pogo_fixed_from_tiles(chart->hero_size.y / 2);
    if (climbs && pogo_world_touch(world, grasp, POGO_SHAPE_LADDER)) {
        chart->flags[cell] |= CELL_PERCH;
        return;
    }
    pogo_box near = box;
    near.bottom += pogo_fixed_from_tiles(chart->hero_size.y / 2 + chart->hero_size.x);
    if (!pogo_world_touch(world, near, GROUND | POGO_SHAPE_LADDER)) {
        return;
    }
    // Ground that ends just short of spikes may be stood on only at one edge.
    const pogo_fixed left = rest_at(chart, world, box, box.left + SAMPLE_PITCH / 2);
    const pogo_fixed center = rest_at(chart, world, box, middle);
    const pogo_fixed right = rest_at(chart, world, box, box.right - SAMPLE_PITCH / 2);
    if (left != NOWHERE || center != NOWHERE || right != NOWHERE) {
        chart->flags[cell] |= CELL_PERCH;
        // He is lifted onto a one-way platform that he just misses, so that counts a rung lower.
        const bool lifts = pogo_world_touch(world, near, POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER);
        const bool is_level = left == center && center == right;
        chart->rungs[cell] =
            (uint8_t)(is_level ? pogo__chart_rung(chart, cell, center + (lifts ? RUNG : 0)) : 0);
    }
}

// The level's own sides are solid, but give no grip.
static pogo_box within_sides(const pogo__chart *chart, pogo_box box) {
    const pogo_fixed left = chart->cells.x * POGO_FIXED_ONE;
    const pogo_fixed right = left + chart->cells.width * POGO_FIXED_ONE;
    box.left = box.left > left ? box.left : left;
    box.right = box.right < right ? box.right : right;
    return box;
}

// He climbs through a floor of up to a tile at a ladder's end, and his middle passes beyond it.
static bool may_be_in_hatch(const pogo__chart *chart, const pogo_world *world, pogo_box cell) {
    const pogo_fixed reach = POGO_FIXED_ONE + pogo_fixed_from_tiles(chart->hero_size.y / 2);
    const pogo_box column = {cell.left, cell.top - reach, cell.right, cell.bottom + reach};
    return pogo_controller_describe(chart->platformer->controller)->hatches &&
           pogo_world_touch(world, column, POGO_SHAPE_LADDER);
}

static void mark_terrain(pogo__chart *chart) {
    const pogo_world world = {.grid = chart->platformer->grid};
    const pogo_controller_settings *hero = pogo_controller_describe(chart->platformer->controller);
    const pogo_fixed wall_reach =
        pogo_fixed_from_tiles(chart->hero_size.x / 2 + hero->wall_jump_distance) + 1;
    for (uint32_t cell = 0; cell < chart->count; cell++) {
        const pogo_box box = cell_box(chart, cell);
        if (is_closed(chart, &world, box)) {
            chart->flags[cell] = may_be_in_hatch(chart, &world, box) ? CELL_PERCH : CELL_CLOSED;
            continue;
        }
        const pogo_box beside = within_sides(
            chart, (pogo_box){box.left - wall_reach, box.top, box.right + wall_reach, box.bottom});
        const bool is_by_wall =
            hero->wall_jump && pogo_world_touch(&world, beside, POGO_SHAPE_SOLID);
        chart->flags[cell] = is_by_wall ? CELL_BOOST : 0;
        mark_perch(chart, &world, cell);
    }
}

pogo__touching pogo__chart_touching(const pogo__chart *chart, pogo_box box) {
    const pogo_fixed half_width = pogo_fixed_from_tiles(chart->hero_size.x / 2);
    const pogo_fixed half_height = pogo_fixed_from_tiles(chart->hero_size.y / 2);
    const pogo_fixed top = box.top - half_height;
    const pogo_fixed right = box.right + half_width;
    const uint32_t first = pogo__chart_cell(chart, box.left - half_width, top);
    const uint32_t row_end = pogo__chart_cell(chart, right, top);
    return (pogo__touching){
        .cell = first,
        .row_end = row_end,
        .last = pogo__chart_cell(chart, right, box.bottom + half_height),
        .span = row_end - first,
        .stride = (uint32_t)chart->cells.width,
    };
}

static void mark_ride(pogo__chart *chart, const pogo__thing_rules *platform) {
    const pogo_fixed half_height = pogo_fixed_from_tiles(chart->hero_size.y / 2);
    const uint32_t period = pogo_path_period(platform->path);
    for (uint32_t clock = 0; clock < period; clock += 1 + period / UINT16_MAX) {
        const pogo_solid now = pogo__thing_at(platform, clock);
        const pogo_box box = now.box;
        const pogo_fixed speed = abs(now.moved_x) + abs(now.moved_y);
        chart->fastest_ride = speed > chart->fastest_ride ? speed : chart->fastest_ride;
        const uint32_t first = pogo__chart_cell(chart, box.left, box.top - half_height);
        const uint32_t last = pogo__chart_cell(chart, box.right - 1, box.top - half_height);
        for (uint32_t cell = first; cell <= last; cell++) {
            chart->flags[cell] |= chart->flags[cell] & CELL_CLOSED ? 0 : CELL_PERCH;
            chart->rungs[cell] = 0;
        }
    }
}

static void mark_touching(pogo__chart *chart, pogo_box box, uint8_t flag) {
    pogo__touching walk = pogo__chart_touching(chart, box);
    for (uint32_t cell; pogo__touching_next(&walk, &cell);) {
        chart->flags[cell] |= flag;
    }
}

static void mark_things(pogo__chart *chart) {
    const pogo_platformer_info *level = &chart->platformer->info;
    const bool jumps_off_walls = pogo_controller_describe(level->controller)->wall_jump;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_role role = level->things[i].role;
        const pogo__thing_rules *rules = pogo__rules_of(&level->things[i]);
        if (role == POGO_ROLE_PLATFORM) {
            mark_ride(chart, rules);
        }
        const bool is_wall = jumps_off_walls && rules->shape_flags & POGO_SHAPE_SOLID;
        if (role == POGO_ROLE_SPRING || role == POGO_ROLE_CUSTOM) {
            mark_touching(chart, rules->range, CELL_THROW);
            const float height = role == POGO_ROLE_SPRING ? rules->bounce_height : CUSTOM_THROW;
            chart->highest_throw = height > chart->highest_throw ? height : chart->highest_throw;
        } else if (role == POGO_ROLE_DOOR || rules->is_stompable || is_wall) {
            mark_touching(chart, rules->range, CELL_BOOST);
        }
    }
}

// Spreads `distance` outward from the cells in `queue`, which has room for every cell.
static void spread(pogo__chart *chart, uint32_t *queue, size_t count, uint8_t barrier) {
    for (size_t next = 0; next < count; next++) {
        const pogo__neighbors near = pogo__chart_neighbors(chart, queue[next]);
        const uint32_t cells[] = {near.left, near.right, near.above, near.below};
        const uint16_t here = chart->distance[queue[next]];
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            if (chart->distance[cells[i]] == FAR_AWAY && !(chart->flags[cells[i]] & barrier)) {
                chart->distance[cells[i]] = (uint16_t)(here + 1 < FAR_AWAY ? here + 1 : here);
                queue[count++] = cells[i];
            }
        }
    }
}

static void forget_distances(pogo__chart *chart) {
    memset(chart->distance, UINT8_MAX, chart->count * sizeof *chart->distance);
}

// A game's own things may put the hero anywhere, as a teleporter does.
static bool may_pass_walls(const pogo_platformer_info *level) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].role == POGO_ROLE_CUSTOM) {
            return true;
        }
    }
    return false;
}

static void mark_connected(pogo__chart *chart, uint32_t *queue) {
    const pogo_platformer_info *level = &chart->platformer->info;
    forget_distances(chart);
    queue[0] = pogo__chart_cell_of(chart, pogo_hero_make(level->controller, level->start).body.box);
    chart->distance[queue[0]] = 0;
    spread(chart, queue, 1, may_pass_walls(level) ? 0 : CELL_CLOSED);
    for (size_t cell = 0; cell < chart->count; cell++) {
        chart->flags[cell] |= chart->distance[cell] == FAR_AWAY ? 0 : CELL_CONNECTED;
    }
}

// Whether a box is solid all over, so that he can stand beside it but never touch it. A box much
// larger than a thing usually is does not count.
static bool is_buried(const pogo__chart *chart, pogo_box box) {
    const pogo_world world = {.grid = chart->platformer->grid};
    const pogo_fixed width = box.right - box.left - 1;
    const pogo_fixed height = box.bottom - box.top - 1;
    if (width > LARGEST_BURIED || height > LARGEST_BURIED) {
        return false;
    }
    for (int32_t row = 0; row <= BURIED_SAMPLES; row++) {
        for (int32_t column = 0; column <= BURIED_SAMPLES; column++) {
            const pogo_fixed x = box.left + width * column / BURIED_SAMPLES;
            const pogo_fixed y = box.top + height * row / BURIED_SAMPLES;
            if (!pogo_world_touch(&world, (pogo_box){x, y, x + 1, y + 1}, POGO_SHAPE_SOLID)) {
                return false;
            }
        }
    }
    return true;
}

bool pogo__chart_is_connected(const pogo__chart *chart, pogo_box box) {
    pogo__touching walk = pogo__chart_touching(chart, box);
    for (uint32_t cell; pogo__touching_next(&walk, &cell);) {
        if (chart->flags[cell] & CELL_CONNECTED) {
            return !is_buried(chart, box);
        }
    }
    return false;
}

static void measure_to_exits(pogo__chart *chart, uint32_t *queue) {
    const pogo_platformer_info *level = &chart->platformer->info;
    size_t count = 0;
    forget_distances(chart);
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_box box = pogo__rules_of(&level->things[i])->box;
        if (level->things[i].role != POGO_ROLE_EXIT) {
            continue;
        }
        chart->is_exit_connected |= pogo__chart_is_connected(chart, box);
        pogo__touching walk = pogo__chart_touching(chart, box);
        for (uint32_t cell; pogo__touching_next(&walk, &cell);) {
            if (chart->distance[cell] != 0) {
                chart->distance[cell] = 0;
                queue[count++] = cell;
            }
        }
    }
    spread(chart, queue, count, chart->is_exit_connected ? CELL_CLOSED : 0);
}

// Enough to hold what the springs throw. Anything higher counts as the top row.
static int32_t sky_rows_for(const pogo_platformer *platformer, float hero_height) {
    const float top = (float)pogo_grid_bounds(platformer->grid).y;
    float rows = LEAST_SKY_ROWS;
    for (int32_t i = 0; i < platformer->info.thing_count; i++) {
        const pogo_thing *thing = &platformer->info.things[i];
        if (thing->role == POGO_ROLE_SPRING) {
            const float head = thing->area.y - pogo__rules_of(thing)->bounce_height - hero_height;
            rows = pogo_clamp(top - head + 1, rows, MOST_SKY_ROWS);
        }
    }
    return (int32_t)rows;
}

bool pogo__chart_build(pogo__chart *chart, const pogo_platformer *platformer,
                       pogo__budget *budget) {
    const pogo_controller_settings *hero = pogo_controller_describe(platformer->controller);
    pogo_irect cells = pogo_grid_bounds(platformer->grid);
    const int32_t sky_rows = sky_rows_for(platformer, hero->height);
    cells.y -= sky_rows;
    cells.height += sky_rows + 1; // he lives until his head is below the level
    const size_t count = (size_t)cells.width * (size_t)cells.height;
    *chart = (pogo__chart){
        .platformer = platformer,
        .cells = cells,
        .count = count,
        .flags = pogo__budget_resize(budget, NULL, 0, count),
        .rungs = pogo__budget_resize(budget, NULL, 0, count),
        .distance = pogo__budget_resize(budget, NULL, 0, count * sizeof *chart->distance),
        .rung_shift = RUNG - pogo_fixed_from_tiles(hero->height / 2) % RUNG,
        .hero_size = {hero->width, hero->height},
    };
    uint32_t *queue = pogo__budget_resize(budget, NULL, 0, count * sizeof *queue);
    const bool has_room = chart->flags && chart->rungs && chart->distance && queue;
    if (has_room) {
        memset(chart->rungs, 0, count);
        mark_terrain(chart);
        mark_things(chart);
        mark_connected(chart, queue);
        measure_to_exits(chart, queue);
    }
    free(queue);
    return has_room;
}

void pogo__chart_free(pogo__chart *chart) {
    free(chart->flags);
    free(chart->rungs);
    free(chart->distance);
}
