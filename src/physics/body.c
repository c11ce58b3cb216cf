// The public face of a body.
#include "physics/move.h"

#include <pogo/sim.h>

_Static_assert(sizeof(pogo_body) == 7 * sizeof(int32_t), "a body has no padding");
_Static_assert(sizeof(pogo_solid) == 7 * sizeof(int32_t), "a solid has no padding");

pogo_body pogo_body_make(pogo_vec2 feet, pogo_vec2 size) {
    const pogo_fixed width = fixed_clamp(pogo_fixed_from_tiles(size.x), 0, MAX_SIZE);
    const pogo_fixed height = fixed_clamp(pogo_fixed_from_tiles(size.y), 0, MAX_SIZE);
    const pogo_fixed left = pogo_fixed_from_tiles(feet.x) - width / 2;
    const pogo_fixed bottom = pogo_fixed_from_tiles(feet.y);
    return (pogo_body){.box = {left, bottom - height, left + width, bottom}};
}

pogo_vec2 pogo_body_feet(const pogo_body *body) {
    return pogo_vec2_make(pogo_fixed_to_tiles(box_middle_x(body->box)),
                          pogo_fixed_to_tiles(body->box.bottom));
}

pogo_vec2 pogo_body_velocity(const pogo_body *body) {
    return pogo_vec2_make(pogo__fixed_to_speed(body->velocity_x),
                          pogo__fixed_to_speed(body->velocity_y));
}

void pogo_body_set_velocity(pogo_body *body, pogo_vec2 velocity) {
    body->velocity_x = pogo__fixed_from_speed(velocity.x);
    body->velocity_y = pogo__fixed_from_speed(velocity.y);
}

static pogo_fixed accelerate(pogo_fixed velocity, float acceleration) {
    const pogo_fixed change = pogo__fixed_from_speed((double)acceleration / POGO_TICK_RATE);
    return fixed_clamp(velocity, -MAX_SPEED - change, MAX_SPEED - change) + change;
}

void pogo_body_accelerate(pogo_body *body, pogo_vec2 acceleration) {
    body->velocity_x = accelerate(body->velocity_x, acceleration.x);
    body->velocity_y = accelerate(body->velocity_y, acceleration.y);
}

void pogo_body_move(pogo_body *body, const pogo_world *world, uint32_t flags) {
    if (!pogo__move_among_whole_tiles(body, world, flags)) {
        pogo__move_anywhere(body, world, flags);
    }
}

bool pogo_body_contact(const pogo_body *body, const pogo_world *world, pogo_side side,
                       pogo_hit *hit) {
    if (box_is_empty(body->box)) {
        return false;
    }
    const pogo__axis axis = side & (POGO_SIDE_LEFT | POGO_SIDE_RIGHT) ? AXIS_X : AXIS_Y;
    const int32_t direction = side & (POGO_SIDE_LEFT | POGO_SIDE_TOP) ? -1 : 1;
    const pogo__space space = space_of(world, 0);
    const pogo__sweep sweep = pogo__sweep_box(&space, body->box, axis, direction);
    // A slope that it could walk along is not a wall.
    if (!sweep.blocked || (axis == AXIS_X && sweep.on_ramp && piece_is_walkable(&sweep.piece))) {
        return false;
    }
    if (hit) {
        const float back = (float)-direction;
        const pogo_vec2 flat = axis == AXIS_X ? pogo_vec2_make(back, 0) : pogo_vec2_make(0, back);
        *hit = (pogo_hit){
            .collider = pogo__piece_describe(&sweep.piece),
            .point = pogo__piece_touch_point(&sweep.piece, body->box, sweep.on_ramp),
            .normal = sweep.on_ramp ? pogo__piece_ramp_normal(&sweep.piece) : flat,
        };
    }
    return true;
}
