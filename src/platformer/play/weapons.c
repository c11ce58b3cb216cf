// The hero's sword and shot, which both answer to Fire.
#include "platformer/play/actors.h"

#define SWORD_STUN 0.2f
#define REBOUND 0.8f // a downward swing that tells bounces this part of a full jump

enum {
    SWING_TICKS = 8,
    SWORD_SPREAD = POGO_FIXED_ONE / 4, // how much broader than the hero a swing is, on each side
};

static const pogo_vec2 sword_knock_back = {8, -5};

static int32_t ticks_of(float seconds) {
    return (int32_t)pogo_round(seconds * POGO_TICK_RATE);
}

// From his middle outward.
static pogo_box sword_box(pogo_box hero, pogo_side way, float reach) {
    const pogo_fixed length = pogo_fixed_from_tiles(reach);
    const pogo_fixed middle_x = box_middle_x(hero);
    const pogo_fixed middle_y = hero.top + (hero.bottom - hero.top) / 2;
    // It stops short of the floor, which may be breakable too.
    const pogo_fixed low = hero.bottom - 2 * CONTACT_MARGIN;
    switch (way) {
    case POGO_SIDE_LEFT:
        return (pogo_box){hero.left - length, hero.top - SWORD_SPREAD, middle_x, low};
    case POGO_SIDE_RIGHT:
        return (pogo_box){middle_x, hero.top - SWORD_SPREAD, hero.right + length, low};
    case POGO_SIDE_TOP:
        return (pogo_box){hero.left - SWORD_SPREAD, hero.top - length, hero.right + SWORD_SPREAD,
                          middle_y};
    default:
        return (pogo_box){hero.left - SWORD_SPREAD, middle_y, hero.right + SWORD_SPREAD,
                          hero.bottom + length};
    }
}

static pogo_side aim_of(const pogo_hero *hero, const pogo_input *input) {
    const int8_t upright = input->axes[POGO_AXIS_Y];
    if (upright < -POGO_AXIS_FULL / 2 && hero->pose != POGO_POSE_CLIMB) {
        return POGO_SIDE_TOP;
    }
    if (upright > POGO_AXIS_FULL / 2 && !(hero->body.contacts & POGO_CONTACT_GROUND)) {
        return POGO_SIDE_BOTTOM;
    }
    return hero->facing < 0 ? POGO_SIDE_LEFT : POGO_SIDE_RIGHT;
}

// A swing strikes until it first tells, so that nothing is hurt twice by one.
static void swing(pogo_platformer_state *state, pogo__extras *extras, const pogo_tick *tick) {
    const pogo_controller *controller = pogo__controller_of(tick->context, state);
    const pogo_controller_settings *settings = &controller->settings;
    const pogo_side way = (pogo_side)extras->sword_way;
    const pogo_blow blow = {
        .box = sword_box(state->hero.body.box, way, settings->sword_reach),
        .team = POGO_TEAM_HERO,
        .damage = settings->sword_damage,
        .knock_back = sword_knock_back,
        .direction = (way == POGO_SIDE_RIGHT) - (way == POGO_SIDE_LEFT),
        .stun = SWORD_STUN,
    };
    extras->sword_is_spent = pogo__strike_others(state, &blow, tick) > 0;
    if (extras->sword_is_spent && way == POGO_SIDE_BOTTOM) {
        pogo_hero_bounce(&state->hero, controller, settings->jump_height * REBOUND);
    }
}

static void shoot(pogo_platformer_state *state, const pogo_controller_settings *settings,
                  const pogo_tick *tick) {
    const pogo_vec2 middle = pogo_rect_center(pogo_box_to_rect(state->hero.body.box));
    const pogo_shot shot = {
        .from = middle,
        .velocity = {settings->shot_speed * (float)state->hero.facing, 0},
        .range = settings->shot_range,
        .team = POGO_TEAM_HERO,
        .damage = settings->shot_damage,
    };
    pogo_actor_shoot(state, &shot, tick);
}

static void count_down(pogo__extras *extras) {
    extras->sword_cooldown -= extras->sword_cooldown > 0;
    extras->shot_cooldown -= extras->shot_cooldown > 0;
    if (extras->swing_ticks > 0 && --extras->swing_ticks == 0) {
        extras->sword_way = 0;
        extras->sword_is_spent = false;
    }
}

void pogo__use_weapons(pogo_platformer_state *state, const pogo_input *input,
                       const pogo_tick *tick) {
    pogo__extras *extras = pogo__extras_of(tick->context, state);
    const pogo_controller_settings *settings = &pogo__controller_of(tick->context, state)->settings;
    const bool fires =
        pogo_input_pressed(input, POGO_ACTION_FIRE) && state->hero.pose != POGO_POSE_HURT;
    count_down(extras);
    if (fires && settings->sword && extras->sword_cooldown == 0) {
        extras->swing_ticks = SWING_TICKS;
        extras->sword_way = (int32_t)aim_of(&state->hero, input);
        extras->sword_is_spent = false;
        extras->sword_cooldown = ticks_of(settings->sword_cooldown);
        pogo__emit_at_hero(state, POGO_PLATFORMER_SWUNG, 0, tick);
    }
    if (extras->swing_ticks > 0 && !extras->sword_is_spent) {
        swing(state, extras, tick);
    }
    if (fires && settings->shot && extras->shot_cooldown == 0) {
        extras->shot_cooldown = ticks_of(settings->shot_cooldown);
        shoot(state, settings, tick);
    }
}

void pogo__describe_swing(const pogo_platformer_state *state, const pogo__extras *extras,
                          pogo_platformer_status *status) {
    if (extras->swing_ticks > 0) {
        status->swing = (float)(SWING_TICKS + 1 - extras->swing_ticks) / SWING_TICKS;
        status->sword_way = (pogo_side)extras->sword_way;
        status->sword = sword_box(state->hero.body.box, status->sword_way,
                                  status->controller->settings.sword_reach);
    }
}
