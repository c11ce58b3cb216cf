// A jump's arc and reach, measured by stepping a hero through empty space.
#include "physics/controller/step.h"

#include <pogo/sim.h>

enum {
    MAX_TICKS = 60 * POGO_TICK_RATE,
};

typedef struct flight {
    const pogo_controller *controller;
    pogo_hero hero;
    float hold;
    int32_t tick;
} flight;

static flight begin_flight(const pogo_controller *controller, const pogo_arc_options *options) {
    flight jump = {controller, pogo_hero_make(controller, pogo_vec2_make(0, 0)), options->hold, 0};
    jump.hero.jump_phase = JUMP_NONE;
    jump.hero.body.contacts = POGO_CONTACT_GROUND;
    jump.hero.body.velocity_x = options->standing ? 0 : controller->run_speed;
    return jump;
}

// Takes one step. Returns false once the hero is falling below `depth`.
static bool fly(flight *jump, pogo_fixed depth) {
    const uint32_t button = POGO_ACTION_BIT(POGO_ACTION_JUMP);
    const bool held = jump->hold <= 0 || (float)jump->tick < jump->hold * POGO_TICK_RATE;
    const pogo_input input = {
        .held = held ? button : 0,
        .pressed = jump->tick == 0 ? button : 0,
        .axes = {[POGO_AXIS_X] = POGO_AXIS_FULL},
    };
    pogo_hero_step(&jump->hero, jump->controller, &(pogo_world){0}, &input);
    const pogo_body *body = &jump->hero.body;
    return ++jump->tick < MAX_TICKS && (body->velocity_y < 0 || body->box.bottom <= depth);
}

size_t pogo_controller_arc(const pogo_controller *controller, const pogo_arc_options *options,
                           pogo_vec2 *points, size_t capacity) {
    const pogo_arc_options chosen = options ? *options : (pogo_arc_options){0};
    const pogo_fixed depth = pogo_fixed_from_tiles(chosen.depth);
    flight jump = begin_flight(controller, &chosen);
    bool flying = true;
    for (size_t count = 1;; count++) {
        if (count <= capacity) {
            points[count - 1] = pogo_body_feet(&jump.hero.body);
        }
        if (!flying) {
            return count;
        }
        flying = fly(&jump, depth);
    }
}

float pogo_controller_reach(const pogo_controller *controller, float rise) {
    const pogo_fixed depth = -pogo_fixed_from_tiles(rise);
    flight jump = begin_flight(controller, &(pogo_arc_options){0});
    bool high_enough = depth >= 0;
    while (fly(&jump, depth)) {
        high_enough |= jump.hero.body.box.bottom <= depth;
    }
    return high_enough ? pogo_body_feet(&jump.hero.body).x : -1;
}
