// Reads one line about the hero.
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "meaning/hero_lines.h"
#include "meaning/ini.h"
#include "physics/controller/settings.h"

enum {
    MAX_TILE_SIZE = 4096,
    ASSIGNMENT_SIZE = 256,
};

static const char *const key_names[HERO_SETTING] = {
    [HERO_GRAVITY] = "gravity",
    [HERO_JUMP_VELOCITY] = "jump_velocity",
    [HERO_GRAVITY_FIRST] = "gravity_first",
    [HERO_FRAME_RATE] = "frame_rate",
    [HERO_TILE_SIZE] = "tile_size",
};

static bool refuse_name(pogo__span name, pogo_error *error) {
    if (pogo__suggest_setting(name, error)) {
        return false;
    }
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "no setting is called \"%.*s\"; the settings are",
                   SPAN_FORMAT(pogo__ini_shorten(name)));
    for (size_t i = 0; error && pogo_setting_at(i); i++) {
        pogo_error_set(error, error->code, "%s %s,", error->message, pogo_setting_at(i)->name);
    }
    for (size_t i = 0; error && i < COUNT_OF(key_names); i++) {
        pogo_error_set(error, error->code, "%s%s %s", error->message, i > 0 ? "," : "",
                       key_names[i]);
    }
    return false;
}

static bool find_key(pogo__span name, pogo__hero_line *line, pogo_error *error) {
    for (pogo__hero_key key = 0; key < HERO_SETTING; key++) {
        if (pogo__ini_spells(name, key_names[key])) {
            *line = (pogo__hero_line){.name = key_names[key], .key = key};
            return true;
        }
    }
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        if (pogo__ini_spells(name, setting->name)) {
            *line = (pogo__hero_line){setting->name, HERO_SETTING, .setting = setting};
            return true;
        }
    }
    return refuse_name(name, error);
}

// The controller knows each setting's range, and how to say it.
static bool read_setting(pogo__span value, pogo__hero_line *line, pogo_error *error) {
    char assignment[ASSIGNMENT_SIZE];
    snprintf(assignment, sizeof assignment, "%s=%.*s", line->name,
             SPAN_FORMAT(pogo__ini_shorten(value)));
    pogo_controller_settings settings = pogo_controller_defaults();
    if (pogo_controller_settings_assign(&settings, assignment, error)) {
        line->measure.number = pogo_setting_get(line->setting, &settings);
        return true;
    }
    const char *units = line->measure.dimension.units;
    return units && error &&
           pogo_error_set(error, error->code, "%s; a unit may follow it: %s", error->message,
                          units);
}

static bool read_number(pogo__span value, int most, pogo__hero_line *line, pogo_error *error) {
    double *number = &line->measure.number;
    return (pogo__parse_number(value, number) && *number >= 1 && *number <= most) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s must be a number from 1 to %d, not \"%.*s\"", line->name, most,
                          SPAN_FORMAT(pogo__ini_shorten(value)));
}

static bool read_switch(pogo__span value, pogo__hero_line *line, pogo_error *error) {
    bool is_on = false;
    const bool is_read = pogo__parse_bool(value, &is_on);
    line->measure.number = is_on;
    return is_read ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s must be true or false, not \"%.*s\"",
                          line->name, SPAN_FORMAT(pogo__ini_shorten(value)));
}

bool pogo__hero_line_read(pogo__span name, pogo__span value, pogo__hero_line *line,
                          pogo_error *error) {
    if (!find_key(name, line, error)) {
        return false;
    }
    const pogo__dimension dimension = pogo__dimension_of(line->name);
    line->has_unit = pogo__measure_parse(value, dimension, &line->measure);
    if (line->has_unit) {
        return true;
    }
    line->measure = (pogo__measure){.dimension = dimension};
    switch (line->key) {
    case HERO_SETTING:
        return read_setting(value, line, error);
    case HERO_GRAVITY_FIRST:
        return read_switch(value, line, error);
    case HERO_FRAME_RATE:
        return read_number(value, MAX_FRAME_RATE, line, error);
    case HERO_TILE_SIZE:
        return read_number(value, MAX_TILE_SIZE, line, error);
    default:
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s must be a number and its unit (%s), not \"%.*s\"", line->name,
                              dimension.units, SPAN_FORMAT(pogo__ini_shorten(value)));
    }
}

// Among pixels, a bare 130 is far more likely to be pixels than the tiles that it would be read as.
bool pogo__hero_lines_check_units(const pogo__hero_line *lines, size_t count, pogo_error *error) {
    const pogo__hero_line *foreign = NULL;
    const pogo__hero_line *bare = NULL;
    for (size_t i = 0; i < count; i++) {
        const pogo__measure *measure = &lines[i].measure;
        if (!foreign && (measure->is_in_pixels || measure->is_in_frames)) {
            foreign = &lines[i];
        }
        if (!bare && !lines[i].has_unit && measure->dimension.units && measure->number != 0) {
            bare = &lines[i];
        }
    }
    return !foreign || !bare ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: %s needs its unit (%s), since %s is in %s", bare->place, bare->name,
                          bare->measure.dimension.units, foreign->name,
                          foreign->measure.is_in_pixels ? "pixels" : "frames");
}
