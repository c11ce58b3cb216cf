// Reading custom properties by name.
#include <pogo/property.h>

#include "core/text.h"

#include <string.h>

const pogo_property *pogo_properties_find(pogo_properties properties, const char *name) {
    for (int32_t i = 0; i < properties.count; i++) {
        if (strcmp(properties.items[i].name, name) == 0) {
            return &properties.items[i];
        }
    }
    return NULL;
}

static bool has_type(const pogo_property *property, pogo_property_type type) {
    return property && property->type == type;
}

static pogo__span trimmed_text(const pogo_property *property) {
    return pogo__span_trim(pogo__span_of(property->text));
}

bool pogo_properties_bool(pogo_properties properties, const char *name, bool fallback) {
    const pogo_property *property = pogo_properties_find(properties, name);
    bool value = false;
    if (has_type(property, POGO_PROPERTY_STRING)) {
        return pogo__parse_bool(trimmed_text(property), &value) ? value : fallback;
    }
    return has_type(property, POGO_PROPERTY_BOOL) ? property->number != 0 : fallback;
}

double pogo_properties_number(pogo_properties properties, const char *name, double fallback) {
    const pogo_property *property = pogo_properties_find(properties, name);
    double value = 0;
    if (has_type(property, POGO_PROPERTY_STRING)) {
        return pogo__parse_number(trimmed_text(property), &value) ? value : fallback;
    }
    const bool is_number =
        has_type(property, POGO_PROPERTY_INT) || has_type(property, POGO_PROPERTY_FLOAT);
    return is_number ? property->number : fallback;
}

const char *pogo_properties_text(pogo_properties properties, const char *name,
                                 const char *fallback) {
    const pogo_property *property = pogo_properties_find(properties, name);
    const bool has_text = has_type(property, POGO_PROPERTY_STRING) ||
                          has_type(property, POGO_PROPERTY_FILE) ||
                          has_type(property, POGO_PROPERTY_OBJECT);
    const bool is_enum = has_type(property, POGO_PROPERTY_INT) && property->text[0] != '\0';
    return has_text || is_enum ? property->text : fallback;
}
