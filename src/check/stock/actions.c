// Where the stock hero is, and which of his actions could make a difference there.
#include "check/search/moves.h"
#include "check/stock/model.h"

enum {
    LADDER_REACH = POGO_FIXED_ONE,
    TOUCH_REACH = 2 * POGO_FIXED_ONE,
    STRIKE_REACH = 4 * POGO_FIXED_ONE,
    LONGEST_TIMER = 4 * POGO_TICK_RATE, // of the hero's own
    LONGEST_WAIT = 20 * POGO_TICK_RATE,
};

pogo_check_hero pogo__stock_hero(const void *any_state, const void *user) {
    const pogo__stock_model *stock = user;
    const pogo_platformer_state *state = any_state;
    const pogo_hero *hero = &state->hero;
    const pogo__extras *extras = pogo__extras_of(stock->platformer, state);
    const bool is_on_wall = hero->body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT) &&
                            pogo__controller_of(stock->platformer, state)->settings.wall_jump;
    return (pogo_check_hero){
        .body = hero->body,
        .room = extras ? extras->room : 0,
        .is_standing = pogo__is_standing(hero),
        .can_take_off = hero->coyote_ticks > 0 || is_on_wall,
        .is_dead = state->phase == POGO_PLATFORMER_DYING,
    };
}

// Whether a wall jump would work within `ticks`.
static bool is_by_wall(const pogo_world *world, const pogo_controller *controller,
                       const pogo_body *body, int32_t ticks) {
    const pogo_fixed reach = controller->wall_jump_distance + 1;
    const pogo_fixed ahead = (fixed_abs(body->velocity_x) + controller->run_speed) * ticks;
    const pogo_box around = {body->box.left - reach - ahead, body->box.top,
                             body->box.right + reach + ahead, body->box.bottom};
    return controller->settings.wall_jump && pogo_world_touch(world, around, POGO_SHAPE_SOLID);
}

static uint32_t actions_of_terrain(const pogo_world *world, const pogo_controller *controller,
                                   const pogo_hero *hero) {
    const pogo_box box = hero->body.box;
    // A ladder under a hatch is a floor's thickness further off.
    const pogo_fixed reach = controller->settings.hatches ? 2 * LADDER_REACH : LADDER_REACH;
    const uint32_t near =
        pogo_world_touch(world, box_grow(box, reach), POGO_SHAPE_LADDER | POGO_SHAPE_ONE_WAY);
    const pogo_box under = {box.left, box.bottom, box.right, box.bottom + 1};
    const bool is_grounded = hero->body.contacts & POGO_CONTACT_GROUND;
    const bool can_drop = near && is_grounded && pogo_world_touch(world, under, POGO_SHAPE_ONE_WAY);
    const bool is_holding = hero->pose == POGO_POSE_HANG || hero->pose == POGO_POSE_SWIM;
    const bool can_climb = near & POGO_SHAPE_LADDER || is_holding;
    const bool can_crouch = controller->settings.crouch && is_grounded;
    return (can_climb ? HOLD_UP | HOLD_DOWN : 0) | (can_drop || can_crouch ? HOLD_DOWN : 0);
}

// Holding jump while landing on something may change the bounce.
static void add_near_things(pogo_check_moves *moves, const pogo__stock_model *stock,
                            const pogo_platformer *room, const pogo_platformer_state *state) {
    const pogo_body *body = &state->hero.body;
    const pogo__thing_list near = pogo__nearby_find(&stock->rooms[room->info.room].watched, body);
    const pogo_box reach = box_grow(body->box, TOUCH_REACH + fixed_abs(body->velocity_y));
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo_kind_traits *traits = pogo__traits_of(stock, thing);
        if (pogo__is_gone(state, thing)) {
            continue;
        }
        const bool may_change = thing->moves || pogo__period_of(stock, thing) > 0 ||
                                (traits && traits->is_timer && pogo_thing_value(thing, state) != 0);
        moves->wait_ticks = may_change ? LONGEST_WAIT : moves->wait_ticks;
        if (pogo_box_overlaps(reach, pogo__rules_of(thing)->range)) {
            moves->actions |= traits ? traits->actions : 0;
            moves->actions |= traits || pogo__rules_of(thing)->is_stompable ? HOLD_JUMP : 0;
        }
    }
}

static void add_abilities(pogo_check_moves *moves, const pogo_controller_settings *settings,
                          const pogo_hero *hero, uint32_t held) {
    if (settings->dash && hero->dashes_used == 0 && !(held & HOLD_DASH)) {
        moves->actions |= HOLD_DASH;
        moves->aimed |= HOLD_DASH;
    }
    if ((settings->sword || settings->shot) && !(held & HOLD_FIRE)) {
        moves->actions |= HOLD_FIRE;
        moves->aimed |= settings->sword ? HOLD_FIRE : 0;
    }
    moves->in_flight = (moves->actions & ~HOLD_JUMP) | (settings->air_jumps > 0 ? HOLD_JUMP : 0);
}

static bool is_counting_down(const pogo_hero *hero, const pogo__extras *extras) {
    return hero->cooldown_ticks > 0 || hero->locked_ticks > 0 ||
           (extras && (extras->sword_cooldown > 0 || extras->shot_cooldown > 0));
}

static bool is_by_something_to_strike(const pogo__stock_model *stock, const pogo_platformer *room,
                                      const pogo_platformer_state *state) {
    const pogo_box reach = box_grow(state->hero.body.box, STRIKE_REACH);
    const pogo__thing_list near =
        pogo__nearby_find(&stock->rooms[room->info.room].watched, &state->hero.body);
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo_thing_kind *kind = pogo__kind_of(room, thing);
        if (kind && kind->hurt && !pogo__is_gone(state, thing) &&
            pogo_box_overlaps(reach, pogo__rules_of(thing)->range)) {
            return true;
        }
    }
    return false;
}

// A world's scouts jump only the way that he runs, and strike only at what is near.
static void spare_world_scouts(pogo_check_moves *moves, const pogo__stock_model *stock,
                               const pogo_platformer_state *state) {
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    const pogo_controller *controller = pogo__controller_of(room, state);
    const pogo_fixed speed = state->hero.body.velocity_x;
    if (pogo__is_standing(&state->hero) && fixed_abs(speed) > controller->run_speed / 2) {
        moves->shunned = speed > 0 ? HOLD_LEFT : HOLD_RIGHT;
    }
    const pogo__stock_room *own = &stock->rooms[room->info.room];
    const bool is_armed = controller->settings.sword || controller->settings.shot;
    if (is_armed && !own->runs_own_code && !is_by_something_to_strike(stock, room, state)) {
        moves->actions &= ~HOLD_FIRE;
    }
}

pogo_check_moves pogo__stock_moves(const void *any_state, uint32_t held,
                                   pogo_check_resolution resolution, const void *user) {
    const pogo__stock_model *stock = user;
    const pogo_platformer_state *state = any_state;
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    const pogo__stock_room *own = &stock->rooms[room->info.room];
    const pogo_controller *controller = pogo__controller_of(room, state);
    const pogo__extras *extras = pogo__extras_of(room, state);
    const pogo_hero *hero = &state->hero;
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world = pogo_platformer_world(room, state, solids, COUNT_OF(solids));
    const bool has_actors = extras && extras->actor_end > 0;
    const bool has_jump = pogo__is_standing(hero) || hero->coyote_ticks > 0 ||
                          hero->air_jumps_used < controller->settings.air_jumps ||
                          is_by_wall(&world, controller, &hero->body, resolution.hold_ticks);
    // A new hero has yet to find out that he stands, and has a `jump_phase` until then.
    const bool can_hold = (has_jump && !(held & HOLD_JUMP)) || hero->jump_phase != 0 || has_actors;
    pogo_check_moves moves = {
        .actions = own->actions | actions_of_terrain(&world, controller, hero) |
                   (can_hold ? HOLD_JUMP : 0),
        .apex_ticks = (int32_t)(controller->settings.time_to_apex * POGO_TICK_RATE),
    };
    add_near_things(&moves, stock, room, state);
    add_abilities(&moves, &controller->settings, hero, held);
    if (!own->has_quarry) {
        moves.actions &= ~HOLD_FIRE;
    }
    if (stock->model.room_count > 1 && resolution.timing == POGO_TIMING_NONE) {
        spare_world_scouts(&moves, stock, state);
    }
    const bool is_timed_everywhere =
        own->period > 0 || (resolution.timing == POGO_TIMING_FULL && own->longest_period > 0);
    if (resolution.timing == POGO_TIMING_NONE) {
        moves.wait_ticks = 0;
    } else if (is_timed_everywhere || pogo__stock_is_racing(stock, state)) {
        moves.wait_ticks = LONGEST_WAIT;
    } else if (has_actors && moves.wait_ticks == 0) {
        moves.wait_ticks = BEAT_TICKS;
    }
    if (is_counting_down(hero, extras)) {
        moves.wait_ticks = fixed_max(moves.wait_ticks, LONGEST_TIMER);
    }
    return moves;
}
