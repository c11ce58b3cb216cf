// Coins never count. Enemies, platforms and local custom things count only near the hero: further
// off he can mostly wait for them, and where he cannot, a search with a pacer makes up for it.
#include "check/likeness.h"

#include <pogo/hash.h>

enum {
    ENEMY_MARGIN = 3 * POGO_FIXED_ONE,
    RUN_UP = 2 * POGO_FIXED_ONE,
    LONGEST_JUMP = 24, // tiles; see pogo__likeness.jump_reach
    SECOND_MOVER_PHASES = 3,
    FEWER_IN_THE_AIR = 4, // where he cannot wait, the moment follows from where he took off
    FEWER_FOR_ENEMIES = 2,
};

// A hero at full speed has a class of his own, however his speed was rounded.
#define NEARLY_ALL 0.99f

static bool is_lasting(const pogo_platformer *platformer, const pogo_thing *thing) {
    return thing->role == POGO_ROLE_CUSTOM && !platformer->kinds[thing->kind].is_local;
}

static bool is_watched(const pogo_platformer *room, const pogo_thing *thing) {
    (void)room;
    return thing->moves || thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_CUSTOM;
}

static pogo_fixed speed_a_tick(float tiles_a_second) {
    const pogo_fixed speed = pogo_fixed_from_tiles(tiles_a_second * NEARLY_ALL / POGO_TICK_RATE);
    return speed > 0 ? speed : 1;
}

bool pogo__likeness_build(pogo__likeness *likeness, const pogo_platformer *platformer,
                          const pogo__flight *flight, pogo_error *error) {
    const pogo_controller_settings *hero = flight->hero;
    const float jumps = 1 + (float)hero->air_jumps;
    const float reach = jumps * flight->flat_reach + (hero->dash ? hero->dash_distance : 0);
    *likeness = (pogo__likeness){
        .platformer = platformer,
        .run_speed = speed_a_tick(hero->run_speed),
        .jump_speed = speed_a_tick(flight->jump_speed),
        .jump_reach = pogo_fixed_from_tiles(pogo_clamp(reach, 1, LONGEST_JUMP)) + RUN_UP,
    };
    for (int32_t i = 0; i < platformer->info.thing_count; i++) {
        const pogo_thing *thing = &platformer->info.things[i];
        if ((is_lasting(platformer, thing) && !pogo__add_index(&likeness->lasting, i, error)) ||
            (thing->moves && !pogo__add_index(&likeness->movers, i, error))) {
            return false;
        }
    }
    return pogo__nearby_build(&likeness->watched, platformer, likeness->jump_reach, is_watched,
                              error);
}

void pogo__likeness_free(pogo__likeness *likeness) {
    pogo__nearby_free(&likeness->watched);
    pogo__array_free(&likeness->lasting);
    pogo__array_free(&likeness->movers);
}

static uint64_t add_thing(uint64_t hash, const pogo_thing *thing,
                          const pogo_platformer_state *state) {
    const uint64_t value = (uint32_t)pogo_thing_value(thing, state);
    return pogo_hash_add(hash, value << 1 | pogo__is_gone(state, thing));
}

uint64_t pogo__era_of(const pogo__likeness *likeness, const pogo_platformer_state *state) {
    const int32_t *lasting = likeness->lasting.items;
    uint64_t era = state->unlocked;
    for (size_t i = 0; i < likeness->lasting.count; i++) {
        era = add_thing(era, &likeness->platformer->info.things[lasting[i]], state);
    }
    return era;
}

static uint64_t pair(int32_t high, int32_t low) {
    return (uint64_t)(uint32_t)high << STATE_WORD_BITS | (uint32_t)low;
}

static uint64_t hash_hero(const pogo__likeness *likeness, const pogo_hero *hero, uint32_t held,
                          pogo__grain grain) {
    const pogo__grain_size size = pogo__grain_sizes[grain];
    const int32_t shift = POGO_FIXED_BITS - size.position_bits;
    const pogo_body *body = &hero->body;
    const uint32_t latched = POGO_ACTION_BIT(POGO_ACTION_JUMP) | POGO_ACTION_BIT(POGO_ACTION_DASH);
    const uint8_t status[] = {
        (uint8_t)(held & latched),
        (uint8_t)(pogo__is_standing(hero) | (pogo_hero_pose(hero) == POGO_POSE_CLIMB) << 1 |
                  (hero->coyote_ticks > 0) << 2 | (hero->cooldown_ticks > 0) << 3),
        hero->jump_phase,
        hero->air_jumps_used,
        hero->dashes_used,
        (uint8_t)((hero->dash_ticks + size.hold_ticks - 1) / size.hold_ticks),
        (uint8_t)((hero->locked_ticks + size.hold_ticks - 1) / size.hold_ticks),
    };
    const uint64_t place = pair(body->box.left >> shift, body->box.bottom >> shift);
    const uint64_t speed = pair(body->velocity_x * size.run_classes / likeness->run_speed,
                                body->velocity_y * size.jump_classes / likeness->jump_speed);
    return pogo_hash_bytes(pogo_hash_add(pogo_hash_add(grain, place), speed), status,
                           sizeof status);
}

// How far apart two boxes are, along the axis on which they are further.
static pogo_fixed gap_between(pogo_box a, pogo_box b) {
    const pogo_fixed across = a.left > b.left ? a.left - b.right : b.left - a.right;
    const pogo_fixed down = a.top > b.top ? a.top - b.bottom : b.top - a.bottom;
    return across > down ? across : down;
}

typedef struct mover {
    const pogo_thing *thing;
    pogo_fixed gap;
} mover;

static void rank(mover nearest[2], mover other) {
    if (!nearest[0].thing || other.gap < nearest[0].gap) {
        nearest[1] = nearest[0];
        nearest[0] = other;
    } else if (!nearest[1].thing || other.gap < nearest[1].gap) {
        nearest[1] = other;
    }
}

static uint32_t period_of(const pogo_thing *thing) {
    return pogo_path_period(pogo__rules_of(thing)->path);
}

static uint64_t add_phase(uint64_t hash, const pogo_thing *thing, uint32_t clock, uint32_t phases) {
    const uint32_t period = period_of(thing);
    return pogo_hash_add(hash, (uint64_t)(clock % period) * phases / period);
}

static uint32_t phases_for(const pogo_thing *thing, const pogo_hero *hero, pogo__grain grain) {
    uint32_t phases = pogo__grain_sizes[grain].phases;
    phases /= thing->role == POGO_ROLE_ENEMY ? FEWER_FOR_ENEMIES : 1;
    return pogo__is_standing(hero) ? phases : phases / FEWER_IN_THE_AIR + 1;
}

// A round of the nearest thing shifts the second by whole beats. Patience tells each of those
// apart, so that waiting is not cut short before the two have been in step in every way.
static uint32_t second_phases_for(const pogo_thing *thing, const pogo_hero *hero,
                                  pogo__grain grain) {
    if (grain == GRAIN_PATIENT) {
        return (period_of(thing) + BEAT_TICKS - 1) / BEAT_TICKS;
    }
    return pogo__is_standing(hero) ? SECOND_MOVER_PHASES : 1;
}

pogo__state_key pogo__key_of(const pogo__likeness *likeness, const pogo_platformer_state *state,
                             uint32_t held, pogo__grain grain, const pogo_thing *pacer) {
    const pogo_hero *hero = &state->hero;
    uint64_t hash =
        pogo_hash_add(hash_hero(likeness, hero, held, grain), pogo__era_of(likeness, state));
    mover nearest[2] = {0};
    bool has_own_clock = false;
    const pogo__thing_list near = pogo__nearby_find(&likeness->watched, &hero->body);
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &likeness->platformer->info.things[near.indices[i]];
        const pogo_fixed gap = gap_between(hero->body.box, pogo__rules_of(thing)->range);
        const bool is_foe = thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_HAZARD;
        if (gap > (is_foe && !pogo__is_standing(hero) ? ENEMY_MARGIN : likeness->jump_reach)) {
            continue;
        }
        hash = add_thing(hash, thing, state);
        has_own_clock |= thing->role == POGO_ROLE_CUSTOM;
        if (thing->moves && !pogo__is_gone(state, thing)) {
            rank(nearest, (mover){thing, gap});
        }
    }
    if (pacer) {
        const uint32_t moments = period_of(pacer) / pogo__grain_sizes[GRAIN_EASY].hold_ticks;
        hash = add_phase(pogo_hash_add(hash, (uint64_t)pacer->index), pacer, state->clock, moments);
        return (pogo__state_key){hash, true, 0};
    }
    const pogo_thing *first = nearest[0].thing;
    const pogo_thing *second = nearest[1].thing;
    if (!first) {
        return (pogo__state_key){hash, has_own_clock, 0};
    }
    hash = add_phase(hash, first, state->clock, phases_for(first, hero, grain));
    if (second) {
        hash = add_phase(hash, second, state->clock, second_phases_for(second, hero, grain));
    }
    return (pogo__state_key){hash, true, second ? period_of(first) : 0};
}
