// The dash: a straight line at a steady speed, in one of eight directions.
#include "physics/controller/step.h"

enum {
    ROOT_HALF = 46341, // in fixed point; makes a diagonal dash as long as a straight one
};

static bool wants_dash(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    return step->controller->settings.dash && pogo_input_pressed(step->input, POGO_ACTION_DASH) &&
           hero->dashes_used == 0 && hero->dash_ticks == 0 && hero->cooldown_ticks == 0;
}

static void start_dash(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool grounded = hero_is_grounded(hero);
    // Into the floor, it goes along the floor.
    const int32_t y = grounded ? fixed_min(step->aim_y, 0) : step->aim_y;
    const int32_t ahead = hero->facing < 0 ? -1 : 1;
    const int32_t x = step->aim_x != 0 || y != 0 ? step->aim_x : ahead;
    pogo__hero_interrupt(hero);
    hero->dash_x = (int8_t)x;
    hero->dash_y = (int8_t)y;
    hero->facing = (int8_t)(x != 0 ? x : ahead);
    hero->dash_ticks = step->controller->dash_ticks;
    hero->dashes_used = 1;
    step->report.events |= POGO_HERO_DASHED;
}

bool pogo__hero_dash(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (wants_dash(step)) {
        start_dash(step);
    }
    count_down(&hero->cooldown_ticks);
    if (hero->dash_ticks == 0) {
        return false;
    }
    pogo_fixed speed = step->controller->dash_speed;
    if (hero->dash_x != 0 && hero->dash_y != 0) {
        speed = (pogo_fixed)((int64_t)speed * ROOT_HALF / POGO_FIXED_ONE);
    }
    hero->body.velocity_x = hero->dash_x * speed;
    hero->body.velocity_y = hero->dash_y * speed;
    return true;
}

void pogo__hero_stop_dash(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_fixed run = step->controller->run_speed;
    pogo__hero_interrupt(hero);
    hero->body.velocity_x = fixed_clamp(hero->body.velocity_x, -run, run);
    hero->body.velocity_y = fixed_max(hero->body.velocity_y, -run);
    hero->cooldown_ticks = step->controller->cooldown_ticks;
}

void pogo__hero_finish_dash(pogo__step *step) {
    if (count_down(&step->hero->dash_ticks)) {
        pogo__hero_stop_dash(step);
    }
}
