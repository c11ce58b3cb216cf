// Lets a level carry its own hero settings, as properties called hero_NAME.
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

bool pogo_platformer_read_settings(const pogo_level *level, pogo_controller_settings *settings,
                                   pogo_error *error) {
    const pogo_level_info *info = pogo_level_describe(level);
    pogo_controller_settings changed = *settings;
    for (int32_t i = 0; i < info->properties.count; i++) {
        const pogo_property *property = &info->properties.items[i];
        const bool is_setting =
            strlen(property->name) > strlen(prefix) && property->type != POGO_PROPERTY_NULL &&
            pogo__span_matches((pogo__span){property->name, strlen(prefix)}, prefix);
        pogo_error cause = {0};
        if (is_setting && !apply(property, &changed, &cause)) {
            return pogo_error_set(error, cause.code, "%s: property %s: %s", info->path,
                                  property->name, cause.message);
        }
    }
    *settings = changed;
    return true;
}
