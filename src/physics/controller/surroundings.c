// What carries a hero or changes its footing: platforms, conveyors, wind and ice.
#include "physics/controller/step.h"

enum {
    ICY_STOP_TICKS = 4,  // ice takes its share of no better grip than stops a run in this many
    UPDRAFT_BRAKING = 2, // times gravity, to stop a fall into an updraft
};

void pogo__hero_hold_on_to(pogo__step *step, const pogo_solid *solid) {
    step->carried_x = fixed_clamp(solid->moved_x, -MAX_SPEED, MAX_SPEED);
    step->carried_y = fixed_clamp(solid->moved_y, -MAX_SPEED, MAX_SPEED);
    hero_borrow_speed(step, step->carried_x, step->carried_y);
}

static pogo_fixed slippery(const pogo__step *step, pogo_fixed rate) {
    const pogo_fixed kept = pogo_fixed_from_tiles(pogo_clamp(1 - step->modifiers->slip, 0, 1));
    const pogo_fixed best = step->controller->run_speed / ICY_STOP_TICKS + 1;
    return (pogo_fixed)((int64_t)fixed_min(rate, best) * kept / POGO_FIXED_ONE);
}

static void run_on_ground(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_controller *controller = step->controller;
    pogo__grip grip = controller->ground;
    if (step->modifiers->slip > 0) {
        grip = (pogo__grip){slippery(step, grip.acceleration), slippery(step, grip.deceleration)};
    }
    if (hero->pose == POGO_POSE_HURT) {
        hero->body.velocity_x = fixed_toward(hero->body.velocity_x, 0, grip.deceleration);
    }
    pogo__hero_run(step, &grip,
                   hero_has(hero, HERO_CROUCHED) ? controller->crawl_speed : controller->run_speed);
}

// Gravity slows a hero only down to the speed of an updraft, which brings a slower one up to it.
static void fall_in_wind(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    const pogo_fixed wind = pogo__fixed_from_speed(step->modifiers->wind.y);
    const pogo_fixed before = body->velocity_y;
    pogo__hero_fall(step);
    if (wind < 0) {
        const pogo_fixed lift = step->controller->gravity * (before > 0 ? UPDRAFT_BRAKING : 1);
        body->velocity_y = fixed_min(body->velocity_y, fixed_max(before - lift, wind));
    }
}

void pogo__hero_run_and_fall(pogo__step *step) {
    if (hero_is_grounded(step->hero)) {
        run_on_ground(step);
    } else {
        pogo__hero_run(step, &step->controller->air, step->controller->run_speed);
    }
    fall_in_wind(step);
}

void pogo__hero_add_currents(pogo__step *step) {
    const pogo_hero *hero = step->hero;
    if (hero_is_holding(hero) || hero->dash_ticks > 0) {
        return;
    }
    step->carried_x = pogo__fixed_from_speed(step->modifiers->wind.x);
    if (hero_is_grounded(hero)) {
        step->carried_x += pogo__fixed_from_speed(step->modifiers->conveyor);
    } else {
        step->carried_y = fixed_max(pogo__fixed_from_speed(step->modifiers->wind.y), 0);
    }
}

void pogo__hero_add_carried(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    body->velocity_x = fixed_clamp(body->velocity_x + step->carried_x, -MAX_SPEED, MAX_SPEED);
    body->velocity_y = fixed_clamp(body->velocity_y + step->carried_y, -MAX_SPEED, MAX_SPEED);
}

void pogo__hero_shed_carried(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    if (body->contacts & POGO_CONTACT_CRUSHED) {
        return;
    }
    const pogo_fixed own = step->before.velocity_x - step->carried_x;
    const int32_t wall = body->velocity_x == 0 ? fixed_sign(step->before.velocity_x) : 0;
    // At a wall it keeps the speed that takes it away, or that holds it there against the current.
    body->velocity_x =
        wall == 0 ? own : wall * fixed_min(wall * own, fixed_max(-wall * step->carried_x, 0));
    if (body->velocity_y == step->before.velocity_y && !hero_is_grounded(step->hero)) {
        body->velocity_y -= step->carried_y;
    } else if (hero_is_grounded(step->hero)) {
        body->velocity_y = 0;
    }
}
