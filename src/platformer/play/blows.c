// What a blow does to the hero, to an actor and to a thing.
#include "platformer/play/actors.h"

#define CONTACT_STUN 0.25f

enum {
    ACTOR_GRACE_TICKS = POGO_TICK_RATE / 6,
    DEEPEST_STRIKE = 32, // so that kinds which answer a blow with a blow cannot overflow the stack
};

const pogo_vec2 pogo__contact_knock_back = {6, -11};

pogo_blow pogo__contact_blow(pogo_box box, pogo_team team, int32_t damage) {
    return (pogo_blow){
        .box = box,
        .team = team,
        .damage = damage,
        .knock_back = pogo__contact_knock_back,
        .stun = CONTACT_STUN,
    };
}

// One that meets it dead centre throws it backward.
static pogo_vec2 knock_back_of(const pogo_blow *blow, pogo_box victim, int32_t facing) {
    int32_t direction = fixed_sign(blow->direction);
    direction = direction ? direction : fixed_sign(box_middle_x(victim) - box_middle_x(blow->box));
    direction = direction ? direction : -facing;
    return (pogo_vec2){blow->knock_back.x * (float)direction, blow->knock_back.y};
}

static bool can_be_hurt(const pogo_platformer_state *state, const pogo__extras *extras) {
    return state->phase == POGO_PLATFORMER_PLAYING && (!extras || extras->grace_ticks == 0);
}

bool pogo__hurt_hero(pogo_platformer_state *state, pogo_blow blow, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    pogo__extras *extras = pogo__extras_of(room, state);
    const pogo_platformer_hooks *hooks = &room->game->hooks;
    // The hook may itself hurt him, or end the level.
    if (!can_be_hurt(state, extras) ||
        (hooks->hurt && !(hooks->hurt(state, &blow, tick) && can_be_hurt(state, extras)))) {
        return false;
    }
    if (blow.damage > 0 && (!extras || blow.damage >= extras->health)) {
        pogo_platformer_kill(state, tick);
        return true;
    }
    pogo_hero *hero = &state->hero;
    if (blow.stun > 0) {
        pogo_hero_knock_back(hero, knock_back_of(&blow, hero->body.box, hero->facing), blow.stun);
    }
    if (blow.damage > 0) {
        const float grace_time = pogo__controller_of(room, state)->settings.grace_time;
        extras->health -= blow.damage;
        extras->grace_ticks = (int32_t)pogo_round(grace_time * POGO_TICK_RATE);
        pogo__emit_at_hero(state, POGO_PLATFORMER_HURT, (float)blow.damage, tick);
    }
    return true;
}

static void emit_at_actor(const pogo_actor *actor, pogo_platformer_event kind,
                          const pogo_tick *tick) {
    if (tick->events) {
        const pogo_vec2 middle = pogo_rect_center(pogo_box_to_rect(actor->body.box));
        pogo_tick_emit(tick, (pogo_event){(int32_t)kind, actor->thing, middle, (float)actor->kind});
    }
}

static void defeat(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_actor_kind *kind = pogo__actor_kind(room, actor);
    actor->health = 0;
    actor->is_removed = true;
    pogo_thing_remove(pogo_actor_origin(room, actor), state);
    emit_at_actor(actor, POGO_PLATFORMER_DEFEATED, tick);
    if (kind->defeat) {
        kind->defeat(state, actor, tick);
    }
}

bool pogo__hurt_actor(pogo_platformer_state *state, pogo_actor *actor, pogo_blow blow,
                      const pogo_tick *tick) {
    const pogo_actor_kind *kind = pogo__actor_kind(tick->context, actor);
    if (actor->health <= 0 || actor->grace_ticks > 0) {
        return false;
    }
    // Set first, so that a kind that strikes back is not struck again without end.
    actor->grace_ticks = ACTOR_GRACE_TICKS;
    if (kind->hurt && !kind->hurt(state, actor, &blow, tick)) {
        return false;
    }
    if (actor->is_removed) {
        return true;
    }
    if (blow.damage >= actor->health) {
        defeat(state, actor, tick);
        return true;
    }
    actor->health = (int16_t)(actor->health - fixed_max(blow.damage, 0));
    if (blow.stun > 0) {
        pogo_body_set_velocity(&actor->body, knock_back_of(&blow, actor->body.box, actor->facing));
        actor->stun_ticks = pogo__controller_ticks(blow.stun);
    }
    emit_at_actor(actor, POGO_PLATFORMER_HIT, tick);
    return true;
}

static int32_t strike_actors(pogo_platformer_state *state, const pogo_blow *blow,
                             const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    pogo__actor_walk walk;
    pogo__actors_near(&walk, room, state, blow->box,
                      ACTOR_TEAM_LAYERS & ~pogo__team_layer(blow->team));
    int32_t count = 0;
    for (pogo_actor *actor; (actor = pogo__actor_walk_next(&walk));) {
        const pogo_box box = pogo__box_on(actor, room->game->kind_rules[actor->kind].hurt_box);
        count += actor->team != blow->team && pogo_box_overlaps(box, blow->box) &&
                 pogo__hurt_actor(state, actor, *blow, tick);
    }
    return count;
}

static bool hurt_thing(pogo_platformer_state *state, const pogo_thing *thing, const pogo_blow *blow,
                       const pogo_tick *tick) {
    const pogo_thing_kind *kind = pogo__kind_of(tick->context, thing);
    if (kind) {
        return kind->hurt && kind->hurt(state, thing, blow, tick);
    }
    if (thing->role != POGO_ROLE_ENEMY || blow->damage <= 0) {
        return false;
    }
    const pogo_vec2 middle = pogo_rect_center(pogo_thing_area(thing, state));
    pogo_thing_remove(thing, state);
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_DEFEATED, thing->index, middle, -1});
    return true;
}

static int32_t strike_things(pogo_platformer_state *state, const pogo_blow *blow,
                             const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_box reach = box_grow(blow->box, CONTACT_MARGIN);
    const pogo__thing_list near = pogo__nearby_find_box(&room->nearby, reach);
    int32_t count = 0;
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo__thing_rules *rules = pogo__rules_of(thing);
        count += pogo_box_overlaps(reach, rules->range) && !pogo__is_gone(state, thing) &&
                 pogo_box_overlaps(reach, pogo__thing_at(rules, state->clock).box) &&
                 hurt_thing(state, thing, blow, tick);
    }
    return count;
}

int32_t pogo__strike_others(pogo_platformer_state *state, const pogo_blow *blow,
                            const pogo_tick *tick) {
    const int32_t actors = strike_actors(state, blow, tick);
    return actors + (blow->team == POGO_TEAM_ENEMY ? 0 : strike_things(state, blow, tick));
}

int32_t pogo_platformer_strike(pogo_platformer_state *state, const pogo_blow *blow,
                               const pogo_tick *tick) {
    pogo__extras *extras = pogo__extras_of(tick->context, state);
    int32_t unshared = 0; // with no extras, nothing answers a blow
    int32_t *depth = extras ? &extras->strike_depth : &unshared;
    if (box_is_empty(blow->box) || *depth == DEEPEST_STRIKE) {
        return 0;
    }
    ++*depth;
    const bool tells_on_hero = blow->team != POGO_TEAM_HERO &&
                               pogo_box_overlaps(blow->box, state->hero.body.box) &&
                               pogo__hurt_hero(state, *blow, tick);
    const int32_t count = tells_on_hero + pogo__strike_others(state, blow, tick);
    --*depth;
    return count;
}

bool pogo_platformer_heal(pogo_platformer_state *state, int32_t amount, const pogo_tick *tick) {
    pogo__extras *extras = pogo__extras_of(tick->context, state);
    if (!extras || state->phase != POGO_PLATFORMER_PLAYING) {
        return false;
    }
    const int32_t most = pogo__controller_of(tick->context, state)->settings.health;
    const int32_t healed = fixed_min(amount, most - extras->health);
    if (healed > 0) {
        extras->health += healed;
        pogo__emit_at_hero(state, POGO_PLATFORMER_HEALED, (float)healed, tick);
    }
    return healed > 0;
}
