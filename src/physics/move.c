// A body's move in the general case: be carried and pushed, get clear, then travel.
#include "physics/move.h"

enum {
    SQUEEZE_SLIP = POGO_FIXED_ONE / 4,
};

typedef struct journey {
    pogo_body *body;
    pogo__space space;
    pogo_fixed x; // still to go
    pogo_fixed y;
    bool follows_ground;
} journey;

static void stop_upright(journey *trip) {
    trip->body->velocity_y = 0;
    trip->y = 0;
}

// Whatever lifts a rising body does that much of its rising for it. If it does all, the body lands.
static pogo_fixed rise_after_lift(journey *trip, pogo_fixed rise, pogo_fixed lift) {
    if (lift >= 0 || trip->body->velocity_y >= 0) {
        return rise;
    }
    if (lift > rise) {
        return rise - lift;
    }
    stop_upright(trip);
    return 0;
}

static void descend(journey *trip, pogo_fixed across, pogo_fixed down) {
    pogo_body *body = trip->body;
    const bool follows = trip->follows_ground && (body->contacts & POGO_CONTACT_GROUND);
    const pogo__sweep sweep =
        pogo__sweep_box(&trip->space, body->box, AXIS_Y, ground_reach(across, down, follows));
    body->box = pogo_box_move(body->box, 0, sweep.blocked ? sweep.distance : down);
    if (sweep.blocked) {
        body->contacts |= POGO_CONTACT_GROUND;
        stop_upright(trip);
    } else {
        body->contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
    }
}

static void stride(journey *trip, pogo_fixed x, pogo_fixed y) {
    pogo_body *body = trip->body;
    trip->x -= x;
    trip->y -= y;
    const pogo_fixed top = body->box.top;
    if (x != 0 && pogo__slide(&trip->space, &body->box, x)) {
        body->contacts |= x > 0 ? POGO_CONTACT_RIGHT : POGO_CONTACT_LEFT;
        body->velocity_x = 0;
        trip->x = 0;
    }
    y = rise_after_lift(trip, y, body->box.top - top);
    if (body->velocity_y >= 0) {
        descend(trip, x, y);
        return;
    }
    body->contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
    if (pogo__advance(&trip->space, &body->box, AXIS_Y, y)) {
        body->contacts |= POGO_CONTACT_CEILING;
        stop_upright(trip);
    }
}

// What is left of a move once a push the same way has done part of it.
static pogo_fixed move_after_push(pogo_fixed move, pogo_fixed push) {
    return fixed_sign(move) == fixed_sign(push) ? fixed_toward(move, 0, fixed_abs(push)) : move;
}

static void travel(journey *trip, pogo__push push) {
    const pogo_body *body = trip->body;
    trip->x = move_after_push(body->velocity_x, push.x);
    trip->y = body->velocity_y < 0 ? rise_after_lift(trip, body->velocity_y, push.y)
                                   : move_after_push(body->velocity_y, push.y);
    const pogo_fixed longest = fixed_max(fixed_abs(trip->x), fixed_abs(trip->y));
    for (int32_t strides = (longest - 1) / MAX_STRIDE + 1; strides > 1; strides--) {
        stride(trip, trip->x / strides, trip->y / strides);
    }
    stride(trip, trip->x, trip->y);
}

// A squeezed body slips only round a corner, never so far as to come out beyond what holds it.
// One that was put inside a wall may go further.
static bool get_clear(pogo_body *body, const pogo_world *world, pogo__push push) {
    if (push.overrun) {
        return false;
    }
    if (!pogo_world_touch(world, body->box, POGO_SHAPE_SOLID)) {
        return true;
    }
    const pogo_fixed width = body->box.right - body->box.left;
    const pogo_fixed height = body->box.bottom - body->box.top;
    const bool squeezed = push.contacts || (body->contacts & POGO_CONTACT_CRUSHED);
    const pogo_fixed limit = squeezed ? fixed_min(SQUEEZE_SLIP, fixed_min(width, height) / 2)
                                      : POGO_FIXED_ONE + fixed_max(width, height);
    if (!pogo__free_box(world, &body->box, limit)) {
        return false;
    }
    body->contacts |= POGO_CONTACT_FREED;
    return true;
}

// Brings a body within the limits that keep the arithmetic from overflowing. One that falls for
// ever stays at the edge of the world.
static void keep_within_limits(pogo_body *body) {
    const pogo_box box = body->box;
    const int64_t width = (int64_t)box.right - box.left;
    const int64_t height = (int64_t)box.bottom - box.top;
    const pogo_box size = {0, 0, width < MAX_SIZE ? (pogo_fixed)width : MAX_SIZE,
                           height < MAX_SIZE ? (pogo_fixed)height : MAX_SIZE};
    body->box = pogo_box_move(size, fixed_clamp(box.left, -WORLD_EDGE, WORLD_EDGE - size.right),
                              fixed_clamp(box.top, -WORLD_EDGE, WORLD_EDGE - size.bottom));
    body->velocity_x = fixed_clamp(body->velocity_x, -MAX_SPEED, MAX_SPEED);
    body->velocity_y = fixed_clamp(body->velocity_y, -MAX_SPEED, MAX_SPEED);
}

void pogo__move_anywhere(pogo_body *body, const pogo_world *world, uint32_t flags) {
    if (box_is_empty(body->box)) {
        return;
    }
    keep_within_limits(body);
    journey trip = {body, space_of(world, flags), .follows_ground = !(flags & POGO_MOVE_FLY)};
    const pogo_box start = body->box;
    trip.space.start = &start;
    pogo__push push = {0};
    if (world->solid_count > 0) {
        push = pogo__ride_solids(body, &trip.space);
        keep_within_limits(body);
    }
    body->contacts &= POGO_CONTACT_GROUND | POGO_CONTACT_CRUSHED;
    if (!get_clear(body, world, push)) {
        *body = (pogo_body){.box = body->box, .contacts = push.contacts | POGO_CONTACT_CRUSHED};
        return;
    }
    body->contacts = (body->contacts & ~(uint32_t)POGO_CONTACT_CRUSHED) | push.contacts;
    travel(&trip, push);
}
