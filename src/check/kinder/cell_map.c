// Whatever is in doubt here goes the hero's way: a cell is closed only if he fits nowhere in it,
// and has footing if he could stand anywhere in it at any moment.
#include "check/kinder/cell_map.h"

#include <math.h>
#include <string.h>

#include "check/search/search.h"
#include "check/stock/model.h"

enum {
    CELL = POGO_FIXED_ONE / POGO_CHECK_TILE_CELLS,
    MOST_COLLIDERS = 16,                      // in a tile; one with more counts as all footing
    LENT_SPEED_LINGERS = 10 * POGO_FIXED_ONE, // beyond where a platform's own time runs out
    ARRIVAL_ROOM = 2 * POGO_FIXED_ONE,        // he is moved out of a wall that he is sent into
};

#define GROUND (POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER)

typedef struct survey {
    pogo__cell_map *map;
    const pogo__stock_model *stock;
    const pogo_platformer *room;
    const pogo_controller *controller;
    pogo_world world;
    pogo_fixed half_width;
    pogo_fixed least_height;
    bool grips_walls;
    float blow_height; // to which a hazard or an enemy throws him; 0 if it kills him
} survey;

// What to note in some cells.
typedef struct mark {
    bool is_footing;
    bool is_wall;
    bool is_unsteady;
    bool is_lent_speed;
    bool is_slick;
    bool is_open;
    float bounce_height;
} mark;

// `feet` is of places that the middle of his feet may be at, its edges included.
static pogo__cell_span span_of(const pogo__cell_map *map, pogo_box feet) {
    const int32_t shift = POGO_FIXED_BITS - 1;
    const int32_t x = map->bounds.x * POGO_CHECK_TILE_CELLS;
    const int32_t y = map->bounds.y * POGO_CHECK_TILE_CELLS;
    return (pogo__cell_span){
        .left = pogo__within((feet.left >> shift) - x, map->width),
        .top = pogo__within(((feet.top - 1) >> shift) - y, map->height),
        .right = pogo__within((feet.right >> shift) - x, map->width),
        .bottom = pogo__within(((feet.bottom - 1) >> shift) - y, map->height),
    };
}

static pogo_box feet_touching(const pogo__cell_map *map, pogo_box box) {
    const pogo_fixed half_width = pogo_fixed_from_tiles(map->hero_size.x / 2);
    return (pogo_box){box.left - half_width, box.top, box.right + half_width,
                      box.bottom + pogo_fixed_from_tiles(map->hero_size.y)};
}

pogo__cell_span pogo__cell_map_touching(const pogo__cell_map *map, pogo_box box) {
    return span_of(map, feet_touching(map, box));
}

static void mark_cell(pogo__map_cell *cell, const mark *what, float altitude) {
    cell->footing = what->is_footing && altitude > cell->footing ? altitude : cell->footing;
    cell->wall_jump = what->is_wall && altitude > cell->wall_jump ? altitude : cell->wall_jump;
    if (what->bounce_height > 0) {
        cell->bounce = fmaxf(cell->bounce, altitude);
        cell->bounce_height = fmaxf(cell->bounce_height, what->bounce_height);
    }
    cell->is_unsteady |= what->is_unsteady;
    cell->is_lent_speed |= what->is_lent_speed;
    cell->is_slick |= what->is_slick;
    cell->is_closed &= !what->is_open;
}

static void mark_feet(const survey *work, pogo_box feet, mark what) {
    pogo__cell_map *map = work->map;
    const pogo__cell_span span = span_of(map, feet);
    const float highest = -pogo_fixed_to_tiles(feet.top);
    map->highest_bounce = fmaxf(map->highest_bounce, what.bounce_height);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        const float row_top = -(float)map->bounds.y - (float)row / POGO_CHECK_TILE_CELLS;
        const float altitude = row == span.top ? highest : row_top;
        for (int32_t column = span.left; column <= span.right; column++) {
            mark_cell(&map->cells[(size_t)row * (size_t)map->width + (size_t)column], &what,
                      altitude);
        }
    }
}

static void mark_touching(const survey *work, pogo_box box, mark what) {
    mark_feet(work, feet_touching(work->map, box), what);
}

static void mark_top(const survey *work, pogo_box box, mark what) {
    pogo_box feet = feet_touching(work->map, box);
    feet.bottom = feet.top;
    mark_feet(work, feet, what);
}

// Returns false for a slope, whose outline is not its box.
static bool box_of(const pogo_collider *collider, pogo_box *box) {
    *box = (pogo_box){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    bool is_square = true;
    for (int32_t i = 0; i < collider->corner_count; i++) {
        const pogo_vec2 corner = collider->corners[i];
        const pogo_vec2 next = collider->corners[(i + 1) % collider->corner_count];
        const pogo_fixed x = pogo_fixed_from_tiles(corner.x);
        const pogo_fixed y = pogo_fixed_from_tiles(corner.y);
        *box = box_union(*box, (pogo_box){x, y, x, y});
        is_square &= corner.x == next.x || corner.y == next.y;
    }
    return is_square;
}

// Whether one solid is seen to hold all of `box`.
static bool is_buried(const survey *work, pogo_box box) {
    pogo_collider found[MOST_COLLIDERS];
    const size_t count =
        pogo_world_find(&work->world, box, POGO_SHAPE_SOLID, found, COUNT_OF(found));
    for (size_t i = 0; i < count && i < COUNT_OF(found); i++) {
        pogo_box solid;
        if (found[i].source == POGO_SOURCE_WALL ||
            (box_of(&found[i], &solid) && box_contains(solid, box))) {
            return true;
        }
    }
    return false;
}

// What his body covers wherever his feet are in the cell. It is empty if he is smaller than that.
static pogo_box core_of(const survey *work, pogo_box cell) {
    return (pogo_box){cell.right - work->half_width, cell.bottom - work->least_height,
                      cell.left + work->half_width, cell.top + 1};
}

static pogo_box cell_box(const pogo__cell_map *map, int32_t column, int32_t row) {
    const pogo_fixed x = map->bounds.x * POGO_FIXED_ONE + column * CELL;
    const pogo_fixed y = map->bounds.y * POGO_FIXED_ONE + row * CELL;
    return (pogo_box){x, y, x + CELL, y + CELL};
}

// Whether a box is deep in a room above, whose ground is not known here.
static bool is_upstairs(const survey *work, pogo_box box) {
    const pogo__neighbor *neighbors = work->room->neighbors.items;
    bool is_inside = false;
    for (size_t i = 0; i < work->room->neighbors.count; i++) {
        is_inside |= box_contains(neighbors[i].box, box);
    }
    return is_inside && box.bottom <= work->room->box.top - (EDGE_TILES - 1) * POGO_FIXED_ONE;
}

// The top row stands for all the sky above it, so it is never closed.
static void close_cells(const survey *work, uint32_t barriers) {
    const pogo__cell_map *map = work->map;
    pogo__map_cell *cell = map->cells;
    for (int32_t row = 0; row < map->height; row++) {
        for (int32_t column = 0; column < map->width; column++) {
            const pogo_box box = cell_box(map, column, row);
            const pogo_box core = core_of(work, box);
            const bool is_closed = box_is_empty(core)
                                       ? is_buried(work, box)
                                       : pogo_world_touch(&work->world, core, barriers);
            *cell++ =
                (pogo__map_cell){.footing = NO_ALTITUDE,
                                 .wall_jump = NO_ALTITUDE,
                                 .bounce = NO_ALTITUDE,
                                 .is_closed = (is_closed || is_upstairs(work, box)) && row > 0};
        }
    }
}

// `x` is of one side of `box`, and `way` points out of it.
static void mark_side(const survey *work, pogo_box box, pogo_fixed x, int32_t way) {
    const pogo_fixed outside = way < 0 ? x - 1 : x;
    if (is_buried(work, (pogo_box){outside, box.top, outside + 1, box.bottom})) {
        return;
    }
    const pogo_fixed against = x + way * work->half_width;
    const pogo_fixed height = work->controller->height;
    if (work->grips_walls) {
        const pogo_fixed away = against + way * (work->controller->wall_jump_distance + 1);
        mark_feet(work,
                  (pogo_box){fixed_min(against, away), box.top + 1, fixed_max(against, away),
                             box.bottom + height},
                  (mark){.is_wall = true});
    }
    // A head that clips the corner below slips round it.
    const pogo_fixed inside = way < 0 ? x : x - 1;
    if (!is_buried(work, (pogo_box){inside, box.bottom, inside + 1, box.bottom + 1})) {
        const pogo_fixed clipped = against - way * work->controller->corner_correction;
        mark_feet(work,
                  (pogo_box){fixed_min(against, clipped), box.bottom + work->least_height,
                             fixed_max(against, clipped), box.bottom + height + 1},
                  (mark){.is_slick = true});
    }
}

static void mark_ladder(const survey *work, pogo_box box) {
    const pogo_controller_settings *hero = &work->controller->settings;
    if (hero->ladders) {
        // He holds one by the middle half of his width.
        const pogo_box grip = {box.left + work->half_width / 2, box.top,
                               box.right - work->half_width / 2, box.bottom};
        mark_touching(work, grip, (mark){.is_footing = true});
    }
    if (hero->hatches) {
        const pogo_fixed floor = POGO_FIXED_ONE + CELL;
        const pogo_box shaft = {box.left, box.top - floor, box.right, box.bottom + floor};
        mark_touching(work, shaft, (mark){.is_footing = true, .is_open = true});
    }
}

static void mark_collider(const survey *work, const pogo_collider *collider, pogo_box tile) {
    pogo_box whole;
    const bool is_square = box_of(collider, &whole);
    const pogo_box box = box_clamp(whole, tile);
    if (collider->flags & POGO_SHAPE_HAZARD && work->blow_height > 0) {
        mark_touching(work, box_grow(box, CELL), (mark){.bounce_height = work->blow_height});
    }
    if (!(collider->flags & GROUND)) {
        return;
    }
    if (!is_square) {
        mark_touching(work, box, (mark){.is_footing = true, .is_slick = true});
        mark_side(work, box, box.left, -1);
        mark_side(work, box, box.right, 1);
        return;
    }
    if (box.top == whole.top &&
        !is_buried(work, (pogo_box){box.left, box.top - 1, box.right, box.top})) {
        mark_top(work, box, (mark){.is_footing = true});
    }
    if (collider->flags & POGO_SHAPE_LADDER) {
        mark_ladder(work, box);
    }
    if (collider->flags & POGO_SHAPE_SOLID && box.left == whole.left) {
        mark_side(work, box, box.left, -1);
    }
    if (collider->flags & POGO_SHAPE_SOLID && box.right == whole.right) {
        mark_side(work, box, box.right, 1);
    }
}

// The tiles just outside belong to the next room.
static void mark_ground(const survey *work) {
    const pogo_irect bounds = work->map->bounds;
    const uint32_t shapes = GROUND | (work->blow_height > 0 ? POGO_SHAPE_HAZARD : 0);
    const int32_t margin =
        work->room->neighbors.count > 0 ? 1 + (work->half_width >> POGO_FIXED_BITS) : 0;
    for (int32_t y = bounds.y; y <= bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x - margin; x < bounds.x + bounds.width + margin; x++) {
            const pogo_box tile = pogo_box_from_rect((pogo_rect){(float)x, (float)y, 1, 1});
            pogo_collider found[MOST_COLLIDERS];
            const size_t count =
                pogo_world_find(&work->world, tile, shapes, found, COUNT_OF(found));
            for (size_t i = 0; i < count && i < COUNT_OF(found); i++) {
                if (found[i].source != POGO_SOURCE_WALL) {
                    mark_collider(work, &found[i], tile);
                }
            }
            if (count > COUNT_OF(found)) {
                mark_ladder(work, tile);
                mark_touching(work, tile,
                              (mark){.is_footing = true,
                                     .is_wall = true,
                                     .is_slick = true,
                                     .bounce_height = work->blow_height});
            }
        }
    }
}

// The height of the bounce that it could give, or 0.
static float bounce_off(const survey *work, const pogo_thing *thing) {
    const pogo_controller_settings *hero = &work->controller->settings;
    const pogo_kind_traits *traits = pogo__traits_of(work->stock, thing);
    if (traits && traits->force == POGO_FORCE_LIFT) {
        const float stroke = hero->stroke_speed * hero->stroke_speed /
                             (2 * pogo_controller_gravity(work->controller));
        return fmaxf(traits->throw_height, fmaxf(hero->leap_height + hero->height, stroke));
    }
    if (thing->role == POGO_ROLE_SPRING) {
        return pogo__rules_of(thing)->bounce_height;
    }
    return pogo__rules_of(thing)->is_stompable ? hero->jump_height : 0;
}

// Marks a thing at one place on its track. Its shape may be any, if it is of a kind.
static void mark_thing_at(const survey *work, const pogo_thing *thing, pogo_box box) {
    const pogo_controller_settings *hero = &work->controller->settings;
    const pogo_thing_kind *kind = pogo__kind_of(work->room, thing);
    const pogo_kind_traits *traits = pogo__traits_of(work->stock, thing);
    const uint32_t shape = kind && kind->shape ? GROUND : pogo__rules_of(thing)->shape_flags;
    const bool is_own = kind && (size_t)thing->kind < work->room->own_kind_count;
    const bool lifts = traits && traits->force == POGO_FORCE_LIFT;
    const bool is_climbed = shape & POGO_SHAPE_LADDER && (is_own || !kind);
    if (shape & GROUND) {
        mark_top(work, box, (mark){.is_footing = true});
    }
    if (is_climbed) {
        mark_ladder(work, box);
    }
    if (shape & POGO_SHAPE_SOLID) {
        const pogo_fixed reach = work->controller->wall_jump_distance + 1;
        const pogo_box sides = {box.left - reach, box.top + 1, box.right + reach, box.bottom + 1};
        mark_touching(work, sides, (mark){.is_wall = work->grips_walls, .is_slick = true});
    }
    const bool is_unsteady = pogo__period_of(work->stock, thing) > 0 || (kind && kind->shape);
    const mark touched = {
        .is_footing = lifts, .is_unsteady = is_unsteady, .bounce_height = bounce_off(work, thing)};
    mark_touching(work, kind ? box_grow(box, CONTACT_MARGIN) : box, touched);
    if (thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_HAZARD ||
        shape & POGO_SHAPE_HAZARD) {
        mark_touching(work, box_grow(box, CELL), (mark){.bounce_height = work->blow_height});
    }
    if (hero->sword && (thing->role == POGO_ROLE_ENEMY || (kind && kind->hurt))) {
        const pogo_fixed reach = pogo_fixed_from_tiles(hero->sword_reach) + CELL;
        mark_touching(work, box_grow(box, reach), (mark){.bounce_height = hero->jump_height});
    }
}

static void mark_track(const survey *work, const pogo_thing *thing) {
    pogo__cell_map *map = work->map;
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    const pogo_thing_kind *kind = pogo__kind_of(work->room, thing);
    const bool carries = rules->shape_flags & GROUND || (kind && kind->shape);
    const uint32_t period = pogo_path_period(rules->path);
    pogo_box swept = pogo__thing_at(rules, 0).box;
    pogo_fixed fastest = 0;
    for (uint32_t clock = 1; clock <= period; clock++) {
        const pogo_solid now = pogo__thing_at(rules, clock);
        fastest = fixed_max(fastest, fixed_abs(now.moved_x));
        map->lent_up = fixed_max(map->lent_up, carries ? -now.moved_y : 0);
        swept = box_union(swept, now.box);
        const bool has_come_far =
            swept.right - swept.left - (now.box.right - now.box.left) > CELL ||
            swept.bottom - swept.top - (now.box.bottom - now.box.top) > CELL / 4;
        if (has_come_far || clock == period) {
            mark_thing_at(work, thing, swept);
            const pogo_box tops = {swept.left, swept.top, swept.right,
                                   swept.bottom - (now.box.bottom - now.box.top)};
            pogo_box feet = feet_touching(map, tops);
            feet.bottom = tops.bottom;
            mark_feet(work, feet, (mark){.is_footing = carries});
            swept = now.box;
        }
    }
    if (carries) {
        map->lent_across = fixed_max(map->lent_across, fastest);
        const int64_t lingering =
            (int64_t)(work->controller->run_speed + fastest) * work->controller->platform_ticks;
        const pogo_fixed reach = LENT_SPEED_LINGERS + (pogo_fixed)fmin((double)lingering, 1 << 24);
        mark_touching(work, box_grow(rules->range, reach), (mark){.is_lent_speed = true});
    }
}

static void shut(const survey *work, const pogo_thing *door) {
    const pogo__cell_map *map = work->map;
    const pogo_box box = pogo__rules_of(door)->box;
    const pogo__cell_span span = pogo__cell_map_touching(map, box);
    for (int32_t row = span.top > 0 ? span.top : 1; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            const pogo_box cell = cell_box(map, column, row);
            const pogo_box core = core_of(work, cell);
            if (box_is_empty(core) ? box_contains(box, cell) : pogo_box_overlaps(core, box)) {
                pogo__map_cell *filled =
                    &map->cells[(size_t)row * (size_t)map->width + (size_t)column];
                filled->locks |= door->locks;
                filled->gate = door->role == POGO_ROLE_DOOR ? filled->gate : door;
            }
        }
    }
}

static void note_force(pogo__cell_map *map, pogo_kind_force force) {
    map->force = force > map->force ? force : map->force;
}

// Wherever a stock enemy goes, each bounce off it costs it some health, so it is worth no more than
// so many jumps in the air. A weapon's hit gives it a moment of grace, and so one more for nothing.
static void note_actor(const survey *work, const pogo_thing *thing, const pogo_thing_kind *kind) {
    const pogo_controller_settings *hero = &work->controller->settings;
    float health = 0;
    for (size_t i = 0; i < kind->number_count; i++) {
        health = strcmp(kind->numbers[i].name, "health") == 0 ? floorf(thing->numbers[i]) : health;
    }
    const bool is_endless = health < 1 || (hero->sword && hero->sword_damage < 1);
    const bool flings = kind->actor->shape || is_endless || work->blow_height > 0;
    note_force(work->map, flings ? POGO_FORCE_FLING : POGO_FORCE_NONE);
    work->map->actor_bounces += hero->sword || hero->shot ? 2 * health : health;
}

static void mark_thing(const survey *work, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(work->room, thing);
    const pogo_box within_reach =
        box_grow(work->room->box, work->controller->height + work->half_width);
    const bool is_next_door = pogo__rules_of(thing)->original &&
                              !pogo_box_overlaps(within_reach, pogo__rules_of(thing)->box);
    if (kind && !is_next_door) {
        const pogo_kind_force force = pogo__traits_of(work->stock, thing)->force;
        note_force(work->map, force);
        work->map->has_lift |= force == POGO_FORCE_LIFT;
    }
    if (kind && kind->actor) {
        note_actor(work, thing, kind);
    } else if (thing->moves) {
        mark_track(work, thing);
    } else {
        mark_thing_at(work, thing, pogo__rules_of(thing)->box);
    }
    const bool is_gate = pogo__is_gate(work->stock, thing);
    if ((thing->role == POGO_ROLE_DOOR || is_gate) && !thing->moves) {
        shut(work, thing);
    }
    if (thing->destination && thing->destination->room == work->room->info.room) {
        const pogo_vec2 feet = thing->destination->feet;
        const pogo_box body = pogo_body_make(feet, work->map->hero_size).box;
        if (pogo_world_touch(&work->world, body, POGO_SHAPE_SOLID)) {
            mark_touching(work, box_grow(body, ARRIVAL_ROOM), (mark){.is_open = true});
        }
    }
}

static float blow_height_of(const pogo_controller *controller) {
    const float speed = -fminf(pogo__hazard_knock_back.y, pogo__contact_knock_back.y);
    return controller->settings.health > 1
               ? speed * speed / (2 * pogo_controller_gravity(controller)) + 1
               : 0;
}

// What acts on him anywhere cannot be marked, so then only the walls are left.
static void note_rules(const survey *work) {
    const pogo_kind_traits *hooks = &work->stock->hook_traits;
    const bool runs_own_code = work->stock->rooms[work->room->info.room].runs_own_code;
    const float thrown_across = fmaxf(pogo__hazard_knock_back.x, pogo__contact_knock_back.x);
    const bool is_thrown_anyhow =
        work->room->game->hooks.hurt ||
        (work->blow_height > 0 &&
         (runs_own_code || thrown_across > work->controller->settings.run_speed));
    note_force(work->map, hooks->changes_rules ? POGO_FORCE_WARP : hooks->force);
    if (is_thrown_anyhow || hooks->force == POGO_FORCE_LIFT) {
        note_force(work->map, POGO_FORCE_FLING);
    }
    for (size_t i = 0; runs_own_code && i < work->room->own_kind_count; i++) {
        const pogo_kind_traits *traits = &work->stock->traits[i];
        const pogo_thing_kind *kind = &work->room->kinds[i];
        if (kind->actor) {
            note_force(work->map, POGO_FORCE_FLING);
            note_force(work->map, traits->changes_rules ? POGO_FORCE_WARP : traits->force);
        }
    }
    const bool survives_blows = work->blow_height > 0 || work->room->game->hooks.hurt;
    close_cells(work, POGO_SHAPE_SOLID | (survives_blows ? 0 : POGO_SHAPE_HAZARD));
}

static bool make_cells(pogo__cell_map *map, pogo_irect bounds) {
    map->bounds = bounds;
    map->width = bounds.width * POGO_CHECK_TILE_CELLS;
    map->height = bounds.height * POGO_CHECK_TILE_CELLS;
    const size_t count = ((size_t)map->width + 1) * (size_t)map->height;
    map->cells = pogo__allocate(count, sizeof *map->cells, NULL);
    map->queue = pogo__allocate(count, sizeof *map->queue, NULL);
    map->is_queued = pogo__allocate(count, sizeof *map->is_queued, NULL);
    return map->cells && map->queue && map->is_queued;
}

bool pogo__cell_map_prepare(pogo__cell_map *map, const pogo__stock_model *stock,
                            const pogo_platformer_state *state) {
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    const pogo_controller *controller = pogo__controller_of(room, state);
    const pogo_controller_settings *hero = &controller->settings;
    const uint64_t settings_hash = pogo__hero_key_of(hero);
    if (map->cells && map->settings_hash == settings_hash) {
        return true;
    }
    pogo__cell_map_free(map);
    if (!make_cells(map, stock->check_rooms[room->info.room].bounds)) {
        pogo__cell_map_free(map);
        return false;
    }
    // A hero who has been changed keeps his old size until there is room for the new one.
    const pogo_controller *first = room->game->controller;
    map->settings_hash = settings_hash;
    map->hero_size = (pogo_vec2){hero->width, hero->height};
    const survey work = {
        .map = map,
        .stock = stock,
        .room = room,
        .controller = controller,
        .world = {.grid = room->hero_grid},
        .half_width = fixed_min(controller->width, first->width) / 2,
        .least_height =
            fixed_min(hero->crouch ? controller->crouch_height : controller->height, first->height),
        .grips_walls = hero->wall_jump || hero->ledge_grab,
        .blow_height = blow_height_of(controller),
    };
    note_rules(&work);
    mark_ground(&work);
    for (size_t i = 0; i < room->things.count; i++) {
        mark_thing(&work, &room->info.things[i]);
    }
    return true;
}

void pogo__cell_map_free(pogo__cell_map *map) {
    free(map->cells);
    free(map->queue);
    free(map->is_queued);
    *map = (pogo__cell_map){0};
}
