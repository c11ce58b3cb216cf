// A hero's step, which puts the rules in order.
#include "physics/controller/step.h"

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

static void remember_platform(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_solid *carrier = step->carrier;
    pogo_fixed x = carrier ? carrier->moved_x : 0;
    if (step->modifiers && hero_is_grounded(hero)) {
        x = fixed_clamp(x, -MAX_SPEED, MAX_SPEED) +
            pogo__fixed_from_speed(step->modifiers->conveyor);
    }
    if (!hero_borrow_speed(step, x, carrier ? carrier->moved_y : 0) &&
        count_down(&hero->platform_ticks)) {
        hero->platform_x = 0;
        hero->platform_y = 0;
    }
}

// Steering and gravity, for a hero that is neither dashing nor on a ladder.
static void steer(pogo__step *step) {
    const pogo_controller *controller = step->controller;
    if (!step->modifiers) {
        pogo__hero_run(step, hero_is_grounded(step->hero) ? &controller->ground : &controller->air,
                       controller->run_speed);
        pogo__hero_fall(step);
    } else if (hero_is_on_ledge(step->hero) && pogo__hero_hang(step)) {
        return;
    } else if (step->swims) {
        pogo__hero_swim(step);
    } else {
        pogo__hero_run_and_fall(step);
    }
}

// Most ticks have no dash, ladder or jump in them, which is quicker to see here than in each rule.
static void choose_velocity(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const int8_t stick = step->input->axes[POGO_AXIS_X];
    if (stick != 0 && hero->locked_ticks == 0 && hero->dash_ticks == 0 && !hero_is_on_ledge(hero)) {
        hero->facing = (int8_t)fixed_sign(stick);
    }
    const uint32_t pressed = step->input->pressed;
    const bool dashes =
        (pressed | hero->dash_ticks | hero->cooldown_ticks) && pogo__hero_dash(step);
    if (!dashes &&
        !((step->aim_y != 0 || hero->pose == POGO_POSE_CLIMB) && pogo__hero_climb(step))) {
        steer(step);
    }
    count_down(&hero->locked_ticks);
    if (pressed | hero->buffer_ticks | hero->coyote_ticks) {
        pogo__hero_try_jump(step);
    }
    if (step->modifiers) {
        pogo__hero_add_currents(step);
    }
}

static void move(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool is_carried = (step->carried_x | step->carried_y) != 0;
    if (is_carried) {
        pogo__hero_add_carried(step);
    }
    step->before = hero->body;
    pogo_body_move(&hero->body, step->space.world, step->move_flags);
    // On the ground and clear of all else, there is nothing to put right.
    const uint32_t contacts = hero->body.contacts;
    if ((contacts != POGO_CONTACT_GROUND || step->move_flags) &&
        !(contacts & POGO_CONTACT_CRUSHED)) {
        if (step->move_flags & POGO_MOVE_DROP) {
            pogo__hero_finish_drop(step);
        }
        if (!hero_is_holding(hero)) {
            pogo__hero_forgive(step);
        }
    }
    if (is_carried) {
        pogo__hero_shed_carried(step);
    }
    if (hero->pose == POGO_POSE_CLIMB) {
        pogo__hero_finish_climb(step);
    } else if (hero->dash_ticks > 0) {
        pogo__hero_finish_dash(step);
    } else if (hero_is_on_ledge(hero)) {
        pogo__hero_finish_hang(step);
    }
}

static void note_ground(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool was_grounded = (step->before.contacts & POGO_CONTACT_GROUND) != 0;
    if (!hero_is_grounded(hero)) {
        if (was_grounded && step->before.velocity_y >= 0 && !hero_is_holding(hero)) {
            hero->coyote_ticks = step->controller->coyote_ticks;
        }
        return;
    }
    if (!was_grounded && !hero_is_holding(hero)) {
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
        step->report.events |= hero_is_holding(hero) ? 0 : POGO_HERO_BUMPED;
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

static void run_step(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero->jump_phase == JUMP_UNPLACED) {
        find_footing(step);
    }
    if (step->space.world->solid_count > 0) {
        step->carrier = pogo__find_carrier(&hero->body, &step->space);
    }
    remember_platform(step);
    if (step->modifiers && !pogo__hero_begin_rare(step)) {
        return;
    }
    if (step->modifiers && step_has_own_move(step)) {
        pogo__hero_make_own_move(step);
    } else {
        choose_velocity(step);
    }
    move(step);
    note_contacts(step);
    if (step->modifiers) {
        pogo__hero_finish_rare(step);
    }
    const pogo_pose pose = choose_pose(step);
    hero->pose = (uint8_t)(step->modifiers ? pogo__hero_rare_pose(step, pose) : pose);
}

pogo_hero_report pogo_hero_step_with(pogo_hero *hero, const pogo_controller *controller,
                                     const pogo_world *world, const pogo_input *input,
                                     const pogo_hero_modifiers *modifiers) {
    static const pogo_hero_modifiers none = {0};
    if (!modifiers && !(controller->is_plain && hero_is_plain(hero))) {
        modifiers = &none;
    }
    pogo__step step = {
        .hero = hero,
        .controller = controller,
        .input = input,
        .modifiers = modifiers,
        .space = space_of(world, 0),
        .aim_x = aim_of(input->axes[POGO_AXIS_X]),
        .aim_y = aim_of(input->axes[POGO_AXIS_Y]),
        .was_rising = hero->body.velocity_y < 0,
    };
    if (!box_is_empty(hero->body.box)) {
        run_step(&step);
    }
    return step.report;
}

pogo_hero_report pogo_hero_step(pogo_hero *hero, const pogo_controller *controller,
                                const pogo_world *world, const pogo_input *input) {
    return pogo_hero_step_with(hero, controller, world, input, NULL);
}
