#include "meaning/route_fields.h"

#include <math.h>

#include "meaning/circle.h"

#define TRACK_SLIMNESS 16.0f // a level track is this much longer than thick, and no platform is
#define BEAT_SLIMNESS 3.0f   // nor is any enemy this much wider than tall, or lift taller than wide
#define SHORTEST_TRACK 2.0f  // tiles

static const char speeds[] = "speed, move speed, velocity, change x, change y";

const pogo_object *pogo__find_target(const pogo_level *level, const char *text) {
    const pogo_object *named = pogo_level_find_object(level, text);
    return named ? named : pogo_level_find_id(level, text);
}

static bool is_given(const pogo__namer *namer, const pogo_property *property) {
    const char *const *fields = namer->route_fields.items;
    for (size_t i = 0; i < namer->route_fields.count; i++) {
        if (pogo__span_matches(pogo__span_of(property->name), fields[i])) {
            return true;
        }
    }
    return false;
}

static double number_in(const pogo_property *property) {
    return pogo_properties_number((pogo_properties){property, 1}, property->name, NAN);
}

// Whether it has a point, or refers to a line.
static bool holds_points(const pogo_level *level, const pogo_property *property) {
    for (int32_t i = 0; i < property->members.count; i++) {
        if (holds_points(level, &property->members.items[i])) {
            return true;
        }
    }
    const pogo_object *line = property->type == POGO_PROPERTY_OBJECT && property->text[0]
                                  ? pogo_level_find_id(level, property->text)
                                  : NULL;
    return property->type == POGO_PROPERTY_POINT || (line && line->point_count > 0);
}

static const pogo_property *usual_field(const pogo_level *level, pogo_properties properties) {
    // A vague name has other uses, such as `target = level2`, so it counts only if it is an
    // object's.
    static const struct {
        const char *phrase;
        bool is_vague;
    } names[] = {{"path", false}, {"patrol", false}, {"route", false},     {"waypoint", false},
                 {"to", true},    {"target", true},  {"destination", true}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const pogo_property *property = pogo__property_named(properties, names[i].phrase);
        if (!property) {
            continue;
        }
        const bool is_named =
            property->text[0] && (!names[i].is_vague || pogo__find_target(level, property->text));
        if (is_named || property->type == POGO_PROPERTY_POINT || property->members.count > 0) {
            return property;
        }
    }
    return NULL;
}

// A kind may have points and lengths for ends of its own.
static bool reads_any_field(const pogo__namer *namer, pogo_role role) {
    return namer->conventions->reads_all_routes && role != POGO_ROLE_CUSTOM;
}

const pogo_property *pogo__route_field(const pogo__namer *namer, const pogo_level *level,
                                       const pogo_object *object, pogo_role role) {
    const pogo_properties properties = object->properties;
    const pogo_property *found = usual_field(level, properties);
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const bool has_points = holds_points(level, property);
        const bool names_objects = (property->text[0] && (property->type == POGO_PROPERTY_OBJECT ||
                                                          isnan(number_in(property)))) ||
                                   property->members.count > 0;
        if (is_given(namer, property) && (has_points || names_objects)) {
            return property;
        }
        found = !found && has_points && reads_any_field(namer, role) ? property : found;
    }
    return found;
}

// NAN if there is none. `field` gets the name of one that there is.
static float read_number(const pogo_object *object, const char *phrases, const char **field) {
    const pogo_property *property = pogo__property_named(object->properties, phrases);
    if (!property || !isfinite((float)number_in(property))) {
        return NAN;
    }
    *field = *field ? *field : property->name;
    return (float)number_in(property);
}

static float or_zero(float number) {
    return isnan(number) ? 0 : number;
}

static bool read_offset(const pogo_object *object, const char *across, const char *down,
                        pogo__travel *travel) {
    *travel = (pogo__travel){0};
    travel->to.x = or_zero(read_number(object, across, &travel->field));
    travel->to.y = or_zero(read_number(object, down, &travel->field));
    return !pogo_vec2_is_nearly_zero(travel->to);
}

// Where an object's sides are along one axis, and the bounds that it keeps within; NAN for none.
typedef struct bounded {
    pogo_vec2 axis; // all zero if it has no bounds
    float low_side;
    float high_side;
    float low;
    float high;
} bounded;

static bounded find_bounds(const pogo_level *level, const pogo_object *object, const char **field) {
    const pogo_rect box = pogo_object_bounds(object);
    const float left = read_number(object,
                                   "boundary left, left boundary, bound left, left bound, limit "
                                   "left, left limit, patrol left, min x, x min",
                                   field);
    const float right = read_number(object,
                                    "boundary right, right boundary, bound right, right bound, "
                                    "limit right, right limit, patrol right, max x, x max",
                                    field);
    const float top = read_number(
        object,
        "boundary top, top boundary, bound top, top bound, limit top, top limit, min y, y min",
        field);
    const float bottom = read_number(object,
                                     "boundary bottom, bottom boundary, bound bottom, bottom "
                                     "bound, limit bottom, bottom limit, max y, y max",
                                     field);
    if (left < right || !isnan(left) != !isnan(right)) {
        return (bounded){{1, 0}, box.x, box.x + box.width, left, right};
    }
    if (top < bottom) {
        return (bounded){{0, 1}, box.y, box.y + box.height, top, bottom};
    }
    if (top > bottom || !isnan(top) != !isnan(bottom)) {
        // Arcade's y runs up from the map's bottom.
        const pogo_rect all = pogo_level_describe(level)->bounds;
        const float base = all.y + all.height;
        return (bounded){{0, -1}, base - box.y - box.height, base - box.y, bottom, top};
    }
    return (bounded){0};
}

float pogo__find_bounds_scale(const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    const float scales[] = {1, (float)info->cell_width, 2, 0.5f, 4, 0.25f, 1.0f / 3};
    int32_t fits[COUNT_OF(scales)] = {0};
    for (int32_t i = 0; i < info->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        for (int32_t k = 0; k < layer->object_count; k++) {
            const char *field = NULL;
            const bounded way = find_bounds(level, &layer->objects[k], &field);
            for (size_t s = 0; field && s < COUNT_OF(scales); s++) {
                fits[s] += !(way.high_side < way.low * scales[s]) &&
                           !(way.low_side > way.high * scales[s]);
            }
        }
    }
    size_t best = 0;
    for (size_t s = 1; s < COUNT_OF(scales); s++) {
        best = fits[s] > fits[best] ? s : best;
    }
    return scales[best];
}

static bool read_bounds(const pogo__namer *namer, const pogo_level *level,
                        const pogo_object *object, pogo__travel *travel) {
    *travel = (pogo__travel){.is_in_pixels = true, .scale = namer->bounds_scale};
    const bounded way = find_bounds(level, object, &travel->field);
    const float from = or_zero(way.low * travel->scale - way.low_side);
    const float to = or_zero(way.high * travel->scale - way.high_side);
    travel->from = pogo_vec2_scale(way.axis, from);
    travel->to = pogo_vec2_scale(way.axis, to);
    return to > from;
}

static bool read_end(const pogo_object *object, pogo__travel *travel) {
    *travel = (pogo__travel){.is_in_pixels = true};
    const float x =
        read_number(object, "end x, to x, target x, dest x, destination x", &travel->field);
    const float y =
        read_number(object, "end y, to y, target y, dest y, destination y", &travel->field);
    // A field that is left at 0 is not used.
    travel->to = (pogo_vec2){or_zero(x) == 0 ? 0 : x - object->position.x,
                             or_zero(y) == 0 ? 0 : y - object->position.y};
    return !pogo_vec2_is_nearly_zero(travel->to);
}

static pogo_vec2 heading_of(const pogo_object *object) {
    const pogo_property *named =
        pogo__property_named(object->properties, "direction, dir, axi, orientation");
    const pogo__words way = pogo__words_of(named ? named->text : "");
    const bool is_upright =
        pogo__property_bool(object->properties, "vertical, is vertical", false) ||
        !pogo__property_bool(object->properties, "horizontal, is horizontal", true) ||
        pogo__words_are(&way, "vertical, v, y, up, down");
    const float sign = pogo__words_are(&way, "left, up") ? -1.0f : 1.0f;
    return is_upright ? (pogo_vec2){0, sign} : (pogo_vec2){sign, 0};
}

static bool read_range(const pogo__namer *namer, const pogo_object *object, const char *usual,
                       pogo__travel *travel) {
    *travel = (pogo__travel){0};
    float back = 0;
    float ahead = NAN;
    for (int32_t i = 0; isnan(ahead) && i < object->properties.count; i++) {
        const pogo_property *property = &object->properties.items[i];
        if (is_given(namer, property) && isfinite((float)number_in(property))) {
            ahead = (float)number_in(property);
            travel->field = property->name;
        }
    }
    if (isnan(ahead) && usual) {
        back = or_zero(read_number(object, "off neg", &travel->field));
        ahead = read_number(object, "off pos", &travel->field);
        ahead = isnan(ahead) ? read_number(object, usual, &travel->field) : ahead;
    }
    const bool says_upright = travel->field && pogo__name_has(travel->field, "y, vertical, height");
    const pogo_vec2 heading = says_upright ? (pogo_vec2){0, 1} : heading_of(object);
    travel->from = pogo_vec2_scale(heading, -back);
    travel->to = pogo_vec2_scale(heading, or_zero(ahead));
    return back != 0 || or_zero(ahead) != 0;
}

bool pogo__route_travel(const pogo__namer *namer, const pogo_level *level,
                        const pogo_object *object, pogo_role role, pogo__travel *travel) {
    if (object->properties.count == 0) {
        return false;
    }
    if (read_offset(object, "dx", "dy", travel) || read_range(namer, object, NULL, travel)) {
        return true;
    }
    // A plain `range` or `target_x` may be how far a thing shoots, or where it sends the hero.
    const bool moves =
        role == POGO_ROLE_PLATFORM || pogo__property_named(object->properties, speeds);
    const char *ranges = moves ? "distance, range, travel, move distance, move range, patrol "
                                 "distance, patrol range, travel distance"
                               : "move distance, move range, patrol distance, patrol range";
    return reads_any_field(namer, role) &&
           (read_offset(object, "move x, distance x, range x, travel x, delta x, x distance",
                        "move y, distance y, range y, travel y, delta y, y distance", travel) ||
            read_bounds(namer, level, object, travel) || (moves && read_end(object, travel)) ||
            read_range(namer, object, ranges, travel));
}

bool pogo__route_track(const pogo__namer *namer, const pogo_level *level, const pogo_object *object,
                       pogo_role role, pogo_rect *body, pogo__travel *travel) {
    pogo__circle circle;
    if (!namer->conventions->reads_all_routes || object->tile ||
        pogo__circle_read(namer->conventions, object, &circle) || object->rotation != 0 ||
        object->shape != POGO_OBJECT_RECTANGLE || pogo__route_field(namer, level, object, role) ||
        pogo__route_travel(namer, level, object, role, travel)) {
        return false;
    }
    const pogo_rect box = pogo_object_bounds(object);
    const float shortest = SHORTEST_TRACK * (float)pogo_level_describe(level)->cell_width;
    *travel = (pogo__travel){.is_in_pixels = true};
    if (role == POGO_ROLE_ENEMY) {
        *body = (pogo_rect){box.x, box.y, box.height, box.height};
        travel->to.x = box.width - box.height;
        return box.height > 0 && box.width >= fmaxf(shortest, BEAT_SLIMNESS * box.height);
    }
    const bool may_move =
        role == POGO_ROLE_PLATFORM ||
        (role == POGO_ROLE_HAZARD && pogo__property_number(object->properties, speeds, 0) != 0);
    const bool is_level = box.width >= fmaxf(shortest, TRACK_SLIMNESS * box.height);
    const bool is_upright = box.height >= fmaxf(shortest, 2 * BEAT_SLIMNESS * box.width);
    *body = is_level ? (pogo_rect){box.x, box.y + box.height / 2, 0, 0}
                     : (pogo_rect){box.x + box.width / 2, box.y, 0, 0};
    travel->to = is_level ? (pogo_vec2){box.width, 0} : (pogo_vec2){0, box.height};
    return may_move && (is_level || is_upright);
}

bool pogo__has_route(const pogo__namer *namer, const pogo_level *level, const pogo_object *object,
                     pogo_role role) {
    pogo__travel travel;
    pogo_rect body;
    pogo__circle circle;
    return pogo__circle_read(namer->conventions, object, &circle) ||
           pogo__route_field(namer, level, object, role) ||
           pogo__route_travel(namer, level, object, role, &travel) ||
           pogo__route_track(namer, level, object, role, &body, &travel);
}
