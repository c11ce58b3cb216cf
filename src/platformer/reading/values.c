// Refuses a stock property whose value cannot be read, which would otherwise pass for the default.
#include <math.h>

#include "core/encoding.h"
#include "platformer/builder.h"

// Which parts the rules read a property of. A name means nothing on any other.
typedef enum reader {
    OF_SPRING = 1 << 0,
    OF_ENEMY = 1 << 1,
    OF_DOOR = 1 << 2,
    OF_MOVABLE = 1 << 3, // it would follow a route, if it had one
    OF_MOVER = 1 << 4,
} reader;

static const struct stock_property {
    const char *phrase;
    reader reader;
    bool is_switch;
} stock_properties[] = {
    {" height ", OF_SPRING, false},  {" stompable ", OF_ENEMY, true},
    {" flying ", OF_ENEMY, true},    {" locked ", OF_DOOR, true},
    {" dx ", OF_MOVABLE, false},     {" dy ", OF_MOVABLE, false},
    {" speed ", OF_MOVER, false},    {" pause ", OF_MOVER, false},
    {" change y ", OF_MOVER, false}, {" loop ", OF_MOVER, true},
    {" ease ", OF_MOVER, true},
};

static uint32_t readers_of(const pogo__part *part, bool is_routed) {
    const bool is_line = part->object && part->object->shape == POGO_OBJECT_POLYLINE;
    const uint32_t movable = part->object ? OF_MOVABLE : 0;
    switch (part->meaning.role) {
    case POGO_ROLE_SPRING:
        return OF_SPRING;
    case POGO_ROLE_DOOR:
        return OF_DOOR;
    case POGO_ROLE_ENEMY:
        return OF_ENEMY | OF_MOVER | movable;
    case POGO_ROLE_PLATFORM:
        return OF_MOVER | movable;
    case POGO_ROLE_CUSTOM:
        return movable | (is_routed || is_line ? OF_MOVER : 0);
    case POGO_ROLE_SOLID:
    case POGO_ROLE_ONE_WAY:
    case POGO_ROLE_HAZARD:
        return movable | (is_routed ? OF_MOVER : 0);
    default:
        return 0;
    }
}

static bool can_read(const pogo_property *property, bool is_switch) {
    const pogo_properties alone = {property, 1};
    return is_switch ? pogo_properties_bool(alone, property->name, true) ==
                           pogo_properties_bool(alone, property->name, false)
                     : !isnan(pogo_properties_number(alone, property->name, NAN));
}

static bool refuse(const pogo_property *property, const char *wanted, pogo_error *error) {
    const pogo_error_code code = POGO_ERROR_FORMAT;
    switch (property->type) {
    case POGO_PROPERTY_STRING:
        pogo_error_set(error, code, "it must be %s, not \"%s\"", wanted, property->text);
        return pogo__explain_text(pogo__span_of(property->text), error);
    case POGO_PROPERTY_BOOL:
        return pogo_error_set(error, code, "it must be %s, not %s", wanted,
                              property->number != 0 ? "true" : "false");
    case POGO_PROPERTY_INT:
    case POGO_PROPERTY_FLOAT:
        return pogo_error_set(error, code, "it must be %s, not %g", wanted, property->number);
    default:
        return pogo_error_set(error, code, "it must be %s, and is of another type", wanted);
    }
}

bool pogo__value_check(const pogo_property *property, bool is_switch, pogo_error *error) {
    return can_read(property, is_switch) ||
           refuse(property, is_switch ? "true or false" : "a number, such as 2 or 2.5", error);
}

// Tiled saves a text property that was never filled in.
static bool is_blank(const pogo_property *property) {
    return property->type == POGO_PROPERTY_STRING && property->text[0] == '\0';
}

static bool blame(const pogo__part *part, const pogo_property *property, pogo_error *error) {
    const char *name = part->object ? part->object->name : "";
    const pogo_box box = pogo_box_from_rect(part->area);
    return pogo_error_set(error, error->code, "the %s%s%s%s at tile %d,%d: property %s: %s",
                          pogo_role_name(part->meaning.role), name[0] ? " \"" : "", name,
                          name[0] ? "\"" : "", box.left >> POGO_FIXED_BITS,
                          box.top >> POGO_FIXED_BITS, property->name, error->message);
}

bool pogo__part_check_values(const pogo__part *part, bool is_routed, pogo_error *error) {
    const uint32_t readers = readers_of(part, is_routed);
    for (size_t i = 0; readers && i < COUNT_OF(stock_properties); i++) {
        const struct stock_property *stock = &stock_properties[i];
        const pogo_property *property =
            readers & stock->reader
                ? pogo__property_named(pogo__part_properties(part), stock->phrase)
                : NULL;
        if (property && !is_blank(property) &&
            !pogo__value_check(property, stock->is_switch, error)) {
            return blame(part, property, error);
        }
    }
    return true;
}
