// Settings as the step reads them: lengths a tick, and counts of ticks.
#ifndef POGO_PHYSICS_CONTROLLER_CONTROLLER_H
#define POGO_PHYSICS_CONTROLLER_CONTROLLER_H

#include "physics/fixed.h"

#include <pogo/controller.h>

typedef struct pogo__grip {
    pogo_fixed acceleration;
    pogo_fixed deceleration;
} pogo__grip;

struct pogo_controller {
    pogo_controller_settings settings;

    pogo_fixed width;
    pogo_fixed height;
    pogo_fixed crouch_height;

    pogo_fixed run_speed;
    pogo_fixed crawl_speed;
    pogo__grip ground;
    pogo__grip air;
    pogo_fixed step_height;

    pogo_fixed jump_speed;
    pogo_fixed gravity;
    pogo_fixed release_gravity;
    pogo_fixed apex_gravity;
    pogo_fixed apex_speed; // slower than this, up or down, is near the top
    pogo_fixed fall_gravity;
    pogo_fixed max_fall_speed;
    pogo_fixed fast_fall_speed;

    pogo_fixed corner_correction;
    pogo_fixed one_way_lift;
    pogo_fixed climb_speed;
    pogo_fixed wall_slide_speed;
    pogo_fixed wall_jump_distance;
    pogo_fixed wall_jump_speed;
    pogo_fixed dash_speed;

    pogo_fixed swim_speed;
    pogo_fixed sink_speed;
    pogo_fixed stroke_speed;
    pogo_fixed leap_height;

    uint8_t coyote_ticks;
    uint8_t buffer_ticks;
    uint8_t kept_ticks;
    uint8_t platform_ticks;
    uint8_t wall_jump_ticks;
    uint8_t dash_ticks;
    uint8_t cooldown_ticks;
    uint8_t vault_ticks;
    bool is_plain; // it has no hatches, crouch or ledge grab
};

// Makes a controller in place, as pogo_controller_create does; `settings` may be its own. It is
// plain data with its padding zeroed, so it can be kept in a state if it is copied with memcpy.
// Changes nothing on failure.
bool pogo__controller_init(pogo_controller *controller, const pogo_controller_settings *settings,
                           pogo_error *error);

// Copies settings, or the defaults if they are NULL, field by field. Fails on one out of range.
bool pogo__settings_copy(pogo_controller_settings *copy, const pogo_controller_settings *settings,
                         pogo_error *error);

// Seconds as the nearest count of ticks, for a time of up to four seconds.
uint8_t pogo__controller_ticks(float seconds);

// The upward speed that plain gravity stops after `height`.
pogo_fixed pogo__controller_speed_to_rise(const pogo_controller *controller, pogo_fixed height);

// The next velocity of a held jump that is rising. The tick in which it nears the top is shared
// between the two gravities, so that the jump's height grows smoothly with its speed.
static inline pogo_fixed controller_rise(const pogo_controller *controller, pogo_fixed velocity) {
    const pogo_fixed to_apex = -controller->apex_speed - velocity;
    if (to_apex <= 0) {
        return velocity + controller->apex_gravity;
    }
    if (to_apex >= controller->gravity) {
        return velocity + controller->gravity;
    }
    const int64_t rest = controller->gravity - to_apex;
    return velocity + to_apex + (pogo_fixed)(rest * controller->apex_gravity / controller->gravity);
}

#endif
