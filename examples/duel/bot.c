// Chooses the computer's buttons a few times a second, so that it reacts no faster than a person.
#include "bot.h"

#include <math.h>

enum {
    QUICKEST_TICKS = 8,
    SLOWEST_TICKS = 18,
};

static const float SIGHT = 4;      // it notices a bullet this many tiles away
static const float NEAR = 5;       // and is content to shoot from this far
static const float IN_LINE = 1.2f; // of fire
static const float DODGE_CHANCE = 0.55f;
static const float WHIM_CHANCE = 0.2f;

static bool is_under_fire(const match *m, int32_t index) {
    const pogo_vec2 here = fighter_center(&m->fighters[index]);
    for (int32_t i = 0; i < MAX_BULLETS; i++) {
        const bullet *shot = &m->bullets[i];
        const pogo_vec2 gap = pogo_vec2_subtract(here, shot->position);
        if (shot->owner != index && pogo_vec2_dot(gap, shot->velocity) > 0 &&
            fabsf(gap.x) < SIGHT && fabsf(gap.y) < IN_LINE) {
            return true;
        }
    }
    return false;
}

static pogo_input decide(bot *mind, const match *m, int32_t index) {
    const fighter *self = &m->fighters[index];
    const pogo_vec2 here = fighter_center(self);
    const pogo_vec2 enemy = pogo_vec2_subtract(fighter_center(&m->fighters[1 - index]), here);
    const bool wants_gift = m->gift != GIFT_NONE;
    const pogo_vec2 goal = wants_gift ? pogo_vec2_subtract(m->gift_place, here) : enemy;
    const bool is_goal_still = wants_gift || m->fighters[1 - index].hero.body.velocity_y == 0;
    const bool is_whim = pogo_random_chance(&mind->random, WHIM_CHANCE);
    const bool faces_enemy = enemy.x * (float)self->hero.facing > 0;
    const bool is_blocked = self->hero.body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT);
    const bool is_under_enemy = fabsf(enemy.x) < IN_LINE && enemy.y < -IN_LINE;

    pogo_input input = {0};
    if (wants_gift || is_whim || !faces_enemy || fabsf(enemy.x) > NEAR) {
        input.axes[POGO_AXIS_X] = goal.x > 0 ? POGO_AXIS_FULL : -POGO_AXIS_FULL;
    }
    if (is_under_fire(m, index) && pogo_random_chance(&mind->random, DODGE_CHANCE)) {
        input.held = POGO_ACTION_BIT(is_whim ? POGO_ACTION_DASH : POGO_ACTION_JUMP);
    } else if ((is_goal_still && fabsf(goal.y) > IN_LINE) || is_blocked || is_whim) {
        // Down with jump drops through a platform.
        input.axes[POGO_AXIS_Y] = goal.y > IN_LINE && !is_blocked ? POGO_AXIS_FULL : 0;
        input.held = POGO_ACTION_BIT(POGO_ACTION_JUMP);
    }
    input.held |= is_under_enemy ? POGO_ACTION_BIT(POGO_ACTION_UP) : 0;
    if (is_under_enemy || (faces_enemy && fabsf(enemy.y) < 2 * IN_LINE)) {
        input.held |= POGO_ACTION_BIT(POGO_ACTION_FIRE);
    }
    input.pressed = input.held;
    return input;
}

pogo_input bot_play(bot *mind, const match *m, int32_t index) {
    mind->input.pressed = 0;
    if (--mind->wait <= 0) {
        mind->input = decide(mind, m, index);
        mind->wait = pogo_random_int(&mind->random, QUICKEST_TICKS, SLOWEST_TICKS);
    }
    return mind->input;
}
