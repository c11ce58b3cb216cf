// The search's heuristic: how far each tile is from what is wanted, going by floors and ladders
// where it can. It is a distance transform by raster sweeps (Rosenfeld and Pfaltz, 1966). It only
// orders the search, so it may be wrong.
#include "check/search/parts.h"

// What it costs to cross a tile, or to do something else.
enum {
    WALKWAY = 1,
    AIR = 6,
    NEXT_ROOM = 1 << 11,
    DETOUR = 1 << 21, // for a key or a switch; less than any wall, so that it is made when one bars
    WALL = 1 << 22,
    FAR = 1 << 30,
};

enum {
    MOST_SWEEPS = 256,
    NO_WAY = FAR / NEXT_ROOM - 1, // in rooms
    BLOCKER_REACH = 3,            // tiles
};

typedef struct field {
    const pogo_check_model *model;
    int32_t room;
    const pogo__room_maps *maps;
    uint32_t *distances;
    const void *state; // whose shut doors are walls; with NULL, none is
} field;

static uint32_t touch_at(const pogo_world *world, pogo_vec2 point, uint32_t mask) {
    const pogo_fixed x = pogo_fixed_from_tiles(point.x);
    const pogo_fixed y = pogo_fixed_from_tiles(point.y);
    return pogo_world_touch(world, (pogo_box){x, y, x + 1, y + 1}, mask);
}

static uint32_t cost_of(const pogo_world *world, pogo_vec2 tile) {
    // High in the tile, so that a slope or a low step is not taken for a wall.
    if (touch_at(world, (pogo_vec2){tile.x + 0.5f, tile.y + 0.125f}, POGO_SHAPE_SOLID)) {
        return WALL;
    }
    const pogo_box under = pogo_box_from_rect((pogo_rect){tile.x + 0.25f, tile.y + 0.5f, 0.5f, 1});
    const uint32_t footing = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER;
    return pogo_world_touch(world, under, footing) ? WALKWAY : AIR;
}

// Lowers each of the tiles that `area` lies in to `value`, and returns whether any was higher.
static bool lower(const field *work, pogo_rect area, uint32_t value) {
    const pogo_irect bounds = work->maps->bounds;
    const pogo_box box = pogo_box_from_rect(area);
    const size_t first = pogo__cell_index(bounds, 0, box.left, box.top);
    const size_t row_end = pogo__cell_index(bounds, 0, box.right - (box.right > box.left), box.top);
    const size_t last = pogo__cell_index(bounds, 0, box.left, box.bottom - (box.bottom > box.top));
    bool has_changed = false;
    for (size_t row = first; row <= last; row += (size_t)bounds.width) {
        for (size_t tile = row; tile <= row + row_end - first; tile++) {
            has_changed |= value < work->distances[tile];
            work->distances[tile] = value < work->distances[tile] ? value : work->distances[tile];
        }
    }
    return has_changed;
}

// One sweep, down and to the right if `way` is 1, or back if it is -1.
static bool sweep(const field *work, const uint32_t *costs, int32_t way) {
    const pogo_irect bounds = work->maps->bounds;
    uint32_t *distances = work->distances;
    bool has_changed = false;
    ptrdiff_t tile = way > 0 ? 0 : (ptrdiff_t)work->maps->tile_count - 1;
    for (int32_t row = 0; row < bounds.height; row++) {
        for (int32_t column = 0; column < bounds.width; column++, tile += way) {
            const uint32_t beside = column > 0 ? distances[tile - way] : FAR;
            const uint32_t behind = row > 0 ? distances[tile - (ptrdiff_t)way * bounds.width] : FAR;
            const uint32_t through = (beside < behind ? beside : behind) + costs[tile];
            has_changed |= through < distances[tile];
            distances[tile] = through < distances[tile] ? through : distances[tile];
        }
    }
    return has_changed;
}

static bool follow_teleporters(const field *work) {
    const pogo_check_target *targets = work->model->targets + work->maps->first_target;
    bool has_changed = false;
    for (int32_t i = 0; i < work->maps->target_count; i++) {
        const pogo_place *to = targets[i].destination;
        if (to && to->room == work->room) {
            const size_t tile =
                pogo__cell_index(work->maps->bounds, 0, pogo_fixed_from_tiles(to->feet.x),
                                 pogo_fixed_from_tiles(to->feet.y) - 1);
            has_changed |= lower(work, targets[i].area, work->distances[tile] + AIR);
        }
    }
    return has_changed;
}

static void spread(const field *work, const uint32_t *costs) {
    bool has_changed = true;
    for (int32_t i = 0; has_changed && i < MOST_SWEEPS; i++) {
        has_changed = sweep(work, costs, 1);
        has_changed |= sweep(work, costs, -1);
        has_changed |= follow_teleporters(work);
    }
}

static void fill(const field *work, uint32_t value) {
    for (size_t tile = 0; tile < work->maps->tile_count; tile++) {
        work->distances[tile] = value;
    }
}

static void seed_goals(const field *work, const bool *wanted, const uint32_t *hops) {
    const int32_t first = work->maps->first_target;
    for (int32_t i = first; i < first + work->maps->target_count; i++) {
        const pogo_check_target *target = &work->model->targets[i];
        if (wanted[i]) {
            lower(work, target->area, 0);
        } else if (hops && target->destination && target->destination->room != work->room) {
            lower(work, target->area, (hops[target->destination->room] + 1) * NEXT_ROOM);
        }
    }
}

void pogo__guide_count_hops(const pogo__search *search, const bool *wanted, uint32_t *hops) {
    const pogo_check_model *model = search->model;
    for (int32_t room = 0; room < model->room_count; room++) {
        hops[room] = NO_WAY;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t i = model->target_count; i-- > 0;) {
            const pogo_check_target *target = &model->targets[i];
            const uint32_t onward =
                target->destination ? hops[target->destination->room] + 1 : NO_WAY;
            const uint32_t count = wanted[i] ? 0 : onward;
            has_changed |= count < hops[target->room];
            hops[target->room] = count < hops[target->room] ? count : hops[target->room];
        }
    }
}

void pogo__guide_survey(pogo__search *search, int32_t room) {
    const pogo__room_maps *maps = &search->rooms[room];
    const pogo_world world = {.grid = search->model->rooms[room].grid};
    for (size_t tile = 0; tile < maps->tile_count; tile++) {
        maps->costs[tile] = cost_of(&world, pogo__tile_at(maps->bounds, tile));
    }
    const field work = {search->model, room, maps, maps->to_exit, NULL};
    fill(&work, FAR);
    seed_goals(&work, search->exits, search->exit_hops);
    spread(&work, maps->costs);
}

static bool is_shut(const field *work, int32_t target) {
    return work->model->targets[target].role == POGO_ROLE_DOOR &&
           !pogo__is_spent(work->model, work->state, target);
}

// Adds `change` to the cost of each tile of each shut door.
static void charge_doors(const field *work, int32_t change) {
    const pogo__room_maps *maps = work->maps;
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_box box = pogo_box_from_rect(work->model->targets[i].area);
        const pogo_fixed middle = box.left / 2 + box.right / 2;
        for (pogo_fixed y = box.top; is_shut(work, i) && y < box.bottom; y += POGO_FIXED_ONE) {
            const bool is_inside = y >> POGO_FIXED_BITS >= maps->bounds.y;
            maps->costs[pogo__cell_index(maps->bounds, 0, middle, y)] +=
                is_inside ? (uint32_t)change : 0;
        }
    }
}

// Returns whether there is any.
static bool seed_detours(const field *work) {
    const int32_t first = work->maps->first_target;
    bool has_any = false;
    for (int32_t i = first; i < first + work->maps->target_count; i++) {
        const pogo_check_target *target = &work->model->targets[i];
        if (target->makes_progress && !pogo__is_spent(work->model, work->state, i)) {
            has_any |= lower(work, target->area, DETOUR);
        }
    }
    return has_any;
}

void pogo__guide_measure(pogo__search *search, const pogo__region *region, uint32_t *distances) {
    const pogo__room_maps *maps = &search->rooms[region->room];
    field work = {
        .model = search->model, .room = region->room, .maps = maps, .state = region->sample};
    work.distances = distances;
    const bool is_one_room = search->aim.is_one_room;
    if (is_one_room && region->room != pogo__region_at(search, 0)->room) {
        fill(&work, 0); // he has only to land
        return;
    }
    if (!is_one_room && search->hops_version != search->wanted_version) {
        search->hops_version = search->wanted_version;
        pogo__guide_count_hops(search, search->wanted, search->hops);
    }
    fill(&work, FAR);
    seed_detours(&work);
    seed_goals(&work, search->wanted, is_one_room ? NULL : search->hops);
    charge_doors(&work, WALL);
    spread(&work, maps->costs);
    charge_doors(&work, -WALL);
}

static size_t next_toward_exit(const pogo__room_maps *maps, size_t tile) {
    const size_t width = (size_t)maps->bounds.width;
    const size_t neighbors[] = {
        tile + width < maps->tile_count ? tile + width : tile,
        tile % width + 1 < width ? tile + 1 : tile,
        tile % width > 0 ? tile - 1 : tile,
        tile >= width ? tile - width : tile,
    };
    size_t best = tile;
    for (size_t i = 0; i < COUNT_OF(neighbors); i++) {
        best = maps->to_exit[neighbors[i]] < maps->to_exit[best] ? neighbors[i] : best;
    }
    return best;
}

static bool is_in_shut_door(const field *work, pogo_vec2 tile) {
    const int32_t first = work->maps->first_target;
    for (int32_t i = first; i < first + work->maps->target_count; i++) {
        if (is_shut(work, i) &&
            pogo_rect_overlaps(work->model->targets[i].area, (pogo_rect){tile.x, tile.y, 1, 1})) {
            return true;
        }
    }
    return false;
}

bool pogo__search_find_blocker(const pogo__search *search, const void *state, pogo_vec2 *place) {
    const pogo_check_hero hero = search->model->hero(state, search->model->user);
    const pogo__room_maps *maps = &search->rooms[hero.room];
    if (!maps->costs) {
        return false;
    }
    const field work = {search->model, hero.room, maps, NULL, state};
    size_t tile = pogo__cell_of_feet(maps->bounds, 0, hero.body.box);
    for (int32_t i = 0; i < BLOCKER_REACH; i++) {
        tile = next_toward_exit(maps, tile);
        *place = pogo__tile_at(maps->bounds, tile);
        if (maps->costs[tile] >= WALL || is_in_shut_door(&work, *place)) {
            return true;
        }
    }
    return false;
}
