// Finds the places that a check's summary speaks of.
#include "check/summary/summary.h"

#include <math.h>

#include "check/search.h"

// The route may leave the level by its open top, but its places are given inside it.
static pogo_vec2 tile_at(const pogo_platformer_info *level, pogo_vec2 point) {
    const pogo_irect all = pogo_grid_bounds(level->grid);
    return (pogo_vec2){pogo_clamp(floorf(point.x), (float)all.x, (float)(all.x + all.width - 1)),
                       pogo_clamp(floorf(point.y), (float)all.y, (float)(all.y + all.height - 1))};
}

static pogo_vec2 tile_of_hero(const pogo_platformer_info *level, pogo_vec2 feet) {
    const float height = pogo_controller_describe(level->controller)->height;
    return tile_at(level, (pogo_vec2){feet.x, feet.y - fminf(height, 1) / 2});
}

static pogo_vec2 nearest_exit(const pogo_platformer_info *level, pogo_vec2 point) {
    pogo_vec2 nearest = point;
    float least = INFINITY;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_vec2 middle = pogo_rect_center(level->things[i].area);
        const float distance = pogo_vec2_distance(middle, point);
        if (level->things[i].role == POGO_ROLE_EXIT && distance < least) {
            nearest = middle;
            least = distance;
        }
    }
    return tile_at(level, nearest);
}

static bool is_in_wall(const pogo_platformer_info *level, pogo_vec2 tile) {
    const pogo_world world = {.grid = level->grid};
    const pogo_vec2 middle = pogo_rect_center((pogo_rect){tile.x, tile.y, 1, 1});
    const pogo_fixed x = pogo_fixed_from_tiles(middle.x);
    const pogo_fixed y = pogo_fixed_from_tiles(middle.y);
    return pogo_world_touch(&world, (pogo_box){x, y, x + 1, y + 1}, POGO_SHAPE_SOLID) != 0;
}

static bool list_missed(const pogo_check *check, pogo_role role, pogo__array *places,
                        pogo_error *error) {
    const pogo_platformer_info *level = pogo_platformer_describe(check->platformer);
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_thing *thing = &level->things[i];
        if (thing->role != role || pogo_check_reached_thing(check, thing)) {
            continue;
        }
        pogo_vec2 *place = pogo__array_add(places, 1, sizeof *place, error);
        if (!place) {
            return false;
        }
        const pogo_vec2 middle = pogo_rect_center(thing->area);
        *place = (pogo_vec2){floorf(middle.x), floorf(middle.y)};
    }
    if (places->count > 0) {
        qsort(places->items, places->count, sizeof(pogo_vec2), pogo__compare_places);
    }
    return true;
}

pogo_check_summary *pogo_check_summary_create(const pogo_check *check, pogo_error *error) {
    const pogo_platformer_info *level = pogo_platformer_describe(check->platformer);
    const pogo_check_report *report = pogo_check_describe(check);
    pogo__summary *summary = pogo__allocate(1, sizeof *summary, error);
    if (!summary) {
        return NULL;
    }
    if (!list_missed(check, POGO_ROLE_COIN, &summary->coins, error) ||
        !list_missed(check, POGO_ROLE_KEY, &summary->keys, error) ||
        !pogo__traps_group(report, &summary->traps, error)) {
        pogo_check_summary_free(&summary->shown);
        return NULL;
    }
    summary->shown = (pogo_check_summary){
        .headline = summary->headline,
        .text = summary->text,
        .end = tile_of_hero(level, report->path[report->ticks]),
        .exit = nearest_exit(level, report->path[report->ticks]),
        .tight = tile_of_hero(level, report->tight_place),
        .missed_coins = summary->coins.items,
        .missed_coin_count = (int32_t)summary->coins.count,
        .has_coarse_miss = report->status == POGO_SOLVER_FINISHED && check->coins_left > 0 &&
                           report->hold_ticks > 1,
        .missed_keys = summary->keys.items,
        .missed_key_count = (int32_t)summary->keys.count,
        .traps = summary->traps.items,
        .trap_count = (int32_t)summary->traps.count,
    };
    const pogo_irect all = pogo_grid_bounds(level->grid);
    summary->bounds = (pogo_rect){(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    summary->is_exit_in_wall = is_in_wall(level, summary->shown.exit);
    pogo__summary_write(summary, report, &check->options);
    return &summary->shown;
}

void pogo_check_summary_free(pogo_check_summary *summary) {
    pogo__summary *whole = (pogo__summary *)summary;
    if (whole) {
        pogo__array_free(&whole->coins);
        pogo__array_free(&whole->keys);
        pogo__array_free(&whole->traps);
        free(whole);
    }
}
