// One tick of the stock rules, in order.
#include "core/hints.h"
#include "platformer/play/actors.h"

// With more speed than this lent to him, in tiles a second, the hero may outrun his neighbourhood.
#define BRISK_MODIFIER 30.0f

enum {
    DYING_TICKS = POGO_TICK_RATE / 2,
};

const pogo_vec2 pogo__hazard_knock_back = {3, -16};

// What the hero is among in one tick.
typedef struct surroundings {
    pogo__thing_list near;
    pogo_world world;
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
} surroundings;

static pogo_box reach_of(const pogo_body *body, pogo_fixed margin) {
    return box_grow(body->box, margin + abs(body->velocity_x) + abs(body->velocity_y));
}

static pogo__thing_list things_near_hero(const pogo_platformer *room,
                                         const pogo_platformer_state *state) {
    const pogo__outfit *outfit = pogo__outfit_of(room, state);
    return outfit && outfit->outreaches_index ? pogo__nearby_all(&room->nearby)
                                              : pogo__nearby_find(&room->nearby, &state->hero.body);
}

pogo_world pogo_platformer_world(const pogo_platformer *platformer,
                                 const pogo_platformer_state *state, pogo_solid *solids,
                                 size_t capacity) {
    const pogo_platformer *room = pogo__room_in_play(platformer, state);
    const pogo_box reach = reach_of(&state->hero.body, room->nearby.margin);
    size_t count =
        pogo__gather_solids(room, state, things_near_hero(room, state), reach, solids, capacity);
    if (count < capacity) {
        count += pogo__gather_solid_actors(room, state, reach, solids + count, capacity - count);
    }
    return (pogo_world){room->hero_grid, solids, count};
}

static void emit_hero_events(const pogo_platformer_state *state, pogo_hero_report report,
                             const pogo_tick *tick) {
    static const struct {
        pogo_hero_event cause;
        pogo_platformer_event kind;
    } reported[] = {
        {POGO_HERO_LANDED, POGO_PLATFORMER_LANDED},
        {POGO_HERO_JUMPED, POGO_PLATFORMER_JUMPED},
        {POGO_HERO_AIR_JUMPED, POGO_PLATFORMER_AIR_JUMPED},
        {POGO_HERO_WALL_JUMPED, POGO_PLATFORMER_WALL_JUMPED},
        {POGO_HERO_DASHED, POGO_PLATFORMER_DASHED},
        {POGO_HERO_BUMPED, POGO_PLATFORMER_BUMPED},
        {POGO_HERO_SPLASHED, POGO_PLATFORMER_SPLASHED},
        {POGO_HERO_STROKED, POGO_PLATFORMER_STROKED},
        {POGO_HERO_GRABBED, POGO_PLATFORMER_GRABBED_LEDGE},
        {POGO_HERO_VAULTED, POGO_PLATFORMER_VAULTED},
    };
    if (report.events & (POGO_HERO_AIR_JUMPED | POGO_HERO_WALL_JUMPED)) {
        report.events &= ~(uint32_t)POGO_HERO_JUMPED;
    }
    if (state->hero.pose != POGO_POSE_HANG) {
        report.events &= ~(uint32_t)POGO_HERO_GRABBED;
    }
    for (size_t i = 0; i < COUNT_OF(reported); i++) {
        if (report.events & reported[i].cause) {
            const float amount = reported[i].cause == POGO_HERO_LANDED ? report.landing_speed : 0;
            pogo__emit_at_hero(state, reported[i].kind, amount, tick);
        }
    }
}

// A hero who moved further than his own size may have passed right through a hazard.
static ALWAYS_INLINE bool meets_hazard(const pogo_world *world, pogo_box before, pogo_box now) {
    if (pogo_world_touch(world, now, POGO_SHAPE_HAZARD)) {
        return true;
    }
    const pogo_vec2 way = {pogo_fixed_to_tiles(now.left - before.left),
                           pogo_fixed_to_tiles(now.top - before.top)};
    return !pogo_box_overlaps(before, now) &&
           pogo_world_cast_box(world, before, way, POGO_SHAPE_HAZARD, NULL);
}

static void hurt_by_hazard(pogo_platformer_state *state, const pogo_tick *tick) {
    pogo_blow blow = pogo__contact_blow(state->hero.body.box, POGO_TEAM_ENEMY, 1);
    blow.knock_back = pogo__hazard_knock_back;
    pogo__hurt_hero(state, blow, tick);
}

// What comes of the hero's move from `before`.
static ALWAYS_INLINE void meet_surroundings(pogo_platformer_state *state,
                                            const surroundings *around, pogo_box before,
                                            pogo_hero_report report, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_box now = state->hero.body.box;
    if (report.events && tick->events) {
        emit_hero_events(state, report, tick);
    }
    if (report.events & POGO_HERO_CRUSHED ||
        (now.top >= room->bottom && !pogo__neighbor_under(room, now))) {
        pogo_platformer_kill(state, tick);
    } else if (meets_hazard(&around->world, before, now)) {
        hurt_by_hazard(state, tick);
    }
    if (around->near.count > 0) {
        pogo__touch_things(state, around->near, before, tick);
    }
}

static ALWAYS_INLINE void step_things(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const int32_t *steppers = room->steppers.items;
    for (size_t i = 0; i < room->steppers.count; i++) {
        const pogo_thing *thing = &room->info.things[steppers[i]];
        if (!pogo__is_gone(state, thing)) {
            room->kinds[thing->kind].step(state, thing, tick);
        }
    }
}

// Counts a tick since he died or won, and returns whether it is time for him to come back.
static bool wait_out(pogo_platformer_state *state) {
    return ++state->phase_ticks >= DYING_TICKS && state->phase == POGO_PLATFORMER_DYING;
}

void pogo__step_things_only(void *any_state, const pogo_tick *tick) {
    pogo_platformer_state *state = any_state;
    const pogo_platformer *room = tick->context;
    state->clock++;
    step_things(state, tick);
    if (state->phase != POGO_PLATFORMER_PLAYING) {
        if (wait_out(state)) {
            pogo__return_to_checkpoint(state, tick);
        }
        return;
    }
    pogo_hero *hero = &state->hero;
    const pogo_box before = hero->body.box;
    surroundings around;
    around.near = pogo__nearby_find(&room->nearby, &hero->body);
    around.world = (pogo_world){room->grid, around.solids, 0};
    if (around.near.count > 0) {
        around.world.solid_count = pogo__gather_solids(room, state, around.near,
                                                       reach_of(&hero->body, room->nearby.margin),
                                                       around.solids, COUNT_OF(around.solids));
    }
    const pogo_hero_report report =
        pogo_hero_step(hero, room->controller, &around.world, &tick->players[0]);
    meet_surroundings(state, &around, before, report, tick);
}

static pogo_fixed lent_reach(const pogo_hero_modifiers *modifiers) {
    const float speed = pogo_vec2_length(modifiers->velocity) + pogo_vec2_length(modifiers->wind) +
                        pogo_vec2_length((pogo_vec2){modifiers->conveyor, 0});
    return speed > BRISK_MODIFIER ? pogo__fixed_from_speed(speed) : 0;
}

static void find_surroundings(surroundings *around, const pogo_platformer *room,
                              const pogo_platformer_state *state,
                              const pogo_hero_modifiers *modifiers, bool has_solid_actors) {
    const pogo__outfit *outfit = pogo__outfit_of(room, state);
    const pogo_fixed lent = lent_reach(modifiers);
    const pogo_fixed margin =
        outfit->outreaches_index ? pogo__tick_reach(&outfit->controller) : room->nearby.margin;
    const pogo_box reach = reach_of(&state->hero.body, margin + lent);
    around->near = lent > 0 ? pogo__nearby_all(&room->nearby) : things_near_hero(room, state);
    size_t count = pogo__gather_solids(room, state, around->near, reach, around->solids,
                                       COUNT_OF(around->solids));
    if (has_solid_actors) {
        count += pogo__gather_solid_actors(room, state, reach, around->solids + count,
                                           COUNT_OF(around->solids) - count);
    }
    around->world = (pogo_world){room->hero_grid, around->solids, count};
}

static void play_hero(pogo_platformer_state *state, bool has_solid_actors, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_platformer_hooks *hooks = &room->game->hooks;
    pogo__extras *extras = pogo__extras_of(room, state);
    pogo_hero *hero = &state->hero;
    pogo_input input = tick->players[0];
    pogo_hero_modifiers modifiers = {0};
    extras->grace_ticks -= extras->grace_ticks > 0;
    if (room->has_areas) {
        pogo__gather_modifiers(room, state, things_near_hero(room, state), &hero->body, &modifiers);
    }
    if (hooks->before_hero) {
        hooks->before_hero(state, &input, &modifiers, tick);
    }

    surroundings around;
    find_surroundings(&around, room, state, &modifiers, has_solid_actors);
    const pogo_box before = hero->body.box;
    const pogo_hero_report report = pogo_hero_step_with(hero, pogo__controller_of(room, state),
                                                        &around.world, &input, &modifiers);
    if (hooks->after_hero) {
        hooks->after_hero(state, report, tick);
    }
    pogo__use_weapons(state, &input, tick);
    meet_surroundings(state, &around, before, report, tick);
}

void pogo__step_everything(void *any_state, const pogo_tick *game_tick) {
    pogo_platformer_state *state = any_state;
    const pogo_platformer *room = pogo__room_in_play(game_tick->context, state);
    const pogo__extras *extras = pogo__extras_of(room, state);
    pogo_tick tick = *game_tick;
    tick.context = room;
    state->clock++;
    step_things(state, &tick);
    const bool has_solid_actors = extras->actor_end > 0 && pogo__actors_step(state, &tick);
    if (has_solid_actors) {
        pogo__actors_move_solid(room, state);
    }

    const pogo_box before = state->hero.body.box;
    bool is_returning = false;
    if (state->phase == POGO_PLATFORMER_PLAYING) {
        play_hero(state, has_solid_actors, &tick);
    } else {
        is_returning = wait_out(state);
    }

    if (extras->actor_end > 0) {
        pogo__actors_move_others(room, state, has_solid_actors);
        pogo__actors_touch(state, before, &tick);
        pogo__actors_sweep(room, state);
    }
    if (is_returning) {
        pogo__return_to_checkpoint(state, &tick);
    } else {
        pogo__finish_travel(state, &tick);
    }
    pogo__index_clear(room, state);
}
