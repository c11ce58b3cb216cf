// Finds the places that a check's summary speaks of.
#include "check/summary/summary.h"

#include <float.h>
#include <math.h>

#include "check/check.h"

static pogo_vec2 tile_at(pogo_vec2 point) {
    return (pogo_vec2){floorf(point.x), floorf(point.y)};
}

static pogo_irect bounds_of(const pogo_check_room *room) {
    return room->grid ? pogo_grid_bounds(room->grid) : room->bounds;
}

// A place in a world may be in any room.
static pogo_rect extent_of(const pogo_check_model *model) {
    const float limit = POGO_WORLD_LIMIT;
    const pogo_irect all = bounds_of(&model->rooms[0]);
    return model->room_count > 1
               ? (pogo_rect){-limit, -limit, 2 * limit, 2 * limit}
               : (pogo_rect){(float)all.x, (float)all.y, (float)all.width, (float)all.height};
}

// The route may leave the level by its open top, but its places are given inside it.
static pogo_vec2 tile_of_hero(const pogo_check *check, int32_t room, pogo_vec2 feet) {
    const pogo_irect all = bounds_of(&check->model.rooms[room]);
    const pogo_box body = check->model.hero(check->start, check->model.user).body.box;
    const float height = pogo_fixed_to_tiles(body.bottom - body.top);
    const pogo_vec2 tile = tile_at((pogo_vec2){feet.x, feet.y - fminf(height, 1) / 2});
    return (pogo_vec2){pogo_clamp(tile.x, (float)all.x, (float)(all.x + all.width - 1)),
                       pogo_clamp(tile.y, (float)all.y, (float)(all.y + all.height - 1))};
}

static const pogo_check_target *nearest_exit(const pogo_check *check, pogo_vec2 point) {
    const pogo_check_target *nearest = NULL;
    float least = INFINITY;
    for (int32_t i = 0; i < check->model.target_count; i++) {
        const pogo_check_target *target = &check->model.targets[i];
        const float distance = target->room == check->report.end_room
                                   ? pogo_vec2_distance(pogo_rect_center(target->area), point)
                                   : FLT_MAX;
        if (target->role == POGO_ROLE_EXIT && distance < least) {
            nearest = target;
            least = distance;
        }
    }
    return nearest;
}

// Of an exit that is a whole edge, the part that is nearest to `end`.
static pogo_vec2 tile_of_exit(pogo_rect area, pogo_vec2 end) {
    const pogo_vec2 middle = tile_at(pogo_rect_center(area));
    return (pogo_vec2){area.width > LONGEST_DOOR
                           ? pogo_clamp(end.x, ceilf(area.x), floorf(area.x + area.width) - 1)
                           : middle.x,
                       area.height > LONGEST_DOOR
                           ? pogo_clamp(end.y, ceilf(area.y), floorf(area.y + area.height) - 1)
                           : middle.y};
}

static bool is_in_wall(const pogo_check *check, const pogo_check_target *target) {
    const pogo_world world = {.grid = check->model.rooms[target->room].grid};
    const pogo_vec2 middle = pogo_rect_center(target->area);
    const pogo_fixed x = pogo_fixed_from_tiles(middle.x);
    const pogo_fixed y = pogo_fixed_from_tiles(middle.y);
    return pogo_world_touch(&world, (pogo_box){x, y, x + 1, y + 1}, POGO_SHAPE_SOLID) != 0;
}

static bool list_missed(const pogo_check *check, pogo_role role, pogo__array *places,
                        pogo_error *error) {
    for (int32_t i = 0; i < check->model.target_count; i++) {
        const pogo_check_target *target = &check->model.targets[i];
        const pogo_vec2 place = tile_at(pogo_rect_center(target->area));
        if (target->role == role && !check->is_reached[i] &&
            !pogo__array_append(places, &place, 1, sizeof place, error)) {
            return false;
        }
    }
    if (places->count > 0 && check->model.room_count == 1) {
        qsort(places->items, places->count, sizeof(pogo_vec2), pogo__compare_places);
    }
    return true;
}

static bool list_coin_rooms(const pogo_check *check, pogo__array *rooms, pogo_error *error) {
    for (int32_t i = 0; i < check->model.target_count; i++) {
        const pogo_check_target *target = &check->model.targets[i];
        if (target->role == POGO_ROLE_COIN && !check->is_reached[i] &&
            !pogo__array_append(rooms, &target->room, 1, sizeof target->room, error)) {
            return false;
        }
    }
    return true;
}

pogo_check_summary *pogo_check_summary_create(const pogo_check *check, pogo_error *error) {
    const pogo_check_report *report = pogo_check_describe(check);
    if (!report->path) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "the check is not over");
        return NULL;
    }
    pogo__summary *summary = pogo__allocate(1, sizeof *summary, error);
    if (!summary) {
        return NULL;
    }
    if (!list_missed(check, POGO_ROLE_COIN, &summary->coins, error) ||
        !list_coin_rooms(check, &summary->coin_rooms, error) ||
        !list_missed(check, POGO_ROLE_KEY, &summary->keys, error) ||
        !pogo__traps_group(report, &summary->traps, error)) {
        pogo_check_summary_free(&summary->shown);
        return NULL;
    }
    const pogo_vec2 end = report->path[report->ticks];
    const pogo_check_target *exit = nearest_exit(check, end);
    const pogo_vec2 end_tile = tile_of_hero(check, report->end_room, end);
    summary->shown = (pogo_check_summary){
        .headline = summary->headline,
        .text = summary->text,
        .end = report->is_blocked ? report->blocker : end_tile,
        .exit = exit ? tile_of_exit(exit->area, end_tile) : end_tile,
        .tight = tile_of_hero(check, report->tight_room, report->tight_place),
        .missed_coins = summary->coins.items,
        .missed_coin_count = (int32_t)summary->coins.count,
        .has_coarse_miss = check->has_coarse_miss && summary->coins.count > 0,
        .missed_coin_rooms = summary->coin_rooms.items,
        .exit_room = exit ? exit->room : report->end_room,
        .missed_keys = summary->keys.items,
        .missed_key_count = (int32_t)summary->keys.count,
        .traps = summary->traps.items,
        .trap_count = (int32_t)summary->traps.count,
    };
    summary->bounds = extent_of(&check->model);
    summary->is_exit_in_wall = exit && !pogo__is_long_exit(exit->area) && is_in_wall(check, exit);
    pogo__summary_write(summary, report, &check->options);
    return &summary->shown;
}

void pogo_check_summary_free(pogo_check_summary *summary) {
    pogo__summary *whole = (pogo__summary *)summary;
    if (whole) {
        pogo__array_free(&whole->coins);
        pogo__array_free(&whole->coin_rooms);
        pogo__array_free(&whole->keys);
        pogo__array_free(&whole->traps);
        free(whole);
    }
}
