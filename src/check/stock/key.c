// Which states of the stock rules count as one. What matters everywhere is progress, and is told
// apart exactly. Enemies, platforms and local things count only near the hero.
#include <pogo/hash.h>

#include <string.h>

#include "check/search/moves.h"
#include "check/stock/model.h"
#include "physics/controller/step.h"

#define HERO_KEY_FACTOR UINT64_C(0x100000001b3) // FNV's prime

enum {
    COARSEST_SPEED_BITS = 3,
    FOE_MARGIN = 3 * POGO_FIXED_ONE,
    BESIDE = 2 * POGO_FIXED_ONE,
    RUN_UP_BITS = 6,
    FIGHT_POSITION_BITS = -2,
    FIGHT_MOMENT_TICKS = 16,
    // Moments told apart in a round of the nearest moving thing, and of the next.
    PLATFORM_PHASES = 24,
    FOE_PHASES = 12,
    SECOND_PHASES = 3,
    FEWER_IN_THE_AIR = 4, // where he cannot wait, the moment follows from where he took off
    ACTOR_PERIOD = 4 * POGO_TICK_RATE, // how long it may be worth waiting for one to act
    ACTOR_REACH = 12 * POGO_FIXED_ONE,
};

// A key that is being put together.
typedef struct keying {
    const pogo__stock_model *stock;
    const pogo_platformer *room;
    const pogo_platformer_state *state;
    pogo_check_resolution resolution;
    bool is_standing;
    uint64_t hash;
} keying;

typedef struct mover {
    const pogo_thing *thing;
    uint32_t period;
    pogo_fixed gap;
} mover;

static void add(keying *key, uint64_t value) {
    key->hash = pogo_hash_add(key->hash, value);
}

static uint64_t pair(int32_t high, int32_t low) {
    return (uint64_t)(uint32_t)high << STATE_WORD_BITS | (uint32_t)low;
}

static uint64_t place_of(pogo_box box, int32_t bits) {
    const int32_t shift = POGO_FIXED_BITS - bits;
    return pair(box_middle_x(box) >> shift, (box.bottom - 1) >> shift);
}

// So many classes lie between rest and `full`, which has one of its own however it was rounded.
static int32_t class_of(pogo_fixed speed, pogo_fixed full, int32_t classes) {
    return (int32_t)((int64_t)speed * classes / fixed_max(full - full / 100, 1));
}

static uint8_t in_holds(const keying *key, int32_t ticks) {
    return (uint8_t)((ticks + key->resolution.hold_ticks - 1) / key->resolution.hold_ticks);
}

// How far the longest jump gets depends on just where it begins, so that is kept more finely.
static int32_t position_bits_for(const keying *key, const pogo_controller *controller) {
    const pogo_hero *hero = &key->state->hero;
    const bool is_running_up = (key->is_standing || hero->coyote_ticks > 0) &&
                               hero->platform_ticks == 0 &&
                               fixed_abs(hero->body.velocity_x) >= controller->run_speed;
    const bool is_exact =
        key->resolution.hold_ticks == 1 && key->resolution.timing == POGO_TIMING_NEAR;
    return is_running_up && is_exact ? RUN_UP_BITS : key->resolution.position_bits;
}

static void add_hero(keying *key) {
    const pogo_hero *hero = &key->state->hero;
    const pogo_controller *controller = pogo__controller_of(key->room, key->state);
    const pogo__extras *extras = pogo__extras_of(key->room, key->state);
    const int32_t classes = 1 << (key->resolution.speed_bits - COARSEST_SPEED_BITS);
    const bool is_armed = (controller->settings.sword || controller->settings.shot) &&
                          key->stock->rooms[key->room->info.room].has_quarry;
    const bool is_dashing = hero->dash_ticks > 0;
    const uint8_t status[] = {
        key->is_standing,
        hero->pose >= POGO_POSE_CLIMB && hero->pose != POGO_POSE_SLIDE ? hero->pose : 0,
        hero->reserved[0],
        hero->coyote_ticks > 0,
        hero->cooldown_ticks > 0,
        hero->jump_phase,
        hero->air_jumps_used,
        hero->dashes_used,
        is_dashing ? in_holds(key, hero->dash_ticks) : 0,
        hero->locked_ticks > 0 ? in_holds(key, hero->locked_ticks) : 0,
        is_armed && hero->facing > 0,
        extras && extras->swing_ticks > 0,
        extras && (extras->sword_cooldown > 0 || extras->shot_cooldown > 0),
        extras && extras->grace_ticks > 0 ? in_holds(key, extras->grace_ticks) : 0,
        (uint8_t)class_of(hero->drift + hero->platform_x, controller->run_speed, classes),
        (uint8_t)class_of(hero->platform_y, controller->jump_speed, 3 * classes),
    };
    key->hash = pogo_hash_bytes(place_of(hero->body.box, position_bits_for(key, controller)),
                                status, sizeof status);
    add(key, pair(class_of(hero->body.velocity_x, controller->run_speed, classes),
                  class_of(hero->body.velocity_y, controller->jump_speed, classes * 5 / 2)));
}

// How far apart two boxes are, along the axis on which they are further.
static pogo_fixed gap_between(pogo_box a, pogo_box b) {
    const pogo_fixed across = a.left > b.left ? a.left - b.right : b.left - a.right;
    const pogo_fixed down = a.top > b.top ? a.top - b.bottom : b.top - a.bottom;
    return fixed_max(across, down);
}

static bool is_foe(const pogo_thing *thing) {
    return thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_HAZARD;
}

// With no timing, a value counts only for the shape that it gives, since it may be a timer.
static int32_t value_class(const keying *key, const pogo_thing *thing) {
    const int32_t value = pogo_thing_value(thing, key->state);
    const pogo_thing_kind *kind = pogo__kind_of(key->room, thing);
    if (value == 0 || !kind) {
        return 0;
    }
    if (key->resolution.timing == POGO_TIMING_NONE) {
        return kind->shape ? kind->shape(thing, value) != kind->shape(thing, 0) : 1;
    }
    const bool is_timer = pogo__traits_of(key->stock, thing)->is_timer;
    return is_timer ? value / key->resolution.hold_ticks + fixed_sign(value) : value;
}

static void add_thing(keying *key, const pogo_thing *thing) {
    const bool is_gone = pogo__is_gone(key->state, thing);
    const int32_t value = is_gone ? 0 : value_class(key, thing);
    const bool is_scouted_past = is_foe(thing) && key->resolution.timing == POGO_TIMING_NONE;
    if ((is_gone || value != 0) && !is_scouted_past) {
        add(key, pair(thing->index, value));
    }
}

static void rank(mover nearest[2], mover other) {
    if (!nearest[0].thing || other.gap < nearest[0].gap) {
        nearest[1] = nearest[0];
        nearest[0] = other;
    } else if (!nearest[1].thing || other.gap < nearest[1].gap) {
        nearest[1] = other;
    }
}

static void add_near_things(keying *key, mover nearest[2]) {
    const pogo_body *body = &key->state->hero.body;
    const pogo__nearby *watched = &key->stock->rooms[key->room->info.room].watched;
    const pogo__thing_list near = pogo__nearby_find(watched, body);
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &key->room->info.things[near.indices[i]];
        const pogo_fixed gap = gap_between(body->box, pogo__rules_of(thing)->range);
        if (gap > (is_foe(thing) && !key->is_standing ? FOE_MARGIN : key->stock->jump_reach)) {
            continue;
        }
        add_thing(key, thing);
        const uint32_t period = pogo__period_of(key->stock, thing);
        if (period > 0 && !pogo__is_gone(key->state, thing)) {
            rank(nearest, (mover){thing, period, gap});
        }
    }
}

static void add_phase(keying *key, uint32_t period, uint32_t phases) {
    if (period > 0) {
        add(key, (uint64_t)(key->state->clock % period) * phases / period);
    }
}

static void add_near_phases(keying *key, const mover nearest[2], uint32_t room_period) {
    const uint32_t most =
        nearest[0].thing && is_foe(nearest[0].thing) ? FOE_PHASES : PLATFORM_PHASES;
    const uint32_t phases = key->is_standing ? most : most / FEWER_IN_THE_AIR + 1;
    add_phase(key, nearest[0].period, phases);
    add_phase(key, nearest[1].period, key->is_standing ? SECOND_PHASES : 1);
    if (room_period != nearest[0].period) {
        add_phase(key, room_period, phases);
    }
}

// The platform whose track is nearest to `box` and within a jump of it, other than `other`.
static const pogo_thing *platform_near(const keying *key, pogo_box box, const pogo_thing *other) {
    const pogo__array *list = &key->stock->rooms[key->room->info.room].platforms;
    const pogo_thing *const *platforms = list->items;
    const pogo_thing *nearest = NULL;
    pogo_fixed least = key->stock->jump_reach;
    for (size_t i = 0; i < list->count; i++) {
        const pogo_fixed gap = gap_between(box, pogo__rules_of(platforms[i])->range);
        if (gap < least && platforms[i] != other) {
            nearest = platforms[i];
            least = gap;
        }
    }
    return nearest;
}

static void add_beat(keying *key, const pogo_thing *platform) {
    const uint32_t period = pogo__period_of(key->stock, platform);
    add_phase(key, period, period / BEAT_TICKS + 1);
}

// Every moment of the longest round holds every moment of each shorter one. Two platforms shift by
// whole beats in each round, so he also waits until those have been in step in every way.
static void add_full_phases(keying *key, uint32_t longest) {
    add_phase(key, longest, longest / MOMENT_TICKS + 1);
    const pogo_thing *first =
        key->is_standing ? platform_near(key, key->state->hero.body.box, NULL) : NULL;
    const pogo_thing *second =
        first ? platform_near(key, pogo__rules_of(first)->range, first) : NULL;
    if (second) {
        add_beat(key, first);
        add_beat(key, second);
    }
}

// Returns whether one that acts by itself is near.
static bool add_actors(keying *key) {
    const pogo__pool pool = pogo__pool_of(key->room, key->state);
    const bool is_timed = key->resolution.timing != POGO_TIMING_NONE;
    bool is_any_near = false;
    for (int32_t slot = 0; pool.extras && slot < pool.extras->actor_end; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (!pogo__is_alive(actor)) {
            continue;
        }
        const bool is_solid = pogo__actor_kind(key->room, actor)->shape != 0;
        const bool is_near = gap_between(actor->body.box, key->state->hero.body.box) < ACTOR_REACH;
        // A scout waits for its own shot to land. An id holds the clock, so it is left out.
        const bool is_own = actor->team == POGO_TEAM_HERO;
        if (is_solid || (is_near && (is_timed || is_own))) {
            add(key, pair(actor->kind, actor->health));
            add(key, place_of(actor->body.box, is_solid && is_timed ? 1 : 0));
        }
        is_any_near |= is_near && !is_solid;
    }
    return is_any_near;
}

static void add_timers(keying *key, const pogo__stock_room *own) {
    const pogo_thing *const *changers = own->changers.items;
    for (size_t i = 0; i < own->changers.count; i++) {
        if (pogo__traits_of(key->stock, changers[i])->is_timer) {
            add_thing(key, changers[i]);
        }
    }
    const size_t size = key->room->game->hooks.data_size;
    if (size > 0 && key->stock->hook_traits.is_timer) {
        key->hash = pogo_hash_bytes(key->hash, pogo_platformer_data(key->room, key->state), size);
    }
}

// A world is scouted over and over, so its scouts tell apart only the tile, which way he is going,
// what he has left in the air, and how much has changed right beside him.
static uint64_t key_for_world_scouts(keying *key) {
    const pogo_hero *hero = &key->state->hero;
    const pogo_controller *controller = pogo__controller_of(key->room, key->state);
    const pogo__pool pool = pogo__pool_of(key->room, key->state);
    const pogo__nearby *watched = &key->stock->rooms[key->room->info.room].watched;
    const pogo__thing_list near = pogo__nearby_find(watched, &hero->body);
    const bool is_on_wall = controller->settings.wall_jump && hero->body.velocity_y >= 0 &&
                            hero->body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT);
    const bool is_aloft = !key->is_standing && !is_on_wall;
    int32_t changes = 0;
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &key->room->info.things[near.indices[i]];
        const pogo_thing_kind *kind = pogo__kind_of(key->room, thing);
        changes += kind && kind->shape && pogo__is_gone(key->state, thing) &&
                   gap_between(hero->body.box, pogo__rules_of(thing)->range) < BESIDE;
    }
    const int32_t status[] = {
        changes,
        key->is_standing,
        is_aloft,
        hero->pose == POGO_POSE_CLIMB || hero->pose == POGO_POSE_HANG,
        is_aloft ? fixed_sign(class_of(hero->body.velocity_x, controller->run_speed, 1))
                 : hero->body.velocity_x < 0,
        is_aloft ? class_of(hero->body.velocity_y, controller->jump_speed, 2) : 0,
        key->is_standing ? 0 : hero->air_jumps_used,
        key->is_standing ? 0 : hero->dashes_used,
    };
    key->hash = pogo_hash_bytes(place_of(hero->body.box, 0), status, sizeof status);
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (pogo__is_alive(actor) && (actor->team == POGO_TEAM_HERO ||
                                      (pogo__actor_kind(key->room, actor)->shape != 0 &&
                                       gap_between(actor->body.box, hero->body.box) < BESIDE))) {
            add(key, place_of(actor->body.box, 0));
        }
    }
    return key->hash;
}

static bool is_boss_at(const pogo_platformer *room, const pogo_actor *actor) {
    return pogo__is_alive(actor) && actor->thing >= 0 && pogo__is_boss(&room->kinds[actor->kind]);
}

static bool faces_boss(const keying *key) {
    const pogo__pool pool = pogo__pool_of(key->room, key->state);
    for (int32_t slot = 0; pool.extras && slot < pool.extras->actor_end; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (is_boss_at(key->room, actor) && actor->health > 0 &&
            gap_between(actor->body.box, key->state->hero.body.box) < 2 * ACTOR_REACH) {
            return true;
        }
    }
    return false;
}

// A boss has moods that the key cannot see, so a fight is a beam search in time: a few places for
// each moment, and no moment like another.
static uint64_t key_for_fight(keying *key) {
    add(key, place_of(key->state->hero.body.box, FIGHT_POSITION_BITS));
    add(key, pair((int32_t)(key->state->clock / FIGHT_MOMENT_TICKS), key->is_standing));
    return key->hash;
}

uint64_t pogo__stock_key(const void *state, pogo_check_resolution resolution, const void *user) {
    const pogo__stock_model *stock = user;
    keying key = {
        .stock = stock,
        .room = pogo__room_in_play(stock->platformer, state),
        .state = state,
        .resolution = resolution,
    };
    const pogo__stock_room *own = &stock->rooms[key.room->info.room];
    mover nearest[2] = {0};
    key.is_standing = pogo__is_standing(&key.state->hero);
    if (stock->model.room_count > 1 && resolution.timing == POGO_TIMING_NONE) {
        return key_for_world_scouts(&key);
    }
    if (resolution.timing == POGO_TIMING_NEAR && resolution.speed_bits == COARSEST_SPEED_BITS &&
        faces_boss(&key)) {
        return key_for_fight(&key);
    }
    add_hero(&key);
    add_near_things(&key, nearest);
    const uint32_t actor_period = add_actors(&key) && key.is_standing ? ACTOR_PERIOD : 0;
    if (resolution.timing == POGO_TIMING_NONE) {
        return key.hash;
    }
    add_timers(&key, own);
    if (resolution.timing == POGO_TIMING_NEAR) {
        add_near_phases(&key, nearest, own->period > 0 ? own->period : actor_period);
    } else {
        add_full_phases(&key, own->longest_period > 0 ? own->longest_period : actor_period);
    }
    return key.hash;
}

// A timer counts here only as stopped, on its last tick, or running.
static void add_changers(pogo_check_progress *progress, const pogo__stock_model *stock,
                         const pogo__array *list, const pogo_platformer_state *state) {
    const pogo_thing *const *things = list->items;
    for (size_t i = 0; i < list->count; i++) {
        const pogo_kind_traits *traits = pogo__traits_of(stock, things[i]);
        const int32_t value = traits ? pogo_thing_value(things[i], state) : 0;
        const bool is_gone = pogo__stock_is_gone(stock, state, things[i]);
        const bool is_told_by_lock =
            things[i]->role == POGO_ROLE_KEY || things[i]->role == POGO_ROLE_DOOR;
        const pogo_thing_kind *kind = pogo__kind_of(stock->platformer, things[i]);
        const bool is_local = kind && kind->is_local && !pogo__is_boss(kind);
        if ((value != 0 || is_gone) && !is_told_by_lock && !is_local) {
            const int32_t counted = traits && traits->is_timer ? fixed_clamp(value, -1, 2) : value;
            const uint64_t which = pair(pogo__target_of(stock, things[i]), is_gone);
            progress->id = pogo_hash_add(pogo_hash_add(progress->id, which), (uint32_t)counted);
            progress->rank++;
        }
    }
}

static int32_t count_bits(uint32_t bits) {
    int32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

// Each blow that tells on one brings its defeat nearer.
static void add_bosses(pogo_check_progress *progress, const pogo_platformer *room,
                       const pogo_platformer_state *state) {
    const pogo__pool pool = pogo__pool_of(room, state);
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (is_boss_at(room, actor)) {
            progress->id = pogo_hash_add(progress->id, pair(actor->thing, actor->health));
            progress->rank -= actor->health;
            progress->is_in_fight |= actor->health > 0;
        }
    }
}

uint64_t pogo__hero_key_of(const pogo_controller_settings *hero) {
    uint64_t key = 0;
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const float value = pogo_setting_get(pogo_setting_at(i), hero);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        key = key * HERO_KEY_FACTOR + bits;
    }
    return key;
}

static void add_extras(pogo_check_progress *progress, const pogo__stock_model *stock,
                       const pogo_platformer_state *state) {
    const pogo_platformer *any = stock->platformer;
    const pogo__extras *extras = pogo__extras_of(any, state);
    const pogo_controller_settings *hero = &pogo__controller_of(any, state)->settings;
    const size_t size = any->game->hooks.data_size;
    progress->id = pogo_hash_add(progress->id, (uint32_t)extras->health);
    // Where dying may help, each wound is a step toward it.
    const int32_t wounds = fixed_max(hero->health - extras->health, 0);
    if (stock->counts_checkpoints) {
        progress->rank += wounds;
    } else if (progress->is_in_fight) {
        progress->rank -= wounds;
    } else {
        progress->rank = 2 * progress->rank - (wounds > 0); // any gain is worth being hurt for
    }
    // The stock pick-ups are gone when taken, which says enough, unless that was in another room.
    if (any->game->room_count > 1 || any->own_kind_count > 0 || stock->hook_traits.changes_rules ||
        stock->has_guessed) {
        progress->id = pogo_hash_add(progress->id, pogo__hero_key_of(hero));
    }
    if (size > 0 && !stock->hook_traits.is_timer) {
        progress->id = pogo_hash_bytes(progress->id, pogo_platformer_data(any, state), size);
    }
}

pogo_check_progress pogo__stock_progress_in(const pogo__stock_model *stock,
                                            const pogo_platformer_state *state, uint32_t locks,
                                            const pogo__array *lasting) {
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    const pogo__extras *extras = pogo__extras_of(room, state);
    locks &= state->unlocked;
    pogo_check_progress progress = {.id = pogo_hash_add(0, locks), .rank = count_bits(locks)};
    add_changers(&progress, stock, lasting, state);
    add_changers(&progress, stock, &stock->rooms[room->info.room].changers, state);
    if (stock->reads_coins) {
        add_changers(&progress, stock, &stock->coins, state);
    }
    if (stock->counts_checkpoints) {
        const uint64_t last =
            extras ? pair(extras->checkpoint_room, extras->checkpoint) : pair(0, state->checkpoint);
        progress.id = pogo_hash_add(progress.id, last);
    }
    if (extras) {
        add_bosses(&progress, room, state);
        add_extras(&progress, stock, state);
    }
    return progress;
}

pogo_check_progress pogo__stock_progress(const void *state, const void *user) {
    const pogo__stock_model *stock = user;
    return pogo__stock_progress_in(stock, state, stock->useful_locks, &stock->lasting);
}

bool pogo__stock_is_racing(const pogo__stock_model *stock, const pogo_platformer_state *state) {
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    const pogo__array *list = &stock->rooms[room->info.room].changers;
    const pogo_thing *const *changers = list->items;
    bool is_racing = stock->hook_traits.is_timer;
    for (size_t i = 0; i < list->count; i++) {
        const int32_t value = pogo_thing_value(changers[i], state);
        is_racing |= pogo__traits_of(stock, changers[i])->is_timer && (value > 1 || value < 0);
    }
    return is_racing;
}
