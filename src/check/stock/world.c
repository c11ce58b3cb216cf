// Which progress bears on each room of a world of the stock rules, and which can do no harm.
#include <pogo/hash.h>

#include <string.h>

#include "check/stock/model.h"

static const pogo_platformer *room_at(const pogo__stock_model *stock, int32_t room) {
    return &stock->platformer->game->rooms[room];
}

static bool is_own(const pogo__stock_model *stock, const pogo_thing *thing) {
    return thing->role == POGO_ROLE_CUSTOM &&
           (size_t)thing->kind < stock->platformer->own_kind_count;
}

static bool has_hooks(const pogo__stock_model *stock) {
    const pogo_platformer_hooks *hooks = &stock->platformer->game->hooks;
    return hooks->before_hero || hooks->after_hero || hooks->hurt;
}

static bool lasts(const pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(stock->platformer, thing);
    return kind ? kind->stays_gone || kind->keeps_value
                : thing->role == POGO_ROLE_KEY || thing->role == POGO_ROLE_DOOR;
}

static bool add_near(const pogo__stock_model *stock, pogo__stock_room *own, const pogo_thing *thing,
                     pogo_error *error) {
    const pogo_thing *const *listed = own->near_things.items;
    bool is_due = lasts(stock, thing);
    for (size_t i = 0; is_due && i < own->near_things.count; i++) {
        is_due = listed[i] != thing;
    }
    return !is_due ||
           pogo__array_append(&own->near_things, &thing, 1, sizeof(const pogo_thing *), error);
}

static bool note_near(const pogo__stock_model *stock, pogo__stock_room *own,
                      const pogo_thing *thing, pogo_error *error) {
    own->near_locks |= is_own(stock, thing) ? UINT32_MAX : thing->locks;
    own->reads_everything |= is_own(stock, thing) && !pogo__traits_of(stock, thing)->is_declared;
    bool is_added = add_near(stock, own, thing, error);
    for (int32_t link = 0; is_added && link < thing->link_count; link++) {
        is_added = add_near(stock, own, thing->links[link], error);
    }
    return is_added;
}

// Whether a flight through an opening could meet a thing of the next room before he lands.
static bool is_in_flight_path(const pogo__stock_model *stock, const pogo_check_target *opening,
                              const pogo_thing *thing) {
    const pogo__array *list = &room_at(stock, opening->room)->neighbors;
    const pogo__neighbor *neighbors = list->items;
    const bool is_edge = opening->destination == &stock->next_rooms[thing->room];
    pogo_box from = is_edge ? pogo_box_from_rect(opening->area)
                            : pogo_body_make(opening->destination->feet, (pogo_vec2){0}).box;
    for (size_t i = 0; is_edge && i < list->count; i++) {
        if (neighbors[i].room == thing->room) {
            from = pogo_box_move(from, -neighbors[i].origin_x, -neighbors[i].origin_y);
        }
    }
    const pogo_box range = pogo__rules_of(thing)->range;
    const pogo_fixed drop = fixed_max(range.top - from.bottom, 0);
    return pogo_box_overlaps(box_grow(from, stock->jump_reach + drop), range);
}

static bool read_near(pogo__stock_model *stock, int32_t room, pogo_error *error) {
    pogo__stock_room *own = &stock->rooms[room];
    const pogo_platformer_info *level = &room_at(stock, room)->info;
    bool is_read = true;
    own->reads_everything = stock->reads_coins || has_hooks(stock);
    for (int32_t i = 0; is_read && i < level->thing_count; i++) {
        is_read = note_near(stock, own, &level->things[i], error);
    }
    for (int32_t index = own->first_target; index < own->end_target; index++) {
        const pogo_check_target *target = &stock->model.targets[index];
        const bool leads_out = target->destination && target->destination->room != room;
        const pogo_platformer_info *next =
            leads_out ? &room_at(stock, target->destination->room)->info : NULL;
        for (int32_t i = 0; is_read && next && i < next->thing_count; i++) {
            const pogo_thing *thing = &next->things[i];
            is_read =
                !is_in_flight_path(stock, target, thing) || note_near(stock, own, thing, error);
        }
    }
    return is_read;
}

// Whether he could stand on a door or a block, which he cannot once it has gone.
static bool is_a_step(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_box box = pogo__rules_of(thing)->box;
    const pogo_world world = {.grid = room->hero_grid};
    for (pogo_fixed x = box.left + CONTACT_MARGIN; x < box.right; x += POGO_FIXED_ONE / 2) {
        const pogo_box above = {x, box.top - POGO_FIXED_ONE / 4, x + 1, box.top};
        bool is_covered = pogo_world_touch(&world, above, POGO_SHAPE_SOLID);
        const pogo__thing_list near = pogo__nearby_find_box(&room->nearby, above);
        for (size_t i = 0; i < near.count; i++) {
            const pogo_thing *other = &room->info.things[near.indices[i]];
            is_covered |= other->role == thing->role && other->kind == thing->kind &&
                          other->locks == thing->locks &&
                          pogo_box_overlaps(above, pogo__rules_of(other)->box);
        }
        if (!is_covered) {
            return true;
        }
    }
    return false;
}

static void judge_thing(pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_platformer *room = room_at(stock, thing->room);
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const bool blocks = thing->role == POGO_ROLE_DOOR || (kind && kind->shape);
    pogo_check_room *about = &stock->check_rooms[thing->room];
    about->has_fight |= kind && kind->actor && kind->actor->team == POGO_TEAM_ENEMY;
    if (!is_own(stock, thing) && !(blocks && lasts(stock, thing) && is_a_step(room, thing))) {
        return;
    }
    stock->may_hinder[pogo__target_of(stock, thing)] = true;
    stock->hinder_locks |= thing->locks;
    for (int32_t link = 0; link < thing->link_count; link++) {
        stock->may_hinder[pogo__target_of(stock, thing->links[link])] = true;
    }
}

bool pogo__stock_read_world(pogo__stock_model *stock, pogo_error *error) {
    stock->may_hinder = pogo__allocate(stock->targets.count, sizeof(bool), error);
    for (int32_t room = 0; stock->may_hinder && room < stock->model.room_count; room++) {
        const pogo_platformer_info *level = &room_at(stock, room)->info;
        for (int32_t i = 0; i < level->thing_count; i++) {
            judge_thing(stock, &level->things[i]);
        }
        if (!read_near(stock, room, error)) {
            return false;
        }
    }
    return stock->may_hinder != NULL;
}

// A key that has gone and left its lock shut was taken out.
static uint64_t hash_missing_keys(const pogo__array *list, const pogo_platformer_state *state) {
    const pogo_thing *const *things = list->items;
    uint64_t hash = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (things[i]->role == POGO_ROLE_KEY && things[i]->locks & ~state->unlocked &&
            pogo__is_gone(state, things[i])) {
            hash = pogo_hash_add(hash, i);
        }
    }
    return hash;
}

static pogo_check_progress progress_near(const void *any_state, const void *user) {
    const pogo__stock_model *stock = user;
    const pogo_platformer_state *state = any_state;
    const pogo__stock_room *own = &stock->rooms[pogo__extras_of(stock->platformer, state)->room];
    const uint32_t locks = stock->useful_locks & own->near_locks;
    pogo_check_progress progress =
        own->reads_everything ? pogo__stock_progress(state, stock)
                              : pogo__stock_progress_in(stock, state, locks, &own->near_things);
    progress.id = pogo_hash_add(progress.id, hash_missing_keys(&own->near_things, state));
    return progress;
}

static void copy_thing(pogo_platformer_state *state, const pogo_platformer_state *from,
                       const pogo_thing *thing) {
    const uint32_t bit = pogo__rules_of(thing)->gone_bit;
    ((uint32_t *)(state + 1))[bit / STATE_WORD_BITS] &= ~(UINT32_C(1) << bit % STATE_WORD_BITS);
    if (pogo__is_gone(from, thing)) {
        pogo__state_set_bit(state, bit);
    }
    pogo_thing_set_value(thing, state, pogo_thing_value(thing, from));
}

static void carry(void *any_state, const void *any_sample, const void *any_holder, int32_t room,
                  const void *user) {
    const pogo__stock_model *stock = user;
    const pogo__stock_room *own = &stock->rooms[room];
    const pogo__layout *layout = &stock->platformer->game->layout;
    const pogo_platformer_state *sample = any_sample;
    const pogo_platformer_state *holder = any_holder;
    pogo_platformer_state *state = memcpy(any_state, sample, layout->size);
    const size_t first = sizeof *state + layout->room_words * sizeof(uint32_t);
    memcpy((char *)state + first, (const char *)holder + first, layout->extras - first);
    const uint32_t locks =
        own->reads_everything ? stock->useful_locks | own->near_locks : own->near_locks;
    state->unlocked = (sample->unlocked & locks) | holder->unlocked;
    const pogo__array *lists[] = {&own->near_things, &stock->lasting, &stock->coins};
    const size_t list_count = !own->reads_everything ? 1 : 2 + (size_t)stock->reads_coins;
    for (size_t list = 0; list < list_count; list++) {
        const pogo_thing *const *things = lists[list]->items;
        for (size_t i = 0; i < lists[list]->count; i++) {
            copy_thing(state, sample, things[i]);
        }
    }
    pogo__extras_of(stock->platformer, state)->health =
        pogo__controller_of(stock->platformer, state)->settings.health;
}

// He need not use an ability that he has, but cannot shed a change of size or speed.
static bool is_as_able(const pogo_controller_settings *hero, pogo_controller_settings other) {
    other.dash |= hero->dash;
    other.sword |= hero->sword;
    other.shot |= hero->shot;
    other.wall_jump |= hero->wall_jump;
    other.crouch |= hero->crouch;
    other.air_jumps = fixed_max(other.air_jumps, hero->air_jumps);
    other.health = fixed_max(other.health, hero->health);
    return memcmp(hero, &other, sizeof other) == 0 ||
           pogo__hero_key_of(hero) == pogo__hero_key_of(&other);
}

// A timer counts only as running or not.
static int32_t value_in(const pogo__stock_model *stock, const pogo_platformer_state *state,
                        const pogo_thing *thing) {
    const pogo_kind_traits *traits = pogo__traits_of(stock, thing);
    const int32_t value = pogo_thing_value(thing, state);
    return traits && traits->is_timer ? value != 0 : value;
}

static bool covers_things(const pogo__stock_model *stock, const pogo__array *list,
                          const pogo_platformer_state *state, const pogo_platformer_state *other) {
    const pogo_thing *const *things = list->items;
    for (size_t i = 0; i < list->count; i++) {
        const bool is_gone = pogo__stock_is_gone(stock, other, things[i]);
        const int32_t value = value_in(stock, other, things[i]);
        const bool is_alike = pogo__stock_is_gone(stock, state, things[i]) == is_gone &&
                              value_in(stock, state, things[i]) == value;
        if (!is_alike &&
            (is_gone || value != 0 || stock->may_hinder[pogo__target_of(stock, things[i])])) {
            return false;
        }
    }
    return true;
}

static bool covers(const void *any_state, const void *any_other, const void *user) {
    const pogo__stock_model *stock = user;
    const pogo_platformer *game = stock->platformer;
    const pogo_platformer_state *state = any_state;
    const pogo_platformer_state *other = any_other;
    const uint32_t unlike = (state->unlocked ^ other->unlocked) & stock->useful_locks;
    const size_t size = game->game->hooks.data_size;
    return !(unlike & (other->unlocked | stock->hinder_locks)) &&
           covers_things(stock, &stock->lasting, state, other) &&
           (!stock->reads_coins || covers_things(stock, &stock->coins, state, other)) &&
           (size == 0 || stock->hook_traits.is_timer ||
            !memcmp(pogo_platformer_data(game, state), pogo_platformer_data(game, other), size)) &&
           is_as_able(&pogo__controller_of(game, state)->settings,
                      pogo__controller_of(game, other)->settings);
}

static bool grant(void *any_state, int32_t target, const void *user) {
    const pogo__stock_model *stock = user;
    pogo_platformer_state *state = any_state;
    const pogo_platformer *room = room_at(stock, stock->model.targets[target].room);
    const pogo_thing *thing =
        &room->info.things[target - stock->rooms[room->info.room].first_target];
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    if (stock->may_hinder[target] || thing->locks & stock->hinder_locks || !lasts(stock, thing)) {
        return false;
    }
    if (!kind) {
        state->unlocked |= thing->locks;
        return true;
    }
    const pogo_controller_settings before = pogo__controller_of(room, state)->settings;
    if (kind->touch) {
        const pogo_input idle[POGO_MAX_PLAYERS] = {0};
        kind->touch(state, thing, &(pogo_tick){idle, 0, POGO_TICK_SECONDS, room, NULL});
    }
    return kind->touch && is_as_able(&pogo__controller_of(room, state)->settings, before);
}

const pogo_check_world pogo__stock_world = {
    .progress_near = progress_near, .carry = carry, .covers = covers, .grant = grant};
