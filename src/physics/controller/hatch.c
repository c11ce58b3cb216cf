// Hatches: climbing through a thin floor that a ladder comes up to. Inside one the hero overlaps
// the grid, so it only goes up or down, to the nearest place where it is clear.
#include "physics/controller/ladder.h"

enum {
    THICKEST = POGO_FIXED_ONE,
};

static pogo_world grid_alone(const pogo__step *step) {
    return (pogo_world){.grid = step->space.world->grid};
}

// How far `box` must go up or down to be clear of the grid. NO_ESCAPE if no hatch is that thick.
static pogo_fixed way_out(const pogo__step *step, pogo_box box, int32_t direction) {
    const pogo_world grid = grid_alone(step);
    return pogo__escape(&grid, box, AXIS_Y, direction * (box.bottom - box.top + THICKEST - 1));
}

// Whether `box` touches a hatch on the side that the hero is aiming at.
static bool is_at_hatch(const pogo__step *step, pogo_box box) {
    const pogo_world grid = grid_alone(step);
    const pogo_box inside = pogo_box_move(box, 0, step->aim_y);
    const pogo_fixed distance = way_out(step, inside, step->aim_y);
    if (distance == 0 || distance == NO_ESCAPE) {
        return false;
    }
    const pogo_box beyond = pogo_box_move(inside, 0, step->aim_y * distance);
    const pogo_box below = step->aim_y > 0 ? beyond : box;
    // The level's own roof is no floor.
    return fixed_cell(beyond.bottom - 1) >= pogo_grid_bounds(grid.grid).y &&
           pogo__find_ladder(&grid, below, below.top, below.top + 1).shared > 0;
}

static bool wants_hatch(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    const pogo_controller *controller = step->controller;
    const bool is_placed =
        hero_is_grounded(hero) || (step->aim_y < 0 && hero->pose == POGO_POSE_CLIMB);
    return controller->settings.hatches && controller->settings.ladders &&
           controller->climb_speed > 0 && step->aim_y != 0 && is_placed && !step->carrier &&
           hero->locked_ticks == 0 && hero->dash_ticks == 0 && step->space.world->grid &&
           !step_has_own_move(step) && !pogo_input_pressed(step->input, POGO_ACTION_JUMP) &&
           !pogo_world_touch(step->space.world, hero->body.box, POGO_SHAPE_SOLID);
}

// Goes on through the hatch. Moving solids, such as a crate on top, stop it.
static void pass_through(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo_body *body = &hero->body;
    const pogo_world *world = step->space.world;
    const pogo_world solids = {NULL, world->solids, world->solid_count};
    const pogo__space space = space_of(&solids, POGO_MOVE_DROP);
    const pogo_box from = body->box;
    if (step->aim_y != 0) {
        const pogo_fixed rest = way_out(step, pogo_box_move(from, 0, step->aim_y), step->aim_y);
        const pogo_fixed distance = fixed_min(rest, step->controller->climb_speed - 1) + 1;
        pogo__advance(&space, &body->box, AXIS_Y, step->aim_y * distance);
    }
    *body = (pogo_body){.box = body->box, .velocity_y = body->box.top - from.top};
    const bool is_inside = pogo_world_touch(world, body->box, POGO_SHAPE_SOLID);
    hero_set(hero, HERO_IN_HATCH, is_inside);
    if (!is_inside && !ladder_is_behind(world, body->box)) {
        body->velocity_y = 0;
        hero->pose = pogo__hero_settle(step, 0) ? POGO_POSE_IDLE : POGO_POSE_FALL;
    }
}

// Lines up with the ladder of a hatch that the hero is at, and then goes in.
static bool enter_hatch(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_box box = hero->body.box;
    const pogo_world grid = grid_alone(step);
    const pogo__ladder ladder =
        step->aim_y > 0 ? pogo__find_ladder(&grid, box, box.bottom, box.bottom + THICKEST + 1)
                        : pogo__find_ladder(&grid, box, box.top, box.top + 1);
    if (ladder.shared == 0) {
        return false;
    }
    const pogo_fixed offset =
        pogo__sweep_box(&step->space, box, AXIS_X, pogo__distance_to_line_up(box, ladder.box))
            .distance;
    if (!is_at_hatch(step, pogo_box_move(box, offset, 0))) {
        return false;
    }
    if (offset != 0) {
        const pogo_fixed speed = step->controller->climb_speed;
        hero->body = (pogo_body){.box = pogo_box_move(box, fixed_clamp(offset, -speed, speed), 0)};
        pogo__hero_settle(step, 0);
        return true;
    }
    step->report.events |= hero->pose == POGO_POSE_CLIMB ? 0 : POGO_HERO_GRABBED;
    pogo__hero_take_hold(hero, POGO_POSE_CLIMB);
    hero->buffer_ticks = 0;
    pass_through(step);
    return true;
}

// A solid that runs into the hero, or a game that moves it, ends the passage.
static bool is_still_in_hatch(const pogo__step *step) {
    const pogo_world *world = step->space.world;
    const pogo_world solids = {NULL, world->solids, world->solid_count};
    const pogo_box box = step->hero->body.box;
    const pogo_fixed up = way_out(step, box, -1);
    return up != 0 && up != NO_ESCAPE && way_out(step, box, 1) != NO_ESCAPE &&
           !pogo_world_touch(&solids, box, POGO_SHAPE_SOLID);
}

bool pogo__hero_use_hatch(pogo__step *step) {
    if (!hero_has(step->hero, HERO_IN_HATCH)) {
        return wants_hatch(step) && enter_hatch(step);
    }
    if (!is_still_in_hatch(step)) {
        pogo__hero_interrupt(step->hero);
        return false;
    }
    pass_through(step);
    return true;
}
