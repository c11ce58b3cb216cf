// Lengths are in tiles, times in ticks, and speeds are upward.
#include "check/kinder/flight.h"

#include <math.h>

#include "check/stock/model.h"

#define UNBOUNDED 1e8f
#define ROUNDING (1.0f / 32) // more than the fixed point of the physics differs by
#define BELOW_CAP 0.999f

// As shares of the slope at which a jump takes off.
static const float slope_shares[SLOPES] = {0, 0.3f, 0.6f, 1};

static float tiles(pogo_fixed length) {
    return pogo_fixed_to_tiles(length);
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

static float lesser(float a, float b) {
    return a < b ? a : b;
}

// What is gained while `rate` falls from `high` to `low`, or to zero, by `gravity` a tick.
static float gain_in_band(float high, float low, float gravity) {
    low = greater(low, 0);
    return high > low ? (high * high - low * low) / (2 * gravity) : 0;
}

// The gain of a free flight, which has `glide` for each tick of running, and gravity before each
// move. Gravity is least in a band round the apex, which is a tick wider than the controller's.
static float gain_of_arc(const pogo_controller *controller, float speed, float glide,
                         bool is_held) {
    const float gravity = tiles(controller->gravity);
    const float fall = tiles(controller->fall_gravity);
    const float band = is_held ? tiles(controller->apex_speed) : 0;
    const float weakest =
        lesser(lesser(gravity, fall), is_held ? tiles(controller->apex_gravity) : gravity);
    const float rate = speed + glide;
    const float band_top = glide + band;
    const float band_bottom =
        glide - band - (is_held ? greater(gravity, tiles(controller->apex_gravity)) : gravity);
    const float smooth = gain_in_band(rate, band_top, gravity) +
                         gain_in_band(lesser(rate, band_top), band_bottom, weakest) +
                         gain_in_band(lesser(rate, band_bottom), 0, fall);
    // Each tick moves at the speed that it ends with, which in all loses half of the rate.
    return rate > 0 ? greater(smooth - rate / 2 + greater(gravity, fall) / 8, 0) : 0;
}

// A jump moves for one tick before gravity acts.
static float gain_of_jump(const pogo_controller *controller, float speed, float glide) {
    return speed + glide + gain_of_arc(controller, speed, glide, true);
}

static float speed_to_rise(const pogo_controller *controller, float height) {
    return tiles(pogo__controller_speed_to_rise(controller, pogo_fixed_from_tiles(height)));
}

// The forgiving rules' last nudge, and a tick's move across before its move down.
static float slack_of(const pogo_controller *controller, float glide) {
    const pogo_fixed corner = controller->settings.dash ? controller->corner_correction : 0;
    const float lift = tiles(fixed_max(controller->one_way_lift, corner));
    return lift + tiles(controller->fall_gravity) * (lift > 0) + glide + ROUNDING;
}

// Ramps, steps, ladders and ledges take even a hero who cannot jump to the next cell.
static float least_launch(const pogo_controller *controller, float slope, float glide) {
    const float vault = controller->settings.ledge_grab ? tiles(controller->height) : 0;
    return 1 + tiles(controller->step_height) + vault + slope + glide;
}

static pogo__gains gains_at(const pogo__flight *flight, const pogo__cell_map *map, float speed,
                            float lent_up) {
    const pogo_controller *controller = &flight->controller;
    const pogo_controller_settings *hero = &controller->settings;
    const float jump_speed = tiles(controller->jump_speed);
    const float dash_length =
        hero->dash ? tiles(controller->dash_speed) * controller->dash_ticks : 0;
    pogo__gains gains = {.speed = speed};
    for (size_t i = 0; i < SLOPES; i++) {
        const float slope = flight->slopes[i];
        const float glide = slope * speed;
        const float after_dash =
            gain_of_arc(controller, tiles(controller->run_speed), glide, false);
        const float dash = dash_length * sqrtf(1 + slope * slope) + after_dash +
                           tiles(controller->corner_correction) * (1 + slope);
        gains.air_jump.at[i] = gain_of_jump(controller, jump_speed, glide);
        gains.dash.at[i] = hero->dash ? dash : 0;
        const float abilities = (float)hero->air_jumps * gains.air_jump.at[i] + gains.dash.at[i];
        const float bounce =
            gain_of_jump(controller, speed_to_rise(controller, hero->jump_height), glide);
        gains.bounces.at[i] = map->actor_bounces * (bounce + abilities);
        gains.reserve.at[i] = abilities + gains.bounces.at[i] + slack_of(controller, glide);
        const float jump = gain_of_jump(controller, jump_speed + lent_up, glide) +
                           glide * controller->coyote_ticks;
        gains.jump.at[i] =
            greater(jump + gains.reserve.at[i], least_launch(controller, slope, glide));
        if (flight->is_unbounded) {
            gains.reserve.at[i] = gains.jump.at[i] = UNBOUNDED;
        }
    }
    return gains;
}

static pogo_fixed top_speed_of(const pogo_controller *controller, const pogo__cell_map *map) {
    const pogo_controller_settings *hero = &controller->settings;
    pogo_fixed speed = fixed_max(controller->run_speed, 1);
    speed = fixed_max(speed, hero->wall_jump ? controller->wall_jump_speed : 0);
    speed = fixed_max(speed, hero->ladders ? controller->climb_speed : 0);
    speed = fixed_max(speed, hero->crouch ? controller->crawl_speed : 0);
    return fixed_max(speed, map->has_lift ? controller->swim_speed : 0);
}

pogo__flight pogo__flight_make(const pogo_controller *controller, const pogo__cell_map *map,
                               bool is_unbounded) {
    pogo__flight flight = {.controller = *controller, .is_unbounded = is_unbounded};
    const float speed = tiles(top_speed_of(controller, map));
    // Speed that a platform lent can be kept by a wall, and then be lent to again.
    const float lent_speed = speed + 2 * tiles(map->lent_across);
    // On a slope steeper than his fastest fall, he would gain for ever.
    const float steepest = lesser(tiles(controller->jump_speed) / speed,
                                  BELOW_CAP * tiles(controller->max_fall_speed) / lent_speed);
    for (size_t i = 0; i < SLOPES; i++) {
        flight.slopes[i] = is_unbounded ? 0 : slope_shares[i] * steepest;
    }
    flight.plain = gains_at(&flight, map, speed, 0);
    flight.lent = gains_at(&flight, map, lent_speed, tiles(map->lent_up));
    flight.best = pogo__flight_bounce(&flight, map->highest_bounce);
    for (size_t i = 0; i < SLOPES; i++) {
        flight.best.at[i] = greater(flight.best.at[i], flight.lent.jump.at[i]);
    }
    return flight;
}

pogo__energy pogo__flight_bounce(const pogo__flight *flight, float height) {
    const float speed = speed_to_rise(&flight->controller, height);
    pogo__energy gain = flight->lent.reserve;
    for (size_t i = 0; i < SLOPES; i++) {
        gain.at[i] +=
            gain_of_arc(&flight->controller, speed, flight->slopes[i] * flight->lent.speed, false);
    }
    return gain;
}

// The limit on his speed across until he next stands. Only then can a platform lend him more.
static float speed_in_flight(const pogo__flight *flight, const pogo_hero *hero) {
    const pogo_fixed lent = fixed_abs(hero->drift);
    const pogo_fixed kept = hero->kept_speed != 0 ? fixed_abs(hero->kept_speed) + lent : 0;
    const pogo_fixed own = fixed_max(fixed_abs(hero->body.velocity_x - hero->drift), kept);
    return greater(tiles(own), flight->plain.speed) + tiles(lent);
}

bool pogo__flight_gain_of(const pogo__flight *flight, const pogo_hero *hero, pogo__energy *gain) {
    const pogo_controller *controller = &flight->controller;
    const bool is_dashing = hero->dash_ticks > 0;
    const bool is_lent = hero->drift != 0 || hero->platform_x != 0 || hero->platform_y != 0;
    const float across = tiles(
        fixed_max(is_dashing ? 0 : fixed_abs(hero->body.velocity_x), fixed_abs(hero->kept_speed)));
    const pogo__gains *gains =
        is_lent || across > flight->plain.speed ? &flight->lent : &flight->plain;
    if (flight->is_unbounded || across > gains->speed) {
        return false;
    }
    const bool has_footing =
        pogo__is_standing(hero) || hero->coyote_ticks > 0 || hero->pose == POGO_POSE_VAULT;
    const float speed = is_dashing ? 0 : -tiles(hero->body.velocity_y);
    const float air_jumps =
        (float)fixed_max(controller->settings.air_jumps - hero->air_jumps_used, 0);
    const float dashes = hero->dashes_used == 0 || is_dashing;
    const float limit = lesser(speed_in_flight(flight, hero), gains->speed);
    for (size_t i = 0; i < SLOPES; i++) {
        const float glide = flight->slopes[i] * limit;
        const float flying = gain_of_arc(controller, speed, glide, hero->jump_phase != 0) +
                             air_jumps * gains->air_jump.at[i] + dashes * gains->dash.at[i] +
                             gains->bounces.at[i] + slack_of(controller, glide);
        const float jumping = gains->jump.at[i] + (is_dashing ? gains->dash.at[i] : 0);
        gain->at[i] = has_footing ? greater(flying, jumping) : flying;
    }
    return true;
}
