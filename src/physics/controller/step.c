// What the rules of a step share.
#include "physics/controller/step.h"

void pogo__hero_interrupt(pogo_hero *hero) {
    hero->pose = POGO_POSE_FALL;
    hero->jump_phase = JUMP_NONE;
    hero->dash_ticks = 0;
    hero->dash_x = 0;
    hero->dash_y = 0;
    hero->drift = 0;
    hero->coyote_ticks = 0;
    hero->locked_ticks = 0;
    hero_forget_kept_speed(hero);
    hero_set(hero, HERO_IN_HATCH | HERO_ON_MOVING_LADDER, false);
}

void pogo__hero_take_hold(pogo_hero *hero, pogo_pose pose) {
    pogo__hero_interrupt(hero);
    hero_refill(hero);
    hero->pose = (uint8_t)pose;
}

bool pogo__hero_settle(pogo__step *step, pogo_fixed depth) {
    pogo_body *body = &step->hero->body;
    const pogo__sweep floor = pogo__sweep_box(&step->space, body->box, AXIS_Y, depth + 1);
    if (floor.blocked) {
        body->box = pogo_box_move(body->box, 0, floor.distance);
        body->velocity_y = 0;
        body->contacts |= POGO_CONTACT_GROUND;
    }
    return floor.blocked;
}
