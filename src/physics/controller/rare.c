// The parts of a step that most heroes never need: a stun, a game's own move, and the places where
// water, hatches, ledges and crouching come in.
#include "physics/controller/step.h"

bool pogo__hero_begin_rare(pogo__step *step) {
    static const pogo_input no_input = {0};
    pogo_hero *hero = step->hero;
    if (hero->pose == POGO_POSE_HURT) {
        step->input = &no_input;
        step->aim_x = 0;
        step->aim_y = 0;
    } else if (hero->pose >= POGO_POSE_CUSTOM) {
        hero->pose = POGO_POSE_FALL;
    }
    pogo__hero_feel_water(step);
    return !pogo__hero_use_hatch(step);
}

void pogo__hero_make_own_move(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_pose pose = step->modifiers->pose;
    pogo__hero_interrupt(hero);
    hero->pose = (uint8_t)(pose < POGO_POSE_LAST ? pose : POGO_POSE_LAST);
    hero->buffer_ticks = 0;
    count_down(&hero->cooldown_ticks);
    pogo_body_set_velocity(&hero->body, step->modifiers->velocity);
}

void pogo__hero_finish_rare(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero->pose != POGO_POSE_CLIMB || hero_is_grounded(hero)) {
        hero_set(hero, HERO_ON_MOVING_LADDER, false);
    }
    if (hero->body.contacts & POGO_CONTACT_CRUSHED) {
        return;
    }
    if (step->controller->settings.ledge_grab && !step->swims && !hero_is_holding(hero) &&
        hero->pose < POGO_POSE_CUSTOM) {
        pogo__hero_try_ledge(step);
    }
    if (!hero_is_on_ledge(hero)) {
        pogo__hero_resize(step);
    }
}

pogo_pose pogo__hero_rare_pose(const pogo__step *step, pogo_pose usual) {
    const pogo_hero *hero = step->hero;
    const bool is_stunned = hero->pose == POGO_POSE_HURT && hero->locked_ticks > 0;
    if (is_stunned || hero->pose >= POGO_POSE_CUSTOM) {
        return pogo_hero_pose(hero);
    }
    if (usual == POGO_POSE_DASH || usual == POGO_POSE_CLIMB) {
        return usual;
    }
    if (hero_is_grounded(hero)) {
        const pogo_pose low = usual == POGO_POSE_RUN ? POGO_POSE_CRAWL : POGO_POSE_CROUCH;
        return hero_has(hero, HERO_CROUCHED) ? low : usual;
    }
    if (hero_is_on_ledge(hero)) {
        return pogo_hero_pose(hero);
    }
    return step->swims ? POGO_POSE_SWIM : usual;
}
