// Lets a level or a pick-up carry hero settings, as properties called hero_NAME.
#include <pogo/platformer.h>

#include <math.h>
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

static const char prefix[] = "hero_";

static bool apply(const pogo_property *property, pogo_controller_settings *settings,
                  pogo_error *error) {
    const pogo_setting *setting = pogo_setting_find(property->name + strlen(prefix), error);
    if (!setting) {
        return false;
    }
    const pogo_properties alone = {property, 1};
    const bool is_switch = setting->type == POGO_SETTING_SWITCH;
    const double value = is_switch ? pogo_properties_bool(alone, property->name, false)
                                   : pogo_properties_number(alone, property->name, NAN);
    return pogo__value_check(property, is_switch, error) &&
           pogo_setting_set(setting, settings, (float)value, error);
}

static bool is_setting(const pogo_property *property) {
    return strlen(property->name) > strlen(prefix) && property->type != POGO_PROPERTY_NULL &&
           pogo__span_matches((pogo__span){property->name, strlen(prefix)}, prefix);
}

bool pogo__has_hero_properties(pogo_properties properties) {
    for (int32_t i = 0; i < properties.count; i++) {
        if (is_setting(&properties.items[i])) {
            return true;
        }
    }
    return false;
}

bool pogo__apply_hero_properties(pogo_properties properties, pogo_controller_settings *settings,
                                 pogo_error *error) {
    pogo_controller_settings changed = *settings;
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        pogo_error cause = {0};
        if (is_setting(property) && !apply(property, &changed, &cause)) {
            return pogo_error_set(error, cause.code, "property %s: %s", property->name,
                                  cause.message);
        }
    }
    *settings = changed;
    return true;
}

bool pogo_platformer_read_settings(const pogo_level *level, pogo_controller_settings *settings,
                                   pogo_error *error) {
    const pogo_level_info *info = pogo_level_describe(level);
    pogo_error cause = {0};
    return pogo__apply_hero_properties(info->properties, settings, &cause) ||
           pogo_error_set(error, cause.code, "%s: %s", info->path, cause.message);
}
