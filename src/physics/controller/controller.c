// Derives what the step needs from a designer's settings.
#include "physics/controller/controller.h"

#include "core/memory.h"

#include <pogo/sim.h>

#include <math.h>
#include <string.h>

enum {
    MAX_SECONDS = 4,
};

// The share of a jump's starting speed below which it is near the top.
static const double APEX_BAND = 0.12;

uint8_t pogo__controller_ticks(float seconds) {
    return (uint8_t)(pogo_clamp(seconds, 0, MAX_SECONDS) * POGO_TICK_RATE + 0.5f);
}

// Never zero, or the hero would hang in the air.
static pogo_fixed per_tick_squared(double acceleration) {
    return fixed_max(pogo__fixed_from_speed(acceleration / POGO_TICK_RATE), 1);
}

static pogo_fixed grip_rate(float acceleration) {
    return acceleration > 0 ? per_tick_squared(acceleration) : 2 * MAX_SPEED;
}

static pogo_fixed speed_cap(float speed) {
    return speed > 0 ? fixed_max(pogo__fixed_from_speed(speed), 1) : MAX_SPEED;
}

static bool jump_reaches(const pogo_controller *controller, pogo_fixed speed, pogo_fixed height) {
    for (pogo_fixed velocity = -speed; velocity < 0 && height > 0;) {
        height += velocity;
        velocity = controller_rise(controller, velocity);
    }
    return height <= 0;
}

// The equations are for smooth time. Searching the real ticks makes the height exact.
static pogo_fixed least_speed_to_reach(const pogo_controller *controller, pogo_fixed height) {
    pogo_fixed low = 1;
    pogo_fixed high = MAX_SPEED;
    while (low < high) {
        const pogo_fixed middle = low + (high - low) / 2;
        if (jump_reaches(controller, middle, height)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// Gravity g acts before each move, so a speed v rises v^2/2g - v/2, or up to g/8 more.
pogo_fixed pogo__controller_speed_to_rise(const pogo_controller *controller, pogo_fixed height) {
    const double gravity = controller->gravity;
    const double rise = fixed_max(height, 0);
    const double speed = gravity / 2 + sqrt(gravity * gravity / 4 + 2 * gravity * rise);
    return (pogo_fixed)fmin(ceil(speed), MAX_SPEED);
}

// With gravity g, times k below the share b of the starting speed v, a jump takes
// v/g (1 - b + b/k) to rise v^2/2g (1 - b^2 + b^2/k).
static void derive_jump(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    const double extra = 1 / (double)settings->apex_gravity - 1;
    const double time_factor = 1 + APEX_BAND * extra;
    const double height_factor = 1 + APEX_BAND * APEX_BAND * extra;
    const double speed =
        2.0 * settings->jump_height / settings->time_to_apex * time_factor / height_factor;
    const double gravity = speed * time_factor / settings->time_to_apex;

    controller->gravity = per_tick_squared(gravity);
    controller->release_gravity = per_tick_squared(gravity * settings->release_gravity);
    controller->apex_gravity = per_tick_squared(gravity * settings->apex_gravity);
    controller->fall_gravity = per_tick_squared(gravity * settings->fall_gravity);
    controller->apex_speed = extra > 0 ? pogo__fixed_from_speed(speed * APEX_BAND) : 0;
    controller->jump_speed =
        least_speed_to_reach(controller, pogo_fixed_from_tiles(settings->jump_height));
    controller->max_fall_speed = speed_cap(settings->max_fall_speed);
    controller->fast_fall_speed =
        fixed_max(pogo__fixed_from_speed(settings->fast_fall_speed), controller->max_fall_speed);
}

static void derive_running(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    controller->run_speed = pogo__fixed_from_speed(settings->run_speed);
    controller->ground = (pogo__grip){grip_rate(settings->ground_acceleration),
                                      grip_rate(settings->ground_deceleration)};
    controller->air =
        (pogo__grip){grip_rate(settings->air_acceleration), grip_rate(settings->air_deceleration)};
    controller->step_height = pogo_fixed_from_tiles(settings->step_height);
}

static void derive_forgiveness(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    controller->coyote_ticks = pogo__controller_ticks(settings->coyote_time);
    controller->buffer_ticks = pogo__controller_ticks(settings->jump_buffer_time);
    controller->kept_ticks = pogo__controller_ticks(settings->wall_speed_time);
    controller->platform_ticks = pogo__controller_ticks(settings->platform_time);
    controller->corner_correction = pogo_fixed_from_tiles(settings->corner_correction);
    controller->one_way_lift = pogo_fixed_from_tiles(settings->one_way_lift);
}

static void derive_abilities(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    controller->climb_speed = pogo__fixed_from_speed(settings->climb_speed);
    controller->wall_slide_speed = pogo__fixed_from_speed(settings->wall_slide_speed);
    controller->wall_jump_distance = pogo_fixed_from_tiles(settings->wall_jump_distance);
    controller->wall_jump_speed = pogo__fixed_from_speed(settings->wall_jump_speed);
    controller->wall_jump_ticks = pogo__controller_ticks(settings->wall_jump_time);
    controller->dash_ticks = pogo__controller_ticks(settings->dash_time);
    controller->dash_speed =
        pogo_fixed_from_tiles(settings->dash_distance) / controller->dash_ticks;
    controller->cooldown_ticks = pogo__controller_ticks(settings->dash_cooldown);
    controller->crawl_speed = pogo__fixed_from_speed(settings->crawl_speed);
    controller->vault_ticks = pogo__controller_ticks(settings->vault_time);
    controller->is_plain = !settings->hatches && !settings->crouch && !settings->ledge_grab;
}

static void derive_size(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    controller->width = pogo_fixed_from_tiles(settings->width);
    controller->height = pogo_fixed_from_tiles(settings->height);
    controller->crouch_height = pogo_fixed_from_tiles(settings->height * settings->crouch_height);
}

static void derive_swimming(pogo_controller *controller) {
    const pogo_controller_settings *settings = &controller->settings;
    controller->swim_speed = pogo__fixed_from_speed(settings->swim_speed);
    controller->sink_speed = pogo__fixed_from_speed(settings->sink_speed);
    controller->stroke_speed = pogo__fixed_from_speed(settings->stroke_speed);
    controller->leap_height = pogo_fixed_from_tiles(settings->leap_height);
}

bool pogo__controller_init(pogo_controller *controller, const pogo_controller_settings *settings,
                           pogo_error *error) {
    pogo_controller made;
    memset(&made, 0, sizeof made);
    if (!pogo__settings_copy(&made.settings, settings, error)) {
        return false;
    }
    derive_size(&made);
    derive_running(&made);
    derive_jump(&made);
    derive_forgiveness(&made);
    derive_abilities(&made);
    derive_swimming(&made);
    memcpy(controller, &made, sizeof made);
    return true;
}

pogo_controller *pogo_controller_create(const pogo_controller_settings *settings,
                                        pogo_error *error) {
    pogo_controller *controller = pogo__allocate(1, sizeof *controller, error);
    if (controller && !pogo__controller_init(controller, settings, error)) {
        free(controller);
        return NULL;
    }
    return controller;
}

void pogo_controller_free(pogo_controller *controller) {
    free(controller);
}

const pogo_controller_settings *pogo_controller_describe(const pogo_controller *controller) {
    return &controller->settings;
}

float pogo_controller_gravity(const pogo_controller *controller) {
    return pogo__fixed_to_speed(controller->gravity) * POGO_TICK_RATE;
}
