#include "meaning/circle.h"

#include <pogo/math.h>

#include <math.h>

#include "meaning/route_fields.h"

#define TURN 360.0f
#define DOWN 90.0f
#define USUAL_SWING 45.0f
#define DEGREE (2 * POGO_PI / TURN)

const char *const pogo__circle_numbers[] = {"radiu, length", "angle, start angle", "end angle",
                                            "period", NULL};

// `orbit` or `pendulum` is true, or is the radius, or names the hub.
static bool read_kind(const pogo_object *object, const char *phrase, pogo__circle *circle) {
    const pogo_property *property = pogo__property_named(object->properties, phrase);
    if (!property) {
        return false;
    }
    const pogo_properties alone = {property, 1};
    const bool is_reference = property->type == POGO_PROPERTY_OBJECT;
    const double number = pogo_properties_number(alone, property->name, NAN);
    const pogo_object *hub = property->text[0] && (is_reference || isnan(number))
                                 ? pogo__find_target(object->layer->level, property->text)
                                 : NULL;
    if (hub || property->type == POGO_PROPERTY_POINT) {
        const pogo_vec2 center = hub ? pogo_rect_center(pogo_object_bounds(hub)) : property->point;
        circle->has_hub = true;
        circle->to_hub = pogo_vec2_subtract(center, pogo_rect_center(pogo_object_bounds(object)));
        return true;
    }
    if (property->type != POGO_PROPERTY_BOOL && !is_reference && number > 0) {
        circle->radius = (float)number;
        return true;
    }
    return pogo_properties_bool(alone, property->name, false);
}

// Some games give only a radius and angles, with -1 for no end, and a speed in degrees.
static bool read_angles(pogo_properties properties, pogo__circle *circle) {
    const float from = pogo__property_number(properties, "start angle", NAN);
    const float to = pogo__property_number(properties, "end angle", -1);
    const float speed = pogo__property_number(properties, "speed", 0);
    circle->kind = to > from ? CIRCLING_ARC : CIRCLING_ORBIT;
    circle->from = from;
    circle->to = to > from ? to : from + (speed < 0 ? -TURN : TURN);
    if (isnan(circle->period) && speed != 0) {
        circle->period = (to > from ? 2 * (to - from) : TURN) / fabsf(speed);
    }
    return !isnan(from) && circle->radius > 0;
}

bool pogo__circle_read(const pogo__conventions *conventions, const pogo_object *object,
                       pogo__circle *circle) {
    const pogo_properties properties = object->properties;
    if (!conventions->reads_all_routes || properties.count == 0) {
        return false;
    }
    *circle = (pogo__circle){.radius = pogo__property_number(properties, "radiu, length", NAN),
                             .period = pogo__property_number(properties, "period", NAN)};
    const bool swings = read_kind(object, "pendulum, 摆动, 振り子", circle);
    if (!swings && !read_kind(object, "orbit, 环绕, 周回", circle)) {
        return read_angles(properties, circle);
    }
    const float placed =
        circle->has_hub ? pogo_atan2(-circle->to_hub.y, -circle->to_hub.x) / DEGREE : 0;
    if (swings) {
        const bool is_drawn_aside = circle->has_hub && circle->to_hub.x != 0;
        const float aside = placed < -DOWN ? DOWN - TURN - placed : DOWN - placed;
        const float swing =
            pogo__property_number(properties, "angle", is_drawn_aside ? aside : USUAL_SWING);
        circle->kind = CIRCLING_PENDULUM;
        circle->from = DOWN - swing;
        circle->to = DOWN + swing;
    } else {
        circle->from = pogo__property_number(properties, "angle, start angle", placed);
        circle->to =
            circle->from + (pogo__property_bool(properties, "clockwise", true) ? TURN : -TURN);
    }
    return true;
}

size_t pogo__circle_trace(const pogo__circle *circle, pogo_vec2 center, pogo_vec2 radius,
                          pogo_vec2 points[CIRCLE_LEGS + 1]) {
    for (int32_t i = 0; i <= CIRCLE_LEGS; i++) {
        float share = (float)i / CIRCLE_LEGS;
        share = circle->kind == CIRCLING_PENDULUM ? (1 - pogo_cos(share * POGO_PI)) / 2 : share;
        const float angle = (circle->from + (circle->to - circle->from) * share) * DEGREE;
        points[i] = (pogo_vec2){center.x + radius.x * pogo_cos(angle),
                                center.y + radius.y * pogo_sin(angle)};
    }
    return circle->kind == CIRCLING_ORBIT ? CIRCLE_LEGS : CIRCLE_LEGS + 1;
}
