// One tick of the stock rules.
#include "platformer/platformer.h"

enum {
    DYING_TICKS = POGO_TICK_RATE / 2,
};

static uint32_t shape_flags_of(const pogo_platformer *platformer,
                               const pogo_platformer_state *state, const pogo_thing *thing) {
    if (thing->role != POGO_ROLE_CUSTOM) {
        return pogo__rules_of(thing)->shape_flags;
    }
    const pogo_thing_kind *kind = &platformer->kinds[thing->kind];
    return kind->shape ? kind->shape(thing, pogo_thing_value(thing, state)) : 0;
}

// Returns how many of the things in `near` block the hero and are within his reach.
static size_t gather_solids(const pogo_platformer *platformer, const pogo_platformer_state *state,
                            pogo__thing_list near, pogo_solid *solids, size_t capacity) {
    const pogo_body *body = &state->hero.body;
    const pogo_box reach = pogo__box_grow(
        body->box, platformer->nearby.margin + abs(body->velocity_x) + abs(body->velocity_y));
    size_t count = 0;
    for (size_t i = 0; i < near.count && count < capacity; i++) {
        const pogo_thing *thing = &platformer->info.things[near.indices[i]];
        const uint32_t flags = shape_flags_of(platformer, state, thing);
        if (flags == 0 || pogo__is_gone(state, thing->index)) {
            continue;
        }
        solids[count] = pogo__thing_at(pogo__rules_of(thing), state->clock);
        solids[count].flags = flags;
        count += pogo_box_overlaps(solids[count].box, reach);
    }
    return count;
}

pogo_world pogo_platformer_world(const pogo_platformer *platformer,
                                 const pogo_platformer_state *state, pogo_solid *solids,
                                 size_t capacity) {
    const pogo__thing_list near = pogo__nearby_find(&platformer->nearby, &state->hero.body);
    return (pogo_world){platformer->grid, solids,
                        gather_solids(platformer, state, near, solids, capacity)};
}

static void emit_hero_events(const pogo_hero *hero, pogo_hero_report report,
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
    };
    if (report.events & (POGO_HERO_AIR_JUMPED | POGO_HERO_WALL_JUMPED)) {
        report.events &= ~(uint32_t)POGO_HERO_JUMPED;
    }
    for (size_t i = 0; i < COUNT_OF(reported); i++) {
        if (report.events & reported[i].cause) {
            const float amount = reported[i].cause == POGO_HERO_LANDED ? report.landing_speed : 0;
            pogo_tick_emit(tick, (pogo_event){(int32_t)reported[i].kind, -1,
                                              pogo_body_feet(&hero->body), amount});
        }
    }
}

// A hero who moved further than his own size may have passed right through a hazard.
static bool meets_hazard(const pogo_world *world, pogo_box before, pogo_box now) {
    if (pogo_world_touch(world, now, POGO_SHAPE_HAZARD)) {
        return true;
    }
    const pogo_vec2 way = {pogo_fixed_to_tiles(now.left - before.left),
                           pogo_fixed_to_tiles(now.top - before.top)};
    return !pogo_box_overlaps(before, now) &&
           pogo_world_cast_box(world, before, way, POGO_SHAPE_HAZARD, NULL);
}

static void play(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *platformer = tick->context;
    pogo_hero *hero = &state->hero;
    const pogo_box before = hero->body.box;
    const pogo__thing_list near = pogo__nearby_find(&platformer->nearby, &hero->body);
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world = {platformer->grid, solids,
                              gather_solids(platformer, state, near, solids, COUNT_OF(solids))};

    const pogo_hero_report report =
        pogo_hero_step(hero, platformer->controller, &world, &tick->players[0]);
    if (report.events && tick->events) {
        emit_hero_events(hero, report, tick);
    }
    if (report.events & POGO_HERO_CRUSHED || hero->body.box.top >= platformer->bottom ||
        meets_hazard(&world, before, hero->body.box)) {
        pogo_platformer_kill(state, tick);
    }
    pogo__touch_things(state, near, before, tick);
}

static void return_to_checkpoint(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *platformer = tick->context;
    pogo_vec2 feet = platformer->info.start;
    if (state->checkpoint >= 0) {
        feet = pogo__feet_in(platformer->info.things[state->checkpoint].area);
    }
    state->hero = pogo_hero_make(platformer->controller, feet);
    state->phase = POGO_PLATFORMER_PLAYING;
    state->phase_ticks = 0;
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_RETURNED, state->checkpoint, feet, 0});
}

static void step_custom_things(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *platformer = tick->context;
    const int32_t *steppers = platformer->steppers.items;
    for (size_t i = 0; i < platformer->steppers.count; i++) {
        const pogo_thing *thing = &platformer->info.things[steppers[i]];
        if (!pogo__is_gone(state, thing->index)) {
            platformer->kinds[thing->kind].step(state, thing, tick);
        }
    }
}

void pogo__platformer_step(void *state, const pogo_tick *tick) {
    pogo_platformer_state *run = state;
    run->clock++;
    step_custom_things(run, tick);
    if (run->phase == POGO_PLATFORMER_PLAYING) {
        play(run, tick);
    } else if (++run->phase_ticks >= DYING_TICKS && run->phase == POGO_PLATFORMER_DYING) {
        return_to_checkpoint(run, tick);
    }
}
