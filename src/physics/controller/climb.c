// Ladders: taking hold, climbing, and getting off at either end or the side.
#include "physics/controller/step.h"
#include "physics/visit.h"

typedef struct ladder_search {
    pogo_box grip;
    pogo_box ladder;
    pogo_fixed shared; // width; 0 until one is found
} ladder_search;

static void consider_ladder(void *user, const pogo__piece *piece) {
    ladder_search *search = user;
    const pogo_fixed shared = box_shared_width(piece->box, search->grip);
    if (shared > search->shared) {
        search->shared = shared;
        search->ladder = piece->box;
    }
}

// Looks for a ladder behind the middle half of the hero's width, from `top` down to `bottom`.
static ladder_search find_ladder(const pogo__step *step, pogo_fixed top, pogo_fixed bottom) {
    const pogo_box box = step->hero->body.box;
    const pogo_fixed margin = (box.right - box.left) / 4;
    ladder_search search = {.grip = {box.left + margin, top, box.right - margin, bottom}};
    visit_world(step->space.world, (pogo__visit){search.grip, POGO_SHAPE_LADDER, NULL, &search},
                consider_ladder);
    return search;
}

static bool ladder_goes_down(const pogo__step *step) {
    const pogo_fixed feet = step->hero->body.box.bottom;
    return find_ladder(step, feet, feet + 1).shared > 0;
}

// Down takes hold only from on top, so that a hero who lets go can fall. Up does not while it is
// rising faster than it climbs, so that it can jump from a ladder with up held.
static bool wants_ladder(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    if (step->aim_y == 0 || !step->controller->settings.ladders || hero->locked_ticks > 0) {
        return false;
    }
    if (step->aim_y < 0) {
        return hero->body.velocity_y >= -step->controller->climb_speed;
    }
    return hero_is_grounded(hero) && ladder_goes_down(step);
}

// How far the hero is from the middle of a narrow ladder, or from being all on a wide one.
static pogo_fixed distance_to_line_up(pogo_box box, pogo_box ladder) {
    if (ladder.right - ladder.left <= fixed_max(box.right - box.left, POGO_FIXED_ONE)) {
        return box_middle_x(ladder) - box_middle_x(box);
    }
    return fixed_clamp(0, ladder.left - box.left, ladder.right - box.right);
}

static void take_hold(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo__hero_interrupt(hero);
    hero_refill(hero);
    hero->pose = POGO_POSE_CLIMB;
    step->taking_hold = true;
}

bool pogo__hero_climb(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool climbing = hero->pose == POGO_POSE_CLIMB;
    if (!climbing && !wants_ladder(step)) {
        return false;
    }
    const pogo_box box = hero->body.box;
    const ladder_search found = find_ladder(step, box.top, box.bottom + (step->aim_y > 0));
    if (found.shared == 0) {
        hero->pose = climbing ? POGO_POSE_FALL : hero->pose;
        return false;
    }
    if (!climbing) {
        take_hold(step);
    }
    const pogo_fixed speed = step->controller->climb_speed;
    hero->body.velocity_y = step->aim_y * speed;
    if (step->aim_x != 0) {
        // Slowly while also climbing, so that running at a ladder with up held catches it.
        hero->body.velocity_x = step->aim_x * (step->aim_y != 0 ? speed / 4 : speed);
    } else {
        const pogo_fixed offset = step->aim_y != 0 ? distance_to_line_up(box, found.ladder) : 0;
        hero->body.velocity_x = fixed_clamp(offset, -speed, speed);
    }
    step->move_flags = POGO_MOVE_FLY | (ladder_goes_down(step) ? POGO_MOVE_DROP : 0);
    return true;
}

void pogo__hero_finish_climb(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo_body *body = &hero->body;
    if (hero_is_grounded(hero)) {
        return;
    }
    if (find_ladder(step, body->box.top, body->box.bottom).shared > 0) {
        step->report.events |= step->taking_hold ? POGO_HERO_GRABBED : 0;
        return;
    }
    // Off the top it stands on the last rung, without a hop.
    const pogo_fixed climbed = fixed_max(step->before.box.bottom - body->box.bottom, 0);
    const pogo__sweep floor = pogo__sweep_box(&step->space, body->box, AXIS_Y, climbed + 1);
    body->velocity_y = fixed_max(body->velocity_y, 0);
    if (floor.blocked) {
        body->box = pogo_box_move(body->box, 0, floor.distance);
        body->velocity_y = 0;
        body->contacts |= POGO_CONTACT_GROUND;
    } else {
        hero->pose = POGO_POSE_FALL;
        hero->coyote_ticks = step->controller->coyote_ticks;
    }
}
