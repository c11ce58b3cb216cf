// What moving solids do to a body: carry it, and push it.
#include "physics/move.h"

static bool is_underfoot(const pogo_solid *solid, pogo_box box, uint32_t floors) {
    const pogo_box before = solid_box_before(solid);
    return before.top == box.bottom && box_shared_width(before, box) > 0 &&
           (public_flags(solid->flags) & floors) && !box_is_empty(before);
}

// Of two under one body, the one that rises more keeps it, then the one more of it is on.
static bool carries_better(const pogo_solid *solid, const pogo_solid *other, pogo_box box) {
    if (solid->moved_y != other->moved_y) {
        return solid->moved_y < other->moved_y;
    }
    return box_shared_width(solid_box_before(solid), box) >
           box_shared_width(solid_box_before(other), box);
}

// A body with a foot on still ground goes with a solid only if that lifts it, or is level and
// under its middle.
static bool ground_keeps(const pogo_solid *solid, pogo_box box, const pogo__space *space) {
    const pogo_box before = solid_box_before(solid);
    const pogo_fixed middle = box_middle_x(box);
    if (solid->moved_y < 0 ||
        (solid->moved_y == 0 && before.left <= middle && middle < before.right)) {
        return false;
    }
    const pogo_world still = {.grid = space->world->grid};
    return pogo__sweep_box(&(pogo__space){.world = &still, .floors = space->floors}, box, AXIS_Y, 1)
        .blocked;
}

const pogo_solid *pogo__find_carrier(const pogo_body *body, const pogo__space *space) {
    if (!(body->contacts & POGO_CONTACT_GROUND)) {
        return NULL;
    }
    const pogo_solid *carrier = NULL;
    for (size_t i = 0; i < space->world->solid_count; i++) {
        const pogo_solid *solid = &space->world->solids[i];
        if (is_underfoot(solid, body->box, space->floors) &&
            (!carrier || carries_better(solid, carrier, body->box))) {
            carrier = solid;
        }
    }
    return carrier && !ground_keeps(carrier, body->box, space) ? carrier : NULL;
}

static void carry(pogo_body *body, pogo__space space, const pogo_solid *carrier) {
    space.ignored = carrier;
    const pogo_fixed x = fixed_clamp(carrier->moved_x, -MAX_SPEED, MAX_SPEED);
    const pogo_fixed y = fixed_clamp(carrier->moved_y, -MAX_SPEED, MAX_SPEED);
    // Up, across, then down, so as not to catch on a neighbour that moves with the carrier.
    pogo__advance(&space, &body->box, AXIS_Y, fixed_min(y, 0));
    pogo__slide(&space, &body->box, x);
    pogo__advance(&space, &body->box, AXIS_Y, fixed_max(y, 0));
}

// How far a solid must push `box` across, if the body began the tick beside it, at `start`.
static pogo_fixed push_across(const pogo_solid *solid, pogo_box start, pogo_box box) {
    const pogo_box before = solid_box_before(solid);
    if (!(solid->flags & POGO_SHAPE_SOLID) || box_shared_height(before, start) <= 0 ||
        box_shared_height(solid->box, box) <= 0) {
        return 0;
    }
    if (solid->moved_x > 0 && start.left >= before.right) {
        return fixed_max(solid->box.right - box.left, 0);
    }
    if (solid->moved_x < 0 && start.right <= before.left) {
        return fixed_min(solid->box.left - box.right, 0);
    }
    return 0;
}

static pogo_fixed push_upright(const pogo_solid *solid, pogo_box start, pogo_box box) {
    const pogo_box before = solid_box_before(solid);
    if (box_shared_width(solid->box, box) <= 0) {
        return 0;
    }
    if (solid->moved_y < 0 && start.bottom <= before.top) {
        return fixed_min(solid->box.top - box.bottom, 0);
    }
    if (solid->moved_y > 0 && start.top >= before.bottom && (solid->flags & POGO_SHAPE_SOLID)) {
        return fixed_max(solid->box.bottom - box.top, 0);
    }
    return 0;
}

static void give_way(pogo_box *box, pogo__space space, const pogo_solid *solid, pogo__push *push) {
    const pogo_box start = *space.start;
    space.ignored = solid;
    bool pinned = false;
    const pogo_fixed x = fixed_clamp(push_across(solid, start, *box), -MAX_SPEED, MAX_SPEED);
    if (x != 0) {
        pinned = pogo__slide(&space, box, x);
        push->x += x;
        push->contacts |= x > 0 ? POGO_CONTACT_LEFT : POGO_CONTACT_RIGHT;
    }
    const pogo_fixed y = fixed_clamp(push_upright(solid, start, *box), -MAX_SPEED, MAX_SPEED);
    if (y != 0) {
        pinned |= pogo__advance(&space, box, AXIS_Y, y);
        push->y += y;
        push->contacts |= y > 0 ? POGO_CONTACT_CEILING : POGO_CONTACT_GROUND;
    }
    if (pinned && (solid->flags & POGO_SHAPE_SOLID) && !pogo_box_overlaps(solid->box, *box)) {
        push->overrun = true;
    }
}

pogo__push pogo__ride_solids(pogo_body *body, const pogo__space *space) {

    const pogo_solid *carrier = pogo__find_carrier(body, space);
    if (carrier) {
        carry(body, *space, carrier);
    }
    pogo__push push = {0};
    for (size_t i = 0; i < space->world->solid_count; i++) {
        const pogo_solid *solid = &space->world->solids[i];
        if (pogo_box_overlaps(box_union(solid->box, solid_box_before(solid)), body->box) &&
            (public_flags(solid->flags) & space->floors) && !box_is_empty(solid->box)) {
            give_way(&body->box, *space, solid, &push);
        }
    }
    return push;
}
