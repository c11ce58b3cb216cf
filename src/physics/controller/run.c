// Running and falling.
#include "physics/controller/step.h"

enum {
    MOMENTUM_DIVISOR = 3, // speed beyond a run fades this much more slowly while steering with it
    CAP_BRAKING = 4,      // times gravity, to slow a fall that is over its cap
};

// Gives back the speed that a wall took, once the wall is out of the way.
static void restore_kept_speed(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const int32_t direction = fixed_sign(hero->kept_speed);
    if (step->input->axes[POGO_AXIS_X] * direction <= 0) {
        hero_forget_kept_speed(hero);
    } else if (!pogo__sweep_box(&step->space, hero->body.box, AXIS_X, direction).blocked) {
        hero->body.velocity_x = hero->kept_speed;
        hero_forget_kept_speed(hero);
    } else if (count_down(&hero->kept_ticks)) {
        hero->kept_speed = 0;
    }
}

// The rate at which `speed` moves toward `wanted`.
static pogo_fixed steering_rate(const pogo__grip *grip, pogo_fixed speed, pogo_fixed wanted) {
    if (wanted == 0) {
        return grip->deceleration;
    }
    if (fixed_sign(speed) != fixed_sign(wanted)) {
        return speed == 0 ? grip->acceleration : fixed_max(grip->acceleration, grip->deceleration);
    }
    return fixed_abs(speed) > fixed_abs(wanted) ? grip->deceleration / MOMENTUM_DIVISOR + 1
                                                : grip->acceleration;
}

void pogo__hero_run(pogo__step *step, const pogo__grip *grip, pogo_fixed top_speed) {
    pogo_hero *hero = step->hero;
    if (hero->kept_ticks > 0) {
        restore_kept_speed(step);
    }
    if (hero->locked_ticks > 0) {
        return;
    }
    const pogo_fixed wanted = top_speed * step->input->axes[POGO_AXIS_X] / POGO_AXIS_FULL;
    const pogo_fixed own = hero->body.velocity_x - hero->drift;
    // Lent speed lasts, so that a jump comes down on its platform, unless it is steered against.
    if (fixed_sign(wanted) * fixed_sign(hero->drift) < 0) {
        hero->drift = fixed_toward(hero->drift, 0, grip->acceleration);
    }
    hero->body.velocity_x =
        hero->drift + fixed_toward(own, wanted, steering_rate(grip, own, wanted));
}

static void update_jump_phase(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero->jump_phase == JUMP_HELD && !pogo_input_held(step->input, POGO_ACTION_JUMP) &&
        step->controller->settings.release_gravity > 1) {
        hero->jump_phase = JUMP_RELEASED;
    }
    const pogo_fixed end = hero->jump_phase == JUMP_HELD ? step->controller->apex_speed : 0;
    if (hero->body.velocity_y >= end) {
        hero->jump_phase = JUMP_NONE;
    }
}

static pogo_fixed rise(const pogo_hero *hero, const pogo_controller *controller) {
    const pogo_fixed velocity = hero->body.velocity_y;
    if (hero->jump_phase == JUMP_HELD) {
        return controller_rise(controller, velocity);
    }
    if (hero->jump_phase == JUMP_RELEASED) {
        return fixed_min(velocity + controller->release_gravity, controller->gravity);
    }
    return velocity + controller->gravity;
}

static pogo_fixed descend(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    const pogo_controller *controller = step->controller;
    pogo_fixed gravity = controller->fall_gravity;
    pogo_fixed cap = controller->max_fall_speed;
    if (hero->pose == POGO_POSE_SLIDE) {
        cap = fixed_min(cap, controller->wall_slide_speed);
    } else if (step->aim_y > 0 && controller->settings.fast_fall_speed > 0) {
        gravity += gravity / 2;
        cap = controller->fast_fall_speed;
    } else if (hero->jump_phase == JUMP_HELD) {
        gravity = controller->apex_gravity;
    }
    const pogo_fixed velocity = hero->body.velocity_y;
    return fixed_toward(velocity, cap, velocity > cap ? CAP_BRAKING * gravity : gravity);
}

void pogo__hero_fall(pogo__step *step) {
    pogo_hero *hero = step->hero;
    update_jump_phase(step);
    hero->body.velocity_y =
        hero->body.velocity_y < 0 ? rise(hero, step->controller) : descend(step);
}
