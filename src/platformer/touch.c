// What each kind of thing does when the hero touches it.
#include "platformer/platformer.h"

// A door or a custom solid is never overlapped, so standing against it counts.
#define CONTACT_MARGIN (POGO_FIXED_ONE / 64)

// A stomp without jump held bounces this part of a full jump.
#define WEAK_STOMP 0.5f

typedef struct touch {
    pogo_platformer_state *state;
    const pogo_tick *tick;
    const pogo_thing *thing;
    pogo_solid now;       // the thing's box
    pogo_box hero_before; // where the hero was a tick ago
} touch;

static const pogo_controller *controller_of(const touch *met) {
    return ((const pogo_platformer *)met->tick->context)->controller;
}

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
        pogo_hero_bounce(hero, controller_of(met), pogo__rules_of(met->thing)->bounce_height);
        emit(met, POGO_PLATFORMER_SPRANG);
    }
}

// A stomp comes down on it from above its middle.
static bool is_stomp(const touch *met) {
    const pogo_fixed fall = met->state->hero.body.box.bottom - met->hero_before.bottom;
    const pogo_fixed middle = met->now.box.top / 2 + met->now.box.bottom / 2;
    return pogo__rules_of(met->thing)->is_stompable && fall > met->now.moved_y &&
           met->hero_before.bottom <= middle - met->now.moved_y;
}

static void touch_enemy(const touch *met) {
    if (!is_stomp(met)) {
        pogo_platformer_kill(met->state, met->tick);
        return;
    }
    const pogo_controller *controller = controller_of(met);
    const bool is_held = pogo_input_held(&met->tick->players[0], POGO_ACTION_JUMP);
    const float full = pogo_controller_describe(controller)->jump_height;
    pogo_hero_bounce(&met->state->hero, controller, is_held ? full : full * WEAK_STOMP);
    use_up(met, POGO_PLATFORMER_STOMPED);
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
        if (state->checkpoint != met->thing->index && !pogo__rules_of(met->thing)->is_cramped) {
            state->checkpoint = met->thing->index;
            emit(met, POGO_PLATFORMER_REACHED_CHECKPOINT);
        }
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
    return (pogo_box){before.left < now.left ? before.left : now.left,
                      before.top < now.top ? before.top : now.top,
                      before.right > now.right ? before.right : now.right,
                      before.bottom > now.bottom ? before.bottom : now.bottom};
}

void pogo__touch_things(pogo_platformer_state *state, pogo__thing_list near, pogo_box before,
                        const pogo_tick *tick) {
    const pogo_platformer *platformer = tick->context;
    const pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    const pogo_box hero = swept(before, state->hero.body.box);
    const pogo_box reach = pogo__box_grow(hero, CONTACT_MARGIN);
    for (size_t i = 0; i < near.count && state->phase == POGO_PLATFORMER_PLAYING; i++) {
        const int32_t index = near.indices[i];
        if (!pogo_box_overlaps(reach, thing_rules[index].range) || pogo__is_gone(state, index)) {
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
