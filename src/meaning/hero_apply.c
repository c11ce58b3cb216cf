// Turns lines about the hero into settings.
#include <float.h>
#include <math.h>
#include <string.h>

#include "meaning/hero_lines.h"

// The last line before `end` that has this name, or NULL.
static const pogo__hero_line *last_of(const pogo__hero_lines *lines, const char *name, size_t end) {
    while (end > 0 && strcmp(lines->items[end - 1].name, name) != 0) {
        end--;
    }
    return end > 0 ? &lines->items[end - 1] : NULL;
}

static double number_or(const pogo__hero_lines *lines, const char *name, double otherwise) {
    const pogo__hero_line *line = last_of(lines, name, lines->count);
    return line ? line->measure.number : otherwise;
}

static pogo__scale scale_of(const pogo__hero_lines *lines) {
    const pogo_vec2 tile = lines->scale.tile_size;
    const float width = (float)number_or(lines, "tile_size", tile.x);
    return (pogo__scale){{width, tile.x > 0 ? width * tile.y / tile.x : width},
                         number_or(lines, "frame_rate", lines->scale.frame_rate)};
}

void pogo__hero_lines_begin(const pogo__hero_lines *lines, pogo_controller_settings *settings) {
    if (!last_of(lines, "gravity", lines->count)) {
        return;
    }
    settings->ground_acceleration = 0;
    settings->ground_deceleration = 0;
    settings->air_acceleration = 0;
    settings->air_deceleration = 0;
    settings->step_height = 0;
    settings->release_gravity = 1;
    settings->apex_gravity = 1;
    settings->fall_gravity = 1;
    settings->max_fall_speed = 0;
    settings->fast_fall_speed = 0;
    settings->coyote_time = 0;
    settings->jump_buffer_time = 0;
    settings->corner_correction = 0;
    settings->one_way_lift = 0;
    settings->wall_speed_time = 0;
    settings->platform_time = 0;
}

// Sets `name` to what `line` comes to.
static bool set(const char *name, double value, const pogo__hero_line *line,
                pogo_controller_settings *settings, pogo_error *error) {
    pogo_error cause;
    const float within_reach = (float)fmin(value, FLT_MAX);
    return pogo_setting_set(pogo_setting_find(name, NULL), settings, within_reach, &cause) ||
           pogo_error_set(error, cause.code,
                          "%s: %s is out of range, so look at the units: in tiles and seconds, %s",
                          line->place, line->name, cause.message);
}

// Such an engine adds gravity to the velocity and the velocity to the position, once a frame. The
// sum of those steps is half a step more or less than the v^2/2g of smooth time.
static double plain_jump_height(const pogo__hero_lines *lines, double velocity, double gravity) {
    const double rate = scale_of(lines).frame_rate;
    const double step = velocity / rate;
    const double loss = gravity / rate / rate;
    const double frames = floor(step / loss);
    const double first_step = number_or(lines, "gravity_first", true) != 0 ? 0 : step;
    return first_step + frames * step - loss * frames * (frames + 1) / 2;
}

// Of the lines before `end`, a later jump_height beats the velocity, and a later time the gravity.
static bool derive_jump(const pogo__hero_lines *lines, size_t end,
                        pogo_controller_settings *settings, pogo_error *error) {
    const pogo__hero_line *gravity = last_of(lines, "gravity", lines->count);
    const pogo__hero_line *velocity = last_of(lines, "jump_velocity", end);
    const pogo__hero_line *height = last_of(lines, "jump_height", end);
    const pogo__hero_line *time = last_of(lines, "time_to_apex", end);
    if (!gravity) {
        return !velocity || pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                           "%s: jump_velocity needs gravity too", velocity->place);
    }
    const double pull = pogo__measure_value(&gravity->measure, scale_of(lines));
    if (pull == 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: gravity must not be 0",
                              gravity->place);
    }
    if (velocity && (!height || height < velocity)) {
        const double speed = pogo__measure_value(&velocity->measure, scale_of(lines));
        if (!set("jump_height", plain_jump_height(lines, speed, pull), velocity, settings, error)) {
            return false;
        }
    }
    return (time && time > gravity) ||
           set("time_to_apex", sqrt(2 * settings->jump_height / pull), gravity, settings, error);
}

static bool check_tile_size(const pogo__hero_lines *lines, pogo_error *error) {
    const bool is_known = scale_of(lines).tile_size.x > 0;
    for (size_t i = 0; !is_known && i < lines->count; i++) {
        if (lines->items[i].measure.is_in_pixels) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "%s: %s is in pixels and there is no level, so give tile_size",
                                  lines->items[i].place, lines->items[i].name);
        }
    }
    return true;
}

bool pogo__hero_lines_apply(const pogo__hero_lines *lines, size_t first, size_t end,
                            pogo_controller_settings *settings, pogo_error *error) {
    if (!check_tile_size(lines, error)) {
        return false;
    }
    const pogo__scale scale = scale_of(lines);
    bool is_jump_changed = false;
    for (size_t i = first; i < end; i++) {
        const pogo__hero_line *line = &lines->items[i];
        is_jump_changed |= !line->setting || strcmp(line->name, "jump_height") == 0;
        if (line->setting &&
            !set(line->name, pogo__measure_value(&line->measure, scale), line, settings, error)) {
            return false;
        }
    }
    return !is_jump_changed || derive_jump(lines, end, settings, error);
}
