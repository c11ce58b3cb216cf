// What happens where an actor meets the hero, or something of another team.
#include "platformer/play/actors.h"

// Long enough for the hero to bounce clear of one that survives.
#define STOMP_STUN 0.4f

static pogo_box hit_box_of(const pogo_platformer *room, const pogo_actor *actor) {
    return pogo__box_on(actor, room->game->kind_rules[actor->kind].hit_box);
}

static pogo_blow blow_of(const pogo_platformer *room, const pogo_actor *actor) {
    pogo_blow blow = pogo__contact_blow(hit_box_of(room, actor), actor->team, actor->damage);
    blow.source = actor->id;
    return blow;
}

static bool does_damage(const pogo_actor *actor) {
    return actor->damage > 0 && actor->stun_ticks == 0 && !actor->is_removed;
}

// Returns whether its damage told on him.
static bool meet_hero(pogo_platformer_state *state, pogo_actor *actor, pogo_box before,
                      const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_actor_kind *kind = pogo__actor_kind(room, actor);
    const pogo_solid body = pogo__actor_solid(room, actor);
    const pogo_box hero = box_grow(state->hero.body.box, kind->shape ? CONTACT_MARGIN : 0);
    const bool touches = pogo_box_overlaps(hero, body.box);
    if (touches && kind->touch) {
        kind->touch(state, actor, tick);
    }
    if (actor->team == POGO_TEAM_HERO || actor->is_removed) {
        return false;
    }
    if (touches && kind->is_stompable && pogo__came_from_above(before, &body)) {
        if (pogo__try_stomp(state, before, &body, tick)) {
            pogo__emit_at_hero(state, POGO_PLATFORMER_STOMPED, 0, tick);
            const pogo_blow stomp = {
                .box = hero, .team = POGO_TEAM_HERO, .damage = 1, .stun = STOMP_STUN};
            pogo__hurt_actor(state, actor, stomp, tick);
        }
        return false;
    }
    return does_damage(actor) && pogo_box_overlaps(hero, hit_box_of(room, actor)) &&
           pogo__hurt_hero(state, blow_of(room, actor), tick);
}

// The layers of the teams that have an actor who can be hurt.
static uint32_t hurtable_teams(pogo__pool pool) {
    uint32_t teams = pogo__team_layer(POGO_TEAM_ENEMY); // for the things
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        teams |= actor->health > 0 ? pogo__team_layer(actor->team) : 0;
    }
    return teams;
}

static bool is_beside_hero(const pogo_platformer *room, const pogo_platformer_state *state,
                           const pogo_actor *actor) {
    const pogo_fixed margin = CONTACT_MARGIN + room->game->actor_overhang;
    return pogo__boxes_meet(box_grow(state->hero.body.box, margin), actor->body.box) &&
           state->phase == POGO_PLATFORMER_PLAYING;
}

// It is a blow, so that a kind can ward it off.
static void crush(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const pogo_blow blow = {.box = actor->body.box, .team = POGO_TEAM_ENEMY, .damage = INT16_MAX};
    pogo__hurt_actor(state, actor, blow, tick);
}

void pogo__actors_touch(pogo_platformer_state *state, pogo_box before, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo__pool pool = pogo__pool_of(room, state);
    const uint32_t teams = hurtable_teams(pool);
    const int32_t end = pool.extras->actor_end;
    for (int32_t slot = 0; slot < end; slot++) {
        pogo_actor *actor = pogo__slot(pool, slot);
        if (actor->body.contacts & POGO_CONTACT_CRUSHED && !actor->is_removed) {
            crush(state, actor, tick);
        }
        if (!pogo__is_alive(actor)) {
            continue;
        }
        bool has_hit = is_beside_hero(room, state, actor) && meet_hero(state, actor, before, tick);
        if (teams & ~pogo__team_layer(actor->team) && does_damage(actor)) {
            const pogo_blow blow = blow_of(room, actor);
            has_hit |= pogo__strike_others(state, &blow, tick) > 0;
        }
        if (has_hit && pogo__actor_kind(room, actor)->hit) {
            pogo__actor_kind(room, actor)->hit(state, actor, tick);
        }
    }
}
