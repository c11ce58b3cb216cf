#include <pogo/camera.h>
#include <pogo/random.h>

#include <math.h>

#include "core/memory.h"

// Look-ahead eases in, so that the view does not jerk when the target turns round.
#define LOOK_AHEAD_HALF_LIFE 0.25f

// More than the rounding in a sum of ticks, and far less than one tick.
#define SHAKE_END_SLACK 0.0005f

// A shake's swings reach from this part of its strength to all of it.
#define SHAKE_LEAST_SWING 0.5f

static float or_one(float value) {
    return value > 0 ? value : 1;
}

static bool is_finite(pogo_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

pogo_camera pogo_camera_centered(pogo_vec2 view_size) {
    return (pogo_camera){.anchor = pogo_vec2_divide(view_size, 2), .view_size = view_size};
}

void pogo_camera_reset(pogo_camera *camera) {
    *camera = (pogo_camera){
        .anchor = camera->anchor,
        .view_size = camera->view_size,
        .pixels_per_unit = camera->pixels_per_unit,
        .y_up = camera->y_up,
    };
}

float pogo_camera_scale(const pogo_camera *camera) {
    return or_one(camera->zoom) * or_one(camera->pixels_per_unit);
}

static pogo_vec2 flip_if_y_up(const pogo_camera *camera, pogo_vec2 v) {
    return (pogo_vec2){v.x, camera->y_up ? -v.y : v.y};
}

pogo_vec2 pogo_camera_to_screen(const pogo_camera *camera, pogo_vec2 world) {
    const pogo_vec2 away = flip_if_y_up(camera, pogo_vec2_subtract(world, camera->position));
    const pogo_vec2 pixels = pogo_vec2_scale(away, pogo_camera_scale(camera));
    const pogo_vec2 center = pogo_vec2_add(camera->anchor, camera->shake_offset);
    return pogo_vec2_add(center, pogo_vec2_rotate(pixels, -camera->rotation));
}

pogo_vec2 pogo_camera_to_world(const pogo_camera *camera, pogo_vec2 screen) {
    const pogo_vec2 center = pogo_vec2_add(camera->anchor, camera->shake_offset);
    const pogo_vec2 pixels = pogo_vec2_rotate(pogo_vec2_subtract(screen, center), camera->rotation);
    const pogo_vec2 away = pogo_vec2_divide(pixels, pogo_camera_scale(camera));
    return pogo_vec2_add(camera->position, flip_if_y_up(camera, away));
}

pogo_rect pogo_camera_visible(const pogo_camera *camera) {
    const pogo_vec2 size = camera->view_size;
    const pogo_vec2 other_corners[] = {{size.x, 0}, {0, size.y}, size};
    pogo_vec2 low = pogo_camera_to_world(camera, (pogo_vec2){0});
    pogo_vec2 high = low;
    for (size_t i = 0; i < COUNT_OF(other_corners); i++) {
        const pogo_vec2 corner = pogo_camera_to_world(camera, other_corners[i]);
        low.x = corner.x < low.x ? corner.x : low.x;
        low.y = corner.y < low.y ? corner.y : low.y;
        high.x = corner.x > high.x ? corner.x : high.x;
        high.y = corner.y > high.y ? corner.y : high.y;
    }
    return (pogo_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

pogo_camera pogo_camera_lerp(const pogo_camera *from, const pogo_camera *to, float amount) {
    pogo_camera camera = *to;
    camera.position = pogo_vec2_lerp(from->position, to->position, amount);
    camera.shake_offset = pogo_vec2_lerp(from->shake_offset, to->shake_offset, amount);
    camera.zoom = pogo_lerp(or_one(from->zoom), or_one(to->zoom), amount);
    // The short way round, for games that keep the angle within a turn.
    const float turn = remainderf(to->rotation - from->rotation, POGO_TAU);
    camera.rotation = to->rotation - turn * (1 - amount);
    return camera;
}

// How much of the remaining distance is covered in `seconds`.
static float approach(float half_life, float seconds) {
    return half_life > 0 ? 1 - pogo_pow(0.5f, seconds / half_life) : 1;
}

// The nearest position at which `focus` is within the dead zone.
static pogo_vec2 drag_dead_zone(pogo_vec2 position, pogo_vec2 focus, pogo_vec2 dead_zone) {
    const pogo_vec2 reach = {fabsf(dead_zone.x) / 2, fabsf(dead_zone.y) / 2};
    return (pogo_vec2){pogo_move_toward(focus.x, position.x, reach.x),
                       pogo_move_toward(focus.y, position.y, reach.y)};
}

static float clamp_or_center(float value, float low, float high) {
    return low <= high ? pogo_clamp(value, low, high) : (low + high) / 2;
}

static pogo_vec2 keep_inside(const pogo_camera *camera, pogo_vec2 position, pogo_rect bounds) {
    pogo_camera at_origin = *camera;
    at_origin.position = at_origin.shake_offset = (pogo_vec2){0};
    const pogo_rect view = pogo_camera_visible(&at_origin);
    const pogo_vec2 low = {bounds.x - view.x, bounds.y - view.y};
    return (pogo_vec2){clamp_or_center(position.x, low.x, low.x + (bounds.width - view.width)),
                       clamp_or_center(position.y, low.y, low.y + (bounds.height - view.height))};
}

void pogo_camera_follow(pogo_camera *camera, const pogo_follow_options *options, float seconds) {
    const pogo_vec2 lead = {options->velocity.x * options->look_ahead.x,
                            options->velocity.y * options->look_ahead.y};
    if (!(seconds >= 0) || !is_finite(options->target) || !is_finite(lead)) {
        return;
    }
    camera->look_ahead =
        pogo_vec2_lerp(camera->look_ahead, lead, approach(LOOK_AHEAD_HALF_LIFE, seconds));

    const pogo_vec2 old = camera->position;
    const pogo_vec2 focus = pogo_vec2_add(options->target, camera->look_ahead);
    const pogo_vec2 goal = drag_dead_zone(old, focus, options->dead_zone);
    pogo_vec2 position = pogo_vec2_lerp(old, goal, approach(options->smoothing, seconds));
    const bool sinks = camera->y_up ? position.y < old.y : position.y > old.y;
    if (options->only_upward && sinks) {
        position.y = old.y;
    }
    const bool is_bounded = !pogo_rect_is_empty(options->bounds);
    camera->position = is_bounded ? keep_inside(camera, position, options->bounds) : position;
}

static float shake_left(const pogo_camera *camera) {
    const float seconds_left = camera->shake_seconds - camera->shake_elapsed;
    if (!(seconds_left > SHAKE_END_SLACK)) {
        return 0;
    }
    return camera->shake_strength * (seconds_left / camera->shake_seconds);
}

void pogo_camera_shake(pogo_camera *camera, float strength, float seconds) {
    const bool is_usable = isfinite(strength) && isfinite(seconds) && strength > 0 && seconds > 0;
    if (is_usable && strength >= shake_left(camera)) {
        const float seconds_left = camera->shake_seconds - camera->shake_elapsed;
        camera->shake_strength = strength;
        camera->shake_seconds = seconds > seconds_left ? seconds : seconds_left;
        camera->shake_elapsed = 0;
    }
}

// Swings come in opposite pairs, so that no shake leans to one side.
static pogo_vec2 swing(uint32_t number) {
    pogo_random random = pogo_random_seed(number / 2, 0);
    const float reach = pogo_random_range(&random, SHAKE_LEAST_SWING, 1);
    const float angle = pogo_random_range(&random, 0, POGO_TAU);
    return pogo_vec2_rotate((pogo_vec2){number % 2 == 0 ? reach : -reach, 0}, angle);
}

void pogo_camera_update(pogo_camera *camera, float seconds) {
    if (!(seconds > 0)) {
        return;
    }
    camera->shake_elapsed += seconds;
    const float strength = shake_left(camera);
    if (strength > 0) {
        camera->shake_offset = pogo_vec2_scale(swing(camera->shake_count++), strength);
    } else {
        camera->shake_offset = (pogo_vec2){0};
        camera->shake_strength = camera->shake_seconds = camera->shake_elapsed = 0;
    }
}

static float between(float value, float one_end, float other_end) {
    return pogo_clamp(value, fminf(one_end, other_end), fmaxf(one_end, other_end));
}

void pogo_camera_confine_shake(pogo_camera *camera, pogo_rect bounds) {
    if (pogo_rect_is_empty(bounds)) {
        return;
    }
    // A shake shows what a steady camera would from another position.
    const pogo_vec2 shaken = pogo_camera_to_world(camera, camera->anchor);
    const pogo_vec2 inside = keep_inside(camera, shaken, bounds);
    if (pogo_vec2_equal(inside, shaken)) {
        return;
    }
    const pogo_vec2 allowed = {between(inside.x, camera->position.x, shaken.x),
                               between(inside.y, camera->position.y, shaken.y)};
    camera->shake_offset = (pogo_vec2){0};
    camera->shake_offset =
        pogo_vec2_subtract(camera->anchor, pogo_camera_to_screen(camera, allowed));
}
