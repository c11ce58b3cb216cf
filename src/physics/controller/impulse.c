// What a game can do to a hero between steps.
#include "physics/controller/step.h"

static void throw_hero(pogo_hero *hero) {
    pogo__hero_interrupt(hero);
    if (hero->body.velocity_y < 0) {
        hero->body.contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
        hero->pose = POGO_POSE_RISE;
    }
}

void pogo_hero_bounce(pogo_hero *hero, const pogo_controller *controller, float height) {
    hero->body.velocity_y =
        -pogo__controller_speed_to_rise(controller, pogo_fixed_from_tiles(height));
    if (hero->dash_ticks > 0) {
        const pogo_fixed run = controller->run_speed;
        hero->body.velocity_x = fixed_clamp(hero->body.velocity_x, -run, run);
    }
    throw_hero(hero);
    hero_refill(hero);
}

void pogo_hero_launch(pogo_hero *hero, pogo_vec2 velocity, float stun) {
    pogo_body_set_velocity(&hero->body, velocity);
    throw_hero(hero);
    hero->locked_ticks = pogo__controller_ticks(stun);
}

void pogo_hero_knock_back(pogo_hero *hero, pogo_vec2 velocity, float stun) {
    pogo_hero_launch(hero, velocity, stun);
    if (hero->locked_ticks > 0) {
        hero->pose = POGO_POSE_HURT;
        hero->buffer_ticks = 0;
    }
}

static bool can_keep_pose(const pogo_hero *hero, const pogo_controller *controller) {
    switch (pogo_hero_pose(hero)) {
    case POGO_POSE_CLIMB:
        return controller->settings.ladders && controller->climb_speed > 0;
    case POGO_POSE_SLIDE:
        return controller->settings.wall_jump && controller->wall_slide_speed > 0;
    case POGO_POSE_HANG:
        return controller->settings.ledge_grab;
    default:
        return true;
    }
}

void pogo_hero_refit(pogo_hero *hero, const pogo_controller *controller) {
    if (!can_keep_pose(hero, controller)) {
        pogo__hero_interrupt(hero);
    }
    hero->dash_ticks = (uint8_t)fixed_min(hero->dash_ticks, controller->dash_ticks);
    const pogo_box box = hero->body.box;
    if (box.right - box.left != controller->width || box.bottom - box.top != controller->height) {
        hero_set(hero, HERO_MISFIT, true);
    }
}
