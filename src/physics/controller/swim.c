// Water: drag, slow sinking, strokes, and the leap out.
#include "physics/controller/step.h"

enum {
    // Each tick, water takes a speed toward the one wanted by a share of the difference and a
    // little more: 12 tiles a second squared.
    DRAG_DIVISOR = 16,
    LEAST_DRAG = 12 * POGO_FIXED_ONE / (POGO_TICK_RATE * POGO_TICK_RATE),
    SPLASH_DIVISOR = 2, // of the speed of a fall into it
    FLOAT_DIVISOR = 4,  // it rises at most this share of the way to FLOATING in a tick
};

static const float SWIMMING = 0.5f; // the share under water from which it swims
static const float FLOATING = 0.7f; // and at which it rests with up held

static bool has_head_out(const pogo__step *step) {
    return step->modifiers->submerged < 1;
}

void pogo__hero_feel_water(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool is_wet = step->modifiers->submerged >= SWIMMING;
    step->swims = is_wet && hero->jump_phase != JUMP_LEAP;
    if (is_wet == hero_has(hero, HERO_IN_WATER)) {
        return;
    }
    hero_set(hero, HERO_IN_WATER, is_wet);
    step->report.events |= POGO_HERO_SPLASHED;
    if (step->swims) {
        hero->jump_phase = JUMP_NONE;
        hero->body.velocity_y =
            fixed_min(hero->body.velocity_y, hero->body.velocity_y / SPLASH_DIVISOR);
    }
}

static pogo_fixed drag(pogo_fixed speed, pogo_fixed wanted) {
    return fixed_toward(speed, wanted, LEAST_DRAG + fixed_abs(wanted - speed) / DRAG_DIVISOR);
}

// Its feet may be as deep as it is tall.
static void leap(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_fixed height = hero->body.box.bottom - hero->body.box.top;
    pogo__hero_take_off(step, POGO_HERO_JUMPED);
    hero->body.velocity_y =
        -pogo__controller_speed_to_rise(step->controller, height + step->controller->leap_height);
    hero->jump_phase = JUMP_LEAP;
    step->swims = false;
}

void pogo__hero_stroke(pogo__step *step) {
    if (has_head_out(step)) {
        leap(step);
        return;
    }
    const pogo_fixed velocity = step->hero->body.velocity_y;
    pogo__hero_take_off(step, POGO_HERO_STROKED);
    step->hero->body.velocity_y = fixed_min(velocity, -step->controller->stroke_speed);
}

// Swimming does not take it out of the water, only to bob in and out. A spring or a geyser does.
static void stay_afloat(pogo__step *step) {
    const pogo_controller *controller = step->controller;
    pogo_body *body = &step->hero->body;
    const float height = pogo_fixed_to_tiles(body->box.bottom - body->box.top);
    const pogo_fixed depth =
        pogo_fixed_from_tiles((step->modifiers->submerged - FLOATING) * height);
    if (-body->velocity_y <= fixed_max(controller->swim_speed, controller->stroke_speed)) {
        body->velocity_y = fixed_max(body->velocity_y, -fixed_max(depth, 0) / FLOAT_DIVISOR);
    }
}

void pogo__hero_swim(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo_body *body = &hero->body;
    const pogo_controller *controller = step->controller;
    hero->drift = 0;
    hero->coyote_ticks = 0;
    hero_forget_kept_speed(hero);
    hero_refill(hero);

    const pogo_fixed across =
        controller->swim_speed * step->input->axes[POGO_AXIS_X] / POGO_AXIS_FULL;
    const pogo_fixed down =
        step->aim_y != 0 ? step->aim_y * controller->swim_speed : controller->sink_speed;
    const pogo_fixed updraft = fixed_min(pogo__fixed_from_speed(step->modifiers->wind.y), 0);
    body->velocity_x = drag(body->velocity_x, hero->locked_ticks > 0 ? 0 : across);
    body->velocity_y = drag(body->velocity_y, down + updraft);

    if (body->velocity_y >= 0 || !pogo_input_held(step->input, POGO_ACTION_JUMP)) {
        hero->jump_phase = JUMP_NONE;
    }
    // A stroke that is still held as it breaks the surface becomes a leap.
    if (has_head_out(step) && hero->jump_phase == JUMP_HELD) {
        leap(step);
    } else if (has_head_out(step)) {
        stay_afloat(step);
    }
}
