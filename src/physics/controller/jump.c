// Which jump a press makes: from the ground, just after it, off a wall or in the air; or a drop
// or a stroke.
#include "physics/controller/step.h"

bool pogo__hero_near_wall(const pogo__step *step, int32_t direction, pogo_fixed distance) {
    const pogo__sweep sweep =
        pogo__sweep_box(&step->space, step->hero->body.box, AXIS_X, direction * (distance + 1));
    // The grid's own walls and a room's cannot be seen and have no top, so they give no grip.
    return sweep.blocked && sweep.piece.source != POGO_SOURCE_WALL &&
           !(sweep.piece.flags & PIECE_UNSEEN) &&
           !(sweep.on_ramp && piece_is_walkable(&sweep.piece));
}

void pogo__hero_take_off(pogo__step *step, uint32_t events) {
    pogo_hero *hero = step->hero;
    if (hero->dash_ticks > 0) {
        pogo__hero_stop_dash(step);
    }
    hero->body.velocity_y = -step->controller->jump_speed;
    hero->body.contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
    hero->jump_phase = JUMP_HELD;
    hero->pose = POGO_POSE_RISE;
    hero->coyote_ticks = 0;
    step->move_flags = 0;
    step->carried_x = 0;
    step->carried_y = 0;
    step->report.events |= events;
}

static void jump_from_ground(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero_is_grounded(hero)) {
        hero_refill(hero);
    }
    pogo__hero_take_off(step, POGO_HERO_JUMPED);
    hero->drift = hero->platform_x;
    hero->body.velocity_x += hero->platform_x;
    hero->body.velocity_y += hero->platform_y;
    hero->platform_x = 0;
    hero->platform_y = 0;
    hero->platform_ticks = 0;
}

// Down with jump lets go of a ladder, or of ground that is all one-way.
static bool try_drop(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool climbing = hero->pose == POGO_POSE_CLIMB;
    if (step->aim_y <= 0 || hero->dash_ticks > 0 || !(climbing || hero_is_grounded(hero))) {
        return false;
    }
    const pogo__space solid = space_of(step->space.world, POGO_MOVE_DROP);
    if (pogo__find_carrier(&hero->body, &solid) ||
        pogo__sweep_box(&solid, hero->body.box, AXIS_Y, 1).blocked) {
        return false;
    }
    // It must fall faster than a platform or a slope goes down, or it would land there again.
    const pogo_fixed platform = step->carrier ? fixed_max(step->carrier->moved_y, 0) : 0;
    const pogo__sweep floor = pogo__sweep_box(&step->space, hero->body.box, AXIS_Y, 1);
    const pogo_fixed slope = walkable_rise(fixed_abs(hero->body.velocity_x));
    hero->body.velocity_y =
        fixed_max(hero->body.velocity_y, 1) + platform + (floor.on_ramp ? slope : 0);
    step->drop_depth = hero->body.box.bottom + platform + slope + 1;
    hero->body.contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
    hero->pose = POGO_POSE_FALL;
    step->move_flags = POGO_MOVE_DROP;
    step->report.events |= POGO_HERO_DROPPED;
    return true;
}

// The side with a wall in reach: -1, 1 or 0. A wall that is touched beats one that is only near.
static int32_t wall_in_reach(const pogo__step *step) {
    const int32_t ahead = step->hero->facing < 0 ? -1 : 1;
    const pogo_fixed distances[] = {0, step->controller->wall_jump_distance};
    for (size_t i = 0; i < 2; i++) {
        if (pogo__hero_near_wall(step, ahead, distances[i])) {
            return ahead;
        }
        if (pogo__hero_near_wall(step, -ahead, distances[i])) {
            return -ahead;
        }
    }
    return 0;
}

static bool try_wall_jump(pogo__step *step) {
    const int32_t wall = step->controller->settings.wall_jump ? wall_in_reach(step) : 0;
    if (wall == 0) {
        return false;
    }
    pogo_hero *hero = step->hero;
    pogo__hero_take_off(step, POGO_HERO_JUMPED | POGO_HERO_WALL_JUMPED);
    hero->body.velocity_x = -wall * step->controller->wall_jump_speed;
    hero->facing = (int8_t)-wall;
    hero->locked_ticks = step->controller->wall_jump_ticks;
    hero->drift = 0;
    hero_forget_kept_speed(hero);
    return true;
}

// An air jump waits for a dash to end, and never slows a hero that is already rising faster.
static bool try_air_jump(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero->air_jumps_used >= step->controller->settings.air_jumps || hero->dash_ticks > 0 ||
        hero->body.velocity_y < -step->controller->jump_speed) {
        return false;
    }
    hero->air_jumps_used++;
    pogo__hero_take_off(step, POGO_HERO_JUMPED | POGO_HERO_AIR_JUMPED);
    return true;
}

static bool jump(pogo__step *step) {
    const pogo_hero *hero = step->hero;
    if (try_drop(step)) {
        return true;
    }
    if (step->swims) {
        pogo__hero_stroke(step);
        return true;
    }
    if (hero_is_grounded(hero) || hero->coyote_ticks > 0 || hero_is_holding(hero)) {
        jump_from_ground(step);
        return true;
    }
    return try_wall_jump(step) || try_air_jump(step);
}

void pogo__hero_try_jump(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool pressed = pogo_input_pressed(step->input, POGO_ACTION_JUMP);
    if ((pressed || hero->buffer_ticks > 0) && jump(step)) {
        hero->buffer_ticks = 0;
    } else if (pressed) {
        hero->buffer_ticks = step->controller->buffer_ticks;
    } else {
        count_down(&hero->buffer_ticks);
    }
    count_down(&hero->coyote_ticks);
}
