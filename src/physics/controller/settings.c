// The controller's settings: their defaults, names and ranges, and reading them from text.
#include "physics/controller/controller.h"

#include "core/encoding.h"
#include "core/memory.h"
#include "core/spelling.h"
#include "physics/controller/settings.h"

#include <pogo/hash.h>

#include <math.h>
#include <string.h>

enum {
    QUOTED_LENGTH = 60, // of a user's text in an error, so that the rest of the message fits
};

typedef struct field {
    pogo_setting setting; // first, so that a pogo_setting leads back to its field
    size_t offset;
    float usual;
} field;

#define FIELD(name, type, usual, least, most, description)                                         \
    { {#name, description, type, least, most}, offsetof(pogo_controller_settings, name), usual }
#define NUMBER(name, usual, least, most, description)                                              \
    FIELD(name, POGO_SETTING_NUMBER, usual, least, most, description)
#define COUNT(name, usual, least, most, description)                                               \
    FIELD(name, POGO_SETTING_COUNT, usual, least, most, description)
#define SWITCH(name, usual, description) FIELD(name, POGO_SETTING_SWITCH, usual, 0, 1, description)

static const field FIELDS[] = {
    NUMBER(width, 0.75f, 0.0625f, 16, "the hero's width, in tiles"),
    NUMBER(height, 0.875f, 0.0625f, 16, "the hero's height, in tiles"),
    NUMBER(run_speed, 8, 0, 1000, "top speed across, in tiles a second"),
    NUMBER(ground_acceleration, 90, 0, 10000, "tiles a second squared; 0 is instant"),
    NUMBER(ground_deceleration, 120, 0, 10000, "the same, with no direction held"),
    NUMBER(air_acceleration, 65, 0, 10000, "tiles a second squared in the air; 0 is instant"),
    NUMBER(air_deceleration, 50, 0, 10000, "the same, with no direction held"),
    NUMBER(step_height, 0.125f, 0, 2, "the tallest lip that is walked over, in tiles"),
    NUMBER(jump_height, 3.5f, 0.0625f, 64, "the height of a held jump, in tiles"),
    NUMBER(time_to_apex, 0.36f, 0.05f, 3, "seconds to the top of a held jump"),
    NUMBER(release_gravity, 3.5f, 1, 100, "times gravity once jump is let go; 1 is off"),
    NUMBER(apex_gravity, 0.5f, 0.1f, 1, "times gravity near the top of a held jump; 1 is off"),
    NUMBER(fall_gravity, 1, 0.1f, 10, "times gravity while falling"),
    NUMBER(max_fall_speed, 22, 0, 1000, "tiles a second; 0 is no cap"),
    NUMBER(fast_fall_speed, 32, 0, 1000, "the cap while down is held; 0 is off"),
    NUMBER(coyote_time, 0.1f, 0, 4, "seconds after an edge in which a jump still works"),
    NUMBER(jump_buffer_time, 0.1f, 0, 4, "seconds that an early jump press is remembered"),
    NUMBER(corner_correction, 0.25f, 0, 2, "tiles that the hero slips round a clipped corner"),
    NUMBER(one_way_lift, 0.25f, 0, 0.25f, "tiles of lift on to a one-way platform just missed"),
    NUMBER(wall_speed_time, 0.07f, 0, 4, "seconds in which speed lost to a wall comes back"),
    NUMBER(platform_time, 0.15f, 0, 4, "seconds that a stopped platform still lends its speed"),
    SWITCH(ladders, true, "whether ladders can be climbed"),
    NUMBER(climb_speed, 6, 0, 1000, "tiles a second on a ladder"),
    COUNT(air_jumps, 0, 0, 255, "extra jumps between landings"),
    SWITCH(wall_jump, false, "whether the hero can slide down walls and jump off them"),
    NUMBER(wall_slide_speed, 4, 0, 1000, "the fall cap while pushing at a wall; 0 is no slide"),
    NUMBER(wall_jump_distance, 0.25f, 0, 2, "tiles from a wall at which a wall jump works"),
    NUMBER(wall_jump_speed, 9, 0, 1000, "tiles a second away from the wall"),
    NUMBER(wall_jump_time, 0.12f, 0, 4, "seconds without steering after a wall jump"),
    SWITCH(dash, false, "whether the hero can dash, once between landings"),
    NUMBER(dash_distance, 4, 0, 64, "the length of a dash, in tiles"),
    NUMBER(dash_time, 0.15f, 0.01f, 4, "seconds that a dash takes"),
    NUMBER(dash_cooldown, 0.1f, 0, 4, "seconds from the end of one dash to the next"),
    SWITCH(hatches, false, "whether a ladder passes through a floor one tile thick"),
    NUMBER(swim_speed, 5, 0, 1000, "tiles a second in water"),
    NUMBER(sink_speed, 2, 0, 1000, "tiles a second in water with nothing held; 0 hovers"),
    NUMBER(stroke_speed, 8, 0, 1000, "tiles a second upward from a jump press under water"),
    NUMBER(leap_height, 1.5f, 0, 64, "tiles above the water that a leap from it reaches"),
    SWITCH(crouch, false, "whether down makes the hero crouch and crawl"),
    NUMBER(crouch_height, 0.5f, 0.125f, 1, "times height while crouching"),
    NUMBER(crawl_speed, 3, 0, 1000, "tiles a second while crouching"),
    SWITCH(ledge_grab, false, "whether the hero can hang from a ledge and vault on to it"),
    NUMBER(vault_time, 0.2f, 0.05f, 4, "seconds from hanging to standing on the ledge"),
    COUNT(health, 0, 0, 255, "damage that it takes to kill the hero; with 0, any hit does"),
    NUMBER(grace_time, 1, 0, 4, "seconds after a hit in which the hero cannot be hurt"),
    SWITCH(sword, false, "whether fire swings a sword"),
    NUMBER(sword_reach, 1.25f, 0.0625f, 16, "tiles beyond the hero that the sword reaches"),
    COUNT(sword_damage, 1, 0, 255, "health that a hit of the sword takes"),
    NUMBER(sword_cooldown, 0.3f, 0, 4, "seconds from one swing to the next"),
    SWITCH(shot, false, "whether fire shoots"),
    NUMBER(shot_speed, 18, 1, 1000, "tiles a second"),
    NUMBER(shot_range, 10, 1, 64, "tiles that a shot flies"),
    COUNT(shot_damage, 1, 0, 255, "health that a shot takes"),
    NUMBER(shot_cooldown, 0.25f, 0, 4, "seconds from one shot to the next"),
};

static void store(const field *target, pogo_controller_settings *settings, float value) {
    void *place = (char *)settings + target->offset;
    if (target->setting.type == POGO_SETTING_SWITCH) {
        *(bool *)place = value != 0;
    } else if (target->setting.type == POGO_SETTING_COUNT) {
        *(int32_t *)place = (int32_t)value;
    } else {
        *(float *)place = value;
    }
}

pogo_controller_settings pogo_controller_defaults(void) {
    pogo_controller_settings settings;
    memset(&settings, 0, sizeof settings);
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        store(&FIELDS[i], &settings, FIELDS[i].usual);
    }
    return settings;
}

const pogo_setting *pogo_setting_at(size_t index) {
    return index < COUNT_OF(FIELDS) ? &FIELDS[index].setting : NULL;
}

static bool spells(pogo__span text, const char *name) {
    if (text.length != strlen(name)) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        const char letter = pogo__lower_case(text.start[i]);
        if (letter != name[i] && !(name[i] == '_' && (letter == '-' || letter == ' '))) {
            return false;
        }
    }
    return true;
}

static pogo__span shorten(pogo__span text) {
    if (text.length > QUOTED_LENGTH) {
        text.length = (size_t)(pogo__character_at(text, QUOTED_LENGTH).start - text.start);
    }
    return text;
}

bool pogo__suggest_setting(pogo__span name, pogo_error *error) {
    const char *nearest = NULL;
    size_t fewest = MAX_TYPOS + 1;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const size_t typos = pogo__count_typos(name, FIELDS[i].setting.name);
        if (typos < fewest) {
            fewest = typos;
            nearest = FIELDS[i].setting.name;
        }
    }
    if (nearest) {
        pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                       "no setting is called \"%.*s\"; did you mean %s?",
                       SPAN_FORMAT(shorten(name)), nearest);
    }
    return nearest != NULL;
}

static const pogo_setting *find_setting(pogo__span name, pogo_error *error) {
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (spells(name, FIELDS[i].setting.name)) {
            return &FIELDS[i].setting;
        }
    }
    if (pogo__suggest_setting(name, error)) {
        return NULL;
    }
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "no setting is called \"%.*s\"; the settings are",
                   SPAN_FORMAT(shorten(name)));
    for (size_t i = 0; error && i < COUNT_OF(FIELDS); i++) {
        pogo_error_set(error, error->code, "%s%s %s", error->message, i > 0 ? "," : "",
                       FIELDS[i].setting.name);
    }
    return NULL;
}

const pogo_setting *pogo_setting_find(const char *name, pogo_error *error) {
    return find_setting(pogo__span_of(name), error);
}

float pogo_setting_get(const pogo_setting *setting, const pogo_controller_settings *settings) {
    const void *place = (const char *)settings + ((const field *)setting)->offset;
    if (setting->type == POGO_SETTING_SWITCH) {
        return *(const bool *)place ? 1 : 0;
    }
    if (setting->type == POGO_SETTING_COUNT) {
        return (float)*(const int32_t *)place;
    }
    return *(const float *)place;
}

static bool refuse(const pogo_setting *setting, pogo__span value, pogo_error *error) {
    if (setting->type == POGO_SETTING_SWITCH) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s must be true or false, not \"%.*s\"",
                              setting->name, SPAN_FORMAT(shorten(value)));
    }
    return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s must be a %s from %s to %s, not \"%.*s\"",
                          setting->name,
                          setting->type == POGO_SETTING_COUNT ? "whole number" : "number",
                          pogo__format_float(setting->least).text,
                          pogo__format_float(setting->most).text, SPAN_FORMAT(shorten(value)));
}

bool pogo_setting_set(const pogo_setting *setting, pogo_controller_settings *settings, float value,
                      pogo_error *error) {
    const bool in_range = value >= setting->least && value <= setting->most;
    if (!in_range || (setting->type != POGO_SETTING_NUMBER && value != floorf(value))) {
        return refuse(setting, pogo__span_of(pogo__format_float(value).text), error);
    }
    store((const field *)setting, settings, value);
    return true;
}

static bool read_value(const pogo_setting *setting, pogo__span text, float *value) {
    bool on = false;
    double number = 0;
    if (setting->type == POGO_SETTING_SWITCH && pogo__parse_bool(text, &on)) {
        *value = on ? 1 : 0;
        return true;
    }
    if (!pogo__parse_number(text, &number) || fabs(number) > 2 * setting->most) {
        return false;
    }
    *value = (float)number;
    return true;
}

static bool assign(pogo_controller_settings *settings, pogo__span text, pogo_error *error) {
    pogo__span name;
    pogo__span value_text;
    if (!pogo__span_split(text, '=', &name, &value_text)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "expected a setting as name=value, not \"%.*s\"",
                       SPAN_FORMAT(shorten(text)));
        return pogo__explain_text(text, error);
    }
    name = pogo__span_trim_blanks(name);
    const pogo_setting *setting = find_setting(name, error);
    if (!setting) {
        return pogo__explain_text(name, error);
    }
    value_text = pogo__span_trim_blanks(value_text);
    float value = 0;
    if (read_value(setting, value_text, &value) &&
        pogo_setting_set(setting, settings, value, NULL)) {
        return true;
    }
    refuse(setting, value_text, error);
    return pogo__explain_text(value_text, error);
}

bool pogo_controller_settings_assign(pogo_controller_settings *settings, const char *assignment,
                                     pogo_error *error) {
    return assign(settings, pogo__span_of(assignment), error);
}

bool pogo_controller_settings_parse(pogo_controller_settings *settings, const char *text,
                                    size_t size, const char *file_name, pogo_error *error) {
    if (!pogo__check_not_utf16((pogo__span){text, size}, file_name, error)) {
        return false;
    }
    if (size > 0 && memchr(text, 0, size)) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: not UTF-8 text: it has a zero byte",
                              file_name);
    }
    pogo_controller_settings changed = *settings;
    pogo__span rest = pogo__span_skip_bom((pogo__span){text, size});
    pogo__span line;
    for (size_t number = 1; pogo__span_next_line(&rest, &line); number++) {
        pogo__span comment;
        pogo__span_split(line, '#', &line, &comment);
        line = pogo__span_trim_blanks(line);
        pogo_error cause;
        if (line.length > 0 && !assign(&changed, line, &cause)) {
            return pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: %s", file_name, number,
                                  cause.message);
        }
    }
    *settings = changed;
    return true;
}

// How many of the fields count. A program that fills in by name the fields that release 1 had
// leaves all the later ones zero, and means their defaults.
static size_t fields_given(const pogo_controller_settings *settings) {
    size_t count = COUNT_OF(FIELDS);
    for (; FIELDS[count - 1].offset >= offsetof(pogo_controller_settings, hatches); count--) {
        if (pogo_setting_get(&FIELDS[count - 1].setting, settings) != 0) {
            return COUNT_OF(FIELDS);
        }
    }
    return count;
}

bool pogo__settings_copy(pogo_controller_settings *copy, const pogo_controller_settings *settings,
                         pogo_error *error) {
    const size_t given = settings ? fields_given(settings) : 0;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const pogo_setting *setting = &FIELDS[i].setting;
        const float value = i < given ? pogo_setting_get(setting, settings) : FIELDS[i].usual;
        if (!pogo_setting_set(setting, copy, value, error)) {
            return false;
        }
    }
    return true;
}

uint64_t pogo_controller_settings_hash(const pogo_controller_settings *settings) {
    // Only what differs from the default counts, so a new setting leaves old replays valid.
    uint64_t hash = 0;
    const size_t given = fields_given(settings);
    for (size_t i = 0; i < given; i++) {
        const pogo_setting *setting = &FIELDS[i].setting;
        const float value = pogo_setting_get(setting, settings);
        if (value != FIELDS[i].usual) {
            hash = pogo_hash_bytes(hash, setting->name, strlen(setting->name));
            const pogo__number_text text = pogo__format_float(value == 0 ? 0 : value);
            hash = pogo_hash_bytes(hash, text.text, strlen(text.text));
        }
    }
    return hash;
}
