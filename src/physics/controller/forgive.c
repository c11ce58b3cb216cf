// The rules that turn a near miss into what the player meant, after the move.
#include "physics/controller/step.h"

// How far the hero must shift sideways, in the direction of `limit`, to go on `rest` along
// `axis`. NO_ESCAPE if that is too far, or if the way there is blocked.
static pogo_fixed shift_needed(const pogo__step *step, pogo__axis axis, pogo_fixed rest,
                               pogo_fixed limit) {
    if (limit == 0) {
        return NO_ESCAPE;
    }
    const pogo_box box = step->hero->body.box;
    const pogo__axis aside = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const pogo_box ahead = box_shift(box, axis, fixed_sign(rest));
    const pogo_fixed shift = pogo__escape(step->space.world, ahead, aside, limit);
    if (shift == NO_ESCAPE || shift == 0 ||
        pogo__sweep_box(&step->space, box, aside, shift * fixed_sign(limit)).blocked ||
        pogo__sweep_box(&step->space, box, axis, fixed_sign(rest)).on_ramp) {
        return NO_ESCAPE;
    }
    return shift;
}

// Slips round the corner that stopped the hero on `axis`, by the shorter of up to `back` (left or
// up) and `forth`, and finishes the move. Returns whether it got on.
static bool slip_past(pogo__step *step, pogo__axis axis, pogo_fixed back, pogo_fixed forth) {
    pogo_body *body = &step->hero->body;
    const pogo_body *before = &step->before;
    const pogo_fixed velocity = axis == AXIS_X ? before->velocity_x : before->velocity_y;
    const pogo_fixed gone =
        axis == AXIS_X ? body->box.left - before->box.left : body->box.top - before->box.top;
    const int32_t direction = fixed_sign(velocity);
    const pogo_fixed rest =
        direction * fixed_clamp(direction * (velocity - gone), 1, fixed_abs(velocity));
    const pogo_fixed going_back = shift_needed(step, axis, rest, -back);
    const pogo_fixed going_forth = shift_needed(step, axis, rest, forth);
    if (going_back == NO_ESCAPE && going_forth == NO_ESCAPE) {
        return false;
    }
    const pogo_fixed shift = going_back <= going_forth ? -going_back : going_forth;
    body->box = box_shift(body->box, axis == AXIS_X ? AXIS_Y : AXIS_X, shift);
    const bool blocked = pogo__advance(&step->space, &body->box, axis, rest);
    body->contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
    if (before->velocity_y >= 0 && pogo__sweep_box(&step->space, body->box, AXIS_Y, 1).blocked) {
        body->contacts |= POGO_CONTACT_GROUND;
    }
    return !blocked;
}

// Never against the way that the hero is going.
static void slip_round_ceiling(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    const pogo_fixed limit = step->controller->corner_correction;
    const pogo_fixed across = step->before.velocity_x;
    if (slip_past(step, AXIS_Y, across <= 0 ? limit : 0, across >= 0 ? limit : 0)) {
        body->velocity_y = step->before.velocity_y;
        body->contacts &= ~(uint32_t)POGO_CONTACT_CEILING;
    }
}

// A walk goes over a low lip, and a level dash round either corner of a wall.
static bool slip_round_wall(pogo__step *step, uint32_t wall) {
    pogo_hero *hero = step->hero;
    const bool dashing = hero->dash_ticks > 0 && hero->dash_y == 0;
    const pogo_fixed corner = dashing ? step->controller->corner_correction : 0;
    const pogo_fixed lip = hero_is_grounded(hero) ? step->controller->step_height : 0;
    const pogo_fixed up = fixed_max(corner, lip);
    if (up == 0 || !slip_past(step, AXIS_X, up, corner)) {
        return false;
    }
    hero->body.velocity_x = step->before.velocity_x;
    hero->body.contacts &= ~wall;
    return true;
}

static void meet_wall(pogo__step *step, uint32_t wall) {
    pogo_hero *hero = step->hero;
    const bool is_new = !(step->before.contacts & wall);
    if (!slip_round_wall(step, wall) && is_new && hero->dash_ticks == 0 &&
        step->controller->kept_ticks > 0 && step->before.velocity_x != step->carried_x) {
        hero->kept_speed = step->before.velocity_x - step->carried_x;
        hero->kept_ticks = step->controller->kept_ticks;
    }
}

// How far a box must rise to stand on a one-way platform just above its feet; 0 if there is none.
static pogo_fixed lift_needed(const pogo__step *step, pogo_box box, pogo_fixed limit) {
    const pogo__space one_ways = {.world = step->space.world, .floors = POGO_SHAPE_ONE_WAY};
    return limit -
           pogo__sweep_box(&one_ways, pogo_box_move(box, 0, -limit), AXIS_Y, limit).distance;
}

// At the top of a jump, or on coming at a platform from the side; never on the way down through it.
static void lift_on_to_one_way(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    const pogo_fixed across = body->box.left - step->before.box.left;
    pogo_fixed limit = step->controller->one_way_lift;
    if (limit == 0 || (!step->was_rising && across == 0)) {
        return;
    }
    // The miss is measured from the very top, which this tick has just passed.
    limit += step->was_rising
                 ? fixed_clamp(body->box.top - step->before.box.top, 0, body->velocity_y)
                 : 0;
    const pogo_fixed lift = lift_needed(step, body->box, limit);
    if (lift == 0 ||
        (!step->was_rising && lift_needed(step, pogo_box_move(body->box, -across, 0), limit) > 0) ||
        pogo__sweep_box(&step->space, body->box, AXIS_Y, -lift).blocked) {
        return;
    }
    body->box = pogo_box_move(body->box, 0, -lift);
    body->velocity_y = 0;
    body->contacts |= POGO_CONTACT_GROUND;
}

void pogo__hero_forgive(pogo__step *step) {
    const pogo_body *body = &step->hero->body;
    const pogo_body *before = &step->before;
    if (before->velocity_y < 0 && (body->contacts & POGO_CONTACT_CEILING)) {
        slip_round_ceiling(step);
    }
    const uint32_t wall = wall_contact(before->velocity_x);
    if (before->velocity_x != 0 && (body->contacts & wall)) {
        meet_wall(step, wall);
    }
    if (!hero_is_grounded(step->hero) && body->velocity_y >= 0 &&
        !(step->move_flags & POGO_MOVE_DROP)) {
        lift_on_to_one_way(step);
    }
}
