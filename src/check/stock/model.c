// Lists the rooms and targets of a game of the stock rules.
#include "check/stock/model.h"

#include <math.h>

#include "check/kinder/kinder.h"

enum {
    LEAST_SKY_ROWS = 16,
    MOST_SKY_ROWS = 256,
    RUN_UP = 2 * POGO_FIXED_ONE,
    LONGEST_JUMP = 24, // tiles; see `jump_reach`
};

// Enough to hold the things above the level, and what springs throw.
static pogo_irect bounds_of(const pogo_platformer *room) {
    pogo_irect bounds = pogo_grid_bounds(room->grid);
    const float height = room->game->largest_hero.y;
    float sky = LEAST_SKY_ROWS;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo__thing_rules *rules = pogo__rules_of(&room->info.things[i]);
        const float head = pogo_fixed_to_tiles(rules->range.top) - rules->bounce_height - height;
        sky = pogo_clamp((float)bounds.y - head + 1, sky, MOST_SKY_ROWS);
    }
    bounds.y -= (int32_t)sky;
    bounds.height += (int32_t)sky + (int32_t)ceilf(height); // he lives until his head is below it
    return bounds;
}

static bool is_watched(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    return kind ? !kind->actor : thing->moves || thing->role == POGO_ROLE_ENEMY;
}

static bool is_changer(const pogo_thing_kind *kind) {
    return kind && (kind->actor ? pogo__is_boss(kind) : !kind->is_local);
}

static bool add_thing_to(pogo__array *things, const pogo_thing *thing, pogo_error *error) {
    return pogo__array_append(things, &thing, 1, sizeof(const pogo_thing *), error);
}

static void note_everywhere(pogo__stock_room *own, const pogo_kind_traits *traits) {
    own->actions |= traits->actions;
    own->period = traits->period > own->period ? traits->period : own->period;
}

static bool note_thing(pogo__stock_model *stock, const pogo_platformer *room,
                       const pogo_thing *thing, pogo_error *error) {
    pogo__stock_room *own = &stock->rooms[room->info.room];
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const uint32_t period = pogo__period_of(stock, thing);
    own->longest_period = period > own->longest_period ? period : own->longest_period;
    stock->useful_locks |= thing->role == POGO_ROLE_KEY ? 0 : thing->locks;
    if (kind && (size_t)thing->kind < room->own_kind_count) {
        stock->useful_locks = UINT32_MAX;
    }
    if (kind && (kind->actor || (kind->step && !kind->is_local))) {
        note_everywhere(own, pogo__traits_of(stock, thing));
    }
    if (thing->role == POGO_ROLE_COIN) {
        return add_thing_to(&stock->coins, thing, error);
    }
    if (thing->role == POGO_ROLE_PLATFORM && thing->moves) {
        return add_thing_to(&own->platforms, thing, error);
    }
    if (!kind || !is_changer(kind)) {
        return true;
    }
    const bool lasts = room->game->room_count > 1 && (kind->stays_gone || kind->keeps_value);
    return (!lasts || add_thing_to(&stock->lasting, thing, error)) &&
           add_thing_to(&own->changers, thing, error);
}

static bool add_thing_target(pogo__stock_model *stock, const pogo_platformer *room,
                             const pogo_thing *thing, pogo_error *error) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const bool is_worked =
        is_changer(kind) && (kind->touch || kind->hurt || kind->is_switch || kind->actor);
    const pogo_check_target target = {
        .role = thing->role,
        .room = room->info.room,
        .area = thing->moves ? pogo_box_to_rect(pogo__rules_of(thing)->range) : thing->area,
        .makes_progress = thing->role == POGO_ROLE_KEY || is_worked ||
                          (kind && pogo__traits_of(stock, thing)->changes_rules),
        .destination = thing->destination,
    };
    return pogo__array_append(&stock->targets, &target, 1, sizeof target, error);
}

static bool add_room(pogo__stock_model *stock, const pogo_platformer *room, pogo_error *error) {
    const int32_t index = room->info.room;
    pogo__stock_room *own = &stock->rooms[index];
    stock->check_rooms[index].bounds = bounds_of(room);
    stock->check_rooms[index].grid = room->grid;
    stock->check_rooms[index].name = pogo_level_describe(room->info.level)->name;
    stock->next_rooms[index].room = index;
    own->first_target = (int32_t)stock->targets.count;
    note_everywhere(own, &stock->hook_traits);
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (!note_thing(stock, room, thing, error) ||
            !add_thing_target(stock, room, thing, error)) {
            return false;
        }
    }
    own->longest_period = own->period > own->longest_period ? own->period : own->longest_period;
    const bool has_openings = pogo__stock_add_openings(stock, room, error);
    own->end_target = (int32_t)stock->targets.count;
    return has_openings &&
           pogo__nearby_build(&own->watched, room, stock->jump_reach, is_watched, error);
}

static pogo_fixed jump_reach_of(const pogo_controller *controller) {
    const pogo_controller_settings *hero = &controller->settings;
    const float jumps = (1 + (float)hero->air_jumps) * pogo_controller_reach(controller, 0);
    const float reach = jumps + (hero->dash ? hero->dash_distance : 0);
    return pogo_fixed_from_tiles(pogo_clamp(reach, 1, LONGEST_JUMP)) + RUN_UP;
}

static bool is_spent(const void *any_state, int32_t target, const void *user) {
    const pogo__stock_model *stock = user;
    const pogo_platformer_state *state = any_state;
    const int32_t room = stock->model.targets[target].room;
    const pogo_platformer_info *level = &stock->platformer->game->rooms[room].info;
    const int32_t index = target - stock->rooms[room].first_target;
    if (index >= level->thing_count) {
        return false;
    }
    const pogo_thing *thing = &level->things[index];
    switch (thing->role) {
    case POGO_ROLE_KEY:
        return (thing->locks & stock->useful_locks & ~state->unlocked) == 0 ||
               pogo__is_gone(state, thing);
    case POGO_ROLE_DOOR:
        return state->unlocked & thing->locks;
    default:
        return pogo__stock_is_gone(stock, state, thing) ||
               (thing->role == POGO_ROLE_CUSTOM && level->kinds[thing->kind].is_switch &&
                pogo_thing_value(thing, state) != 0);
    }
}

static int32_t list_reached(const void *state, int32_t room, const pogo_events *events,
                            int32_t *targets, const void *user) {
    (void)state;
    const pogo__stock_model *stock = user;
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const pogo_event *event = &events->items[i];
        // After he comes back to life, an index is of another room.
        const bool is_about_thing = event->kind < POGO_PLATFORMER_CUSTOM_EVENT &&
                                    event->kind != POGO_PLATFORMER_CROSSED &&
                                    event->kind != POGO_PLATFORMER_RETURNED && event->index >= 0;
        if (!is_about_thing) {
            continue;
        }
        const pogo_platformer *here = &stock->platformer->game->rooms[room];
        if ((size_t)event->index < here->things.count) {
            const pogo_thing *thing = &here->info.things[event->index];
            const pogo_thing *original = pogo__rules_of(thing)->original;
            targets[count++] = pogo__target_of(stock, original ? original : thing);
        }
    }
    return count;
}

static void fill_model(pogo__stock_model *stock) {
    const pogo__game *game = stock->platformer->game;
    bool is_timed = game->max_actors > 0;
    for (int32_t room = 0; room < game->room_count; room++) {
        is_timed |= stock->rooms[room].longest_period > 0;
    }
    stock->model = (pogo_check_model){
        .sim = &stock->platformer->sim,
        .user = stock,
        .rooms = stock->check_rooms,
        .room_count = game->room_count,
        .targets = stock->targets.items,
        .target_count = (int32_t)stock->targets.count,
        .hero = pogo__stock_hero,
        .moves = pogo__stock_moves,
        .key = pogo__stock_key,
        .progress = pogo__stock_progress,
        .is_spent = is_spent,
        .list_reached = list_reached,
        .bound = pogo__kinder_game,
        .is_timed = is_timed,
        .take_out = pogo__stock_take_out,
        .world = pogo__stock_world,
        .unsure_because = stock->unsure_because[0] ? stock->unsure_because : NULL,
    };
}

static void count_coins_as_progress(pogo__stock_model *stock) {
    pogo_check_target *targets = stock->targets.items;
    stock->reads_coins = true;
    for (size_t i = 0; i < stock->targets.count; i++) {
        targets[i].makes_progress |= targets[i].role == POGO_ROLE_COIN;
    }
}

static bool build(pogo__stock_model *stock, pogo_error *error) {
    const pogo__game *game = stock->platformer->game;
    const size_t rooms = (size_t)game->room_count;
    stock->rooms = pogo__allocate(rooms, sizeof *stock->rooms, error);
    stock->check_rooms = pogo__allocate(rooms, sizeof *stock->check_rooms, error);
    stock->next_rooms = pogo__allocate(rooms, sizeof *stock->next_rooms, error);
    stock->traits = pogo__allocate(game->kind_count, sizeof *stock->traits, error);
    if (!stock->rooms || !stock->check_rooms || !stock->next_rooms || !stock->traits) {
        return false;
    }
    stock->jump_reach = jump_reach_of(game->controller);
    stock->useful_locks =
        game->hooks.before_hero || game->hooks.after_hero || game->hooks.hurt ? UINT32_MAX : 0;
    pogo__stock_read_traits(stock);
    for (size_t i = 0; i < rooms; i++) {
        if (!add_room(stock, &game->rooms[i], error)) {
            return false;
        }
    }
    if (stock->reads_coins) {
        count_coins_as_progress(stock);
    }
    fill_model(stock);
    return pogo__stock_name_items(stock, error) &&
           (rooms == 1 || pogo__stock_read_world(stock, error));
}

pogo__stock_model *pogo__stock_model_create(const pogo_platformer *platformer, pogo_error *error) {
    pogo__stock_model *stock = pogo__allocate(1, sizeof *stock, error);
    if (!stock) {
        return NULL;
    }
    stock->platformer = platformer;
    if (!build(stock, error)) {
        pogo__stock_model_free(stock);
        return NULL;
    }
    return stock;
}

void pogo__stock_model_grow_wary(pogo__stock_model *stock) {
    stock->is_wary = true;
    count_coins_as_progress(stock);
}

void pogo__stock_model_free(pogo__stock_model *stock) {
    if (!stock) {
        return;
    }
    for (int32_t i = 0; stock->rooms && i < stock->platformer->game->room_count; i++) {
        pogo__nearby_free(&stock->rooms[i].watched);
        pogo__array_free(&stock->rooms[i].changers);
        pogo__array_free(&stock->rooms[i].platforms);
        pogo__array_free(&stock->rooms[i].near_things);
        pogo__cell_map_free(&stock->rooms[i].map);
    }
    pogo__arena_free(&stock->names);
    free(stock->may_hinder);
    pogo__array_free(&stock->targets);
    pogo__array_free(&stock->lasting);
    pogo__array_free(&stock->coins);
    free(stock->rooms);
    free(stock->check_rooms);
    free(stock->next_rooms);
    free(stock->traits);
    free(stock);
}
