// A hero's step, which puts the rules in order, and what a game can do to a hero from outside.
#include "physics/controller/step.h"

#include <math.h>

enum {
    // A stick counts as pointing along an axis from about 23 degrees off the other one.
    AIM_THRESHOLD = 50,
};

_Static_assert(sizeof(pogo_hero) == sizeof(pogo_body) + 8 * sizeof(int32_t), "it has no padding");

pogo_hero pogo_hero_make(const pogo_controller *controller, pogo_vec2 feet) {
    const pogo_vec2 size = {controller->settings.width, controller->settings.height};
    return (pogo_hero){
        .body = pogo_body_make(feet, size), .facing = 1, .jump_phase = JUMP_UNPLACED};
}

static int32_t aim_of(int8_t axis) {
    return (axis >= AIM_THRESHOLD) - (axis <= -AIM_THRESHOLD);
}

static void find_footing(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    step->hero->jump_phase = JUMP_NONE;
    body->contacts = POGO_CONTACT_GROUND;
    if (!pogo__find_carrier(body, &step->space) &&
        !pogo__sweep_box(&step->space, body->box, AXIS_Y, 1).blocked) {
        body->contacts = 0;
    }
}

// Notes the speed that a jump would be lent. A platform that is going down takes none away.
static void remember_platform(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_solid *carrier = step->carrier;
    if (carrier && (carrier->moved_x != 0 || carrier->moved_y < 0)) {
        hero->platform_x = fixed_clamp(carrier->moved_x, -MAX_SPEED, MAX_SPEED);
        hero->platform_y = fixed_clamp(carrier->moved_y, -MAX_SPEED, 0);
        hero->platform_ticks = (uint8_t)(step->controller->platform_ticks + 1);
    } else if (count_down(&hero->platform_ticks)) {
        hero->platform_x = 0;
        hero->platform_y = 0;
    }
}

static void choose_velocity(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const int8_t stick = step->input->axes[POGO_AXIS_X];
    if (stick != 0 && hero->locked_ticks == 0 && hero->dash_ticks == 0) {
        hero->facing = (int8_t)fixed_sign(stick);
    }
    if (!pogo__hero_dash(step) && !pogo__hero_climb(step)) {
        pogo__hero_run(step);
        pogo__hero_fall(step);
    }
    count_down(&hero->locked_ticks);
    pogo__hero_try_jump(step);
}

static void note_ground(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool was_grounded = (step->before.contacts & POGO_CONTACT_GROUND) != 0;
    if (!hero_is_grounded(hero)) {
        if (was_grounded && step->before.velocity_y >= 0 && hero->pose != POGO_POSE_CLIMB) {
            hero->coyote_ticks = step->controller->coyote_ticks;
        }
        return;
    }
    if (!was_grounded && hero->pose != POGO_POSE_CLIMB) {
        step->report.events |= POGO_HERO_LANDED;
        step->report.landing_speed = pogo__fixed_to_speed(fixed_max(step->before.velocity_y, 0));
    }
    hero->body.velocity_x -= hero->drift;
    hero->drift = 0;
    hero->coyote_ticks = 0;
    hero->jump_phase = JUMP_NONE;
    if (hero->dash_ticks == 0) {
        hero_refill(hero);
    }
}

static void note_contacts(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const uint32_t contacts = hero->body.contacts;
    if (contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT | POGO_CONTACT_CRUSHED)) {
        hero->drift = 0;
    }
    if ((contacts & POGO_CONTACT_CEILING) && step->before.velocity_y < 0) {
        hero->jump_phase = JUMP_NONE;
        step->report.events |= hero->pose == POGO_POSE_CLIMB ? 0 : POGO_HERO_BUMPED;
    }
    if (contacts & POGO_CONTACT_CRUSHED) {
        step->report.events |= POGO_HERO_CRUSHED;
    }
    note_ground(step);
}

static bool is_sliding(const pogo__step *step) {
    const pogo_controller *controller = step->controller;
    return controller->settings.wall_jump && controller->wall_slide_speed > 0 && step->aim_x != 0 &&
           step->aim_y <= 0 && pogo__hero_near_wall(step, step->aim_x, 0);
}

static pogo_pose choose_pose(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    if (hero->dash_ticks > 0) {
        return POGO_POSE_DASH;
    }
    if (hero_is_grounded(hero)) {
        return hero->body.velocity_x != 0 ? POGO_POSE_RUN : POGO_POSE_IDLE;
    }
    if (hero->pose == POGO_POSE_CLIMB) {
        return POGO_POSE_CLIMB;
    }
    if (hero->body.velocity_y < 0) {
        return POGO_POSE_RISE;
    }
    return is_sliding(step) ? POGO_POSE_SLIDE : POGO_POSE_FALL;
}

pogo_hero_report pogo_hero_step(pogo_hero *hero, const pogo_controller *controller,
                                const pogo_world *world, const pogo_input *input) {
    pogo__step step = {
        .hero = hero,
        .controller = controller,
        .input = input,
        .space = space_of(world, 0),
        .aim_x = aim_of(input->axes[POGO_AXIS_X]),
        .aim_y = aim_of(input->axes[POGO_AXIS_Y]),
        .was_rising = hero->body.velocity_y < 0,
    };
    if (box_is_empty(hero->body.box)) {
        return step.report;
    }
    if (hero->jump_phase == JUMP_UNPLACED) {
        find_footing(&step);
    }
    if (world->solid_count > 0) {
        step.carrier = pogo__find_carrier(&hero->body, &step.space);
    }
    remember_platform(&step);
    choose_velocity(&step);

    step.before = hero->body;
    pogo_body_move(&hero->body, world, step.move_flags);
    if (hero->pose == POGO_POSE_CLIMB) {
        pogo__hero_finish_climb(&step);
    } else if (!(hero->body.contacts & POGO_CONTACT_CRUSHED)) {
        pogo__hero_forgive(&step);
    }
    pogo__hero_finish_dash(&step);
    note_contacts(&step);
    hero->pose = (uint8_t)choose_pose(&step);
    return step.report;
}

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
}

static void throw_hero(pogo_hero *hero) {
    pogo__hero_interrupt(hero);
    if (hero->body.velocity_y < 0) {
        hero->body.contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
        hero->pose = POGO_POSE_RISE;
    }
}

void pogo_hero_bounce(pogo_hero *hero, const pogo_controller *controller, float height) {
    // Gravity g acts before each move, so a speed v rises v^2/2g - v/2, or up to g/8 more.
    const double gravity = controller->gravity;
    const double rise = fixed_max(pogo_fixed_from_tiles(height), 0);
    const double speed = gravity / 2 + sqrt(gravity * gravity / 4 + 2 * gravity * rise);
    hero->body.velocity_y = -(pogo_fixed)fmin(ceil(speed), MAX_SPEED);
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
