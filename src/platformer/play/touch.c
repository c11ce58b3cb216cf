// What each kind of thing does when the hero touches it.
#include "platformer/play/play.h"

// A stomp without jump held bounces this part of a full jump.
#define WEAK_STOMP 0.5f

typedef struct touch {
    pogo_platformer_state *state;
    const pogo_tick *tick;
    const pogo_thing *thing;
    pogo_solid now;       // the thing's box
    pogo_box hero_before; // where the hero was a tick ago
} touch;

static void emit(const touch *met, pogo_platformer_event kind) {
    if (met->tick->events) {
        const pogo_vec2 middle = pogo_rect_center(pogo_thing_area(met->thing, met->state));
        pogo_tick_emit(met->tick, (pogo_event){(int32_t)kind, met->thing->index, middle, 0});
    }
}

static void use_up(const touch *met, pogo_platformer_event kind) {
    pogo_thing_remove(met->thing, met->state);
    emit(met, kind);
}

static void touch_spring(const touch *met) {
    pogo_hero *hero = &met->state->hero;
    if (hero->body.velocity_y >= 0) {
        pogo_hero_bounce(hero, pogo__controller_of(met->tick->context, met->state),
                         pogo__rules_of(met->thing)->bounce_height);
        emit(met, POGO_PLATFORMER_SPRANG);
    }
}

bool pogo__came_from_above(pogo_box before, const pogo_solid *other) {
    const pogo_fixed middle = other->box.top / 2 + other->box.bottom / 2;
    return before.bottom <= middle - other->moved_y;
}

bool pogo__try_stomp(pogo_platformer_state *state, pogo_box before, const pogo_solid *other,
                     const pogo_tick *tick) {
    const pogo_fixed fall = state->hero.body.box.bottom - before.bottom;
    if (fall <= other->moved_y) {
        return false;
    }
    const pogo_controller *controller = pogo__controller_of(tick->context, state);
    const bool is_held = pogo_input_held(&tick->players[0], POGO_ACTION_JUMP);
    const float full = controller->settings.jump_height;
    pogo_hero_bounce(&state->hero, controller, is_held ? full : full * WEAK_STOMP);
    return true;
}

static void touch_enemy(const touch *met) {
    if (pogo__rules_of(met->thing)->is_stompable &&
        pogo__came_from_above(met->hero_before, &met->now) &&
        pogo__try_stomp(met->state, met->hero_before, &met->now, met->tick)) {
        use_up(met, POGO_PLATFORMER_STOMPED);
    } else {
        pogo__hurt_hero(met->state, pogo__contact_blow(met->now.box, POGO_TEAM_ENEMY, 1),
                        met->tick);
    }
}

static void touch_checkpoint(const touch *met) {
    if (met->state->checkpoint == met->thing->index || pogo__rules_of(met->thing)->is_cramped) {
        return;
    }
    pogo__set_checkpoint(met->tick->context, met->state, met->thing->index);
    emit(met, POGO_PLATFORMER_REACHED_CHECKPOINT);
    pogo_platformer_heal(met->state, INT32_MAX, met->tick);
}

static void touch_custom(const touch *met) {
    const pogo_platformer *platformer = met->tick->context;
    const pogo_thing_kind *kind = &platformer->kinds[met->thing->kind];
    if (kind->touch) {
        kind->touch(met->state, met->thing, met->tick);
    }
}

static void touch_thing(const touch *met) {
    pogo_platformer_state *state = met->state;
    switch (met->thing->role) {
    case POGO_ROLE_COIN:
        state->coins++;
        use_up(met, POGO_PLATFORMER_TOOK_COIN);
        break;
    case POGO_ROLE_KEY:
        state->unlocked |= met->thing->locks;
        use_up(met, POGO_PLATFORMER_TOOK_KEY);
        break;
    case POGO_ROLE_DOOR:
        if (state->unlocked & met->thing->locks) {
            use_up(met, POGO_PLATFORMER_OPENED_DOOR);
        }
        break;
    case POGO_ROLE_CHECKPOINT:
        touch_checkpoint(met);
        break;
    case POGO_ROLE_SPRING:
        touch_spring(met);
        break;
    case POGO_ROLE_ENEMY:
    case POGO_ROLE_HAZARD:
        touch_enemy(met);
        break;
    case POGO_ROLE_EXIT:
        pogo_platformer_win(state, met->tick);
        break;
    case POGO_ROLE_CUSTOM:
        touch_custom(met);
        break;
    default:
        break;
    }
}

// A hero who moved further than his own size touches all that lies between.
static pogo_box swept(pogo_box before, pogo_box now) {
    if (pogo_box_overlaps(before, now)) {
        return now;
    }
    return box_union(before, now);
}

void pogo__touch_things(pogo_platformer_state *state, pogo__thing_list near, pogo_box before,
                        const pogo_tick *tick) {
    const pogo_platformer *platformer = tick->context;
    const pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    const pogo_box hero = swept(before, state->hero.body.box);
    const pogo_box reach = pogo__box_grow(hero, CONTACT_MARGIN);
    for (size_t i = 0; i < near.count && state->phase == POGO_PLATFORMER_PLAYING; i++) {
        const int32_t index = near.indices[i];
        if (!pogo_box_overlaps(reach, thing_rules[index].range) ||
            pogo__state_bit(state, thing_rules[index].gone_bit)) {
            continue;
        }
        const pogo_thing *thing = &platformer->info.things[index];
        const touch met = {state, tick, thing, pogo__thing_at(&thing_rules[index], state->clock),
                           before};
        const bool may_block = thing->role == POGO_ROLE_DOOR || thing->role == POGO_ROLE_CUSTOM;
        if (pogo_box_overlaps(may_block ? reach : hero, met.now.box)) {
            touch_thing(&met);
        }
    }
}
