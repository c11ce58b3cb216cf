// Gives moving platforms and enemies their paths: from a drawn line, from properties, or by
// walking the ground until a wall or an edge.
#include <math.h>

#include "meaning/circle.h"
#include "meaning/route_fields.h"
#include "platformer/builder.h"

#define USUAL_SPEED 2.0f
#define UNTOLD_TRAVEL 4.0f // how far a platform goes when nothing says
#define UNTOLD_PATROL 8.0f // the furthest that an enemy walks each way when nothing says
#define USUAL_RADIUS 3.0f
#define USUAL_PERIOD 4.0f // seconds, of an orbit or a pendulum that is given no speed
#define LONGEST_PATROL 64.0f
#define LONGEST_PAUSE 60.0f // seconds; a greater number is of milliseconds
#define MILLISECOND 0.001f

enum {
    MAX_POINTS = 1100,
    MAX_DOORS = 256, // each stride of each enemy looks at them all, so any more are walked through
    MAX_NEIGHBORS = 1024, // on a layer with more objects, lines are not looked for
    STRIDE = POGO_FIXED_ONE / 8,
};

// Offsets from where a thing was placed, in tiles.
typedef struct route {
    pogo_vec2 points[MAX_POINTS];
    size_t count;
    bool is_loop;
    bool is_drawn;      // it follows a line, so an enemy on it flies
    size_t start_index; // the point at which it begins
    float head_start;   // the part of a round that it has done at tick 0
    float bounds_scale; // see pogo__travel
    float leg_time;     // see pogo_path_options
    pogo__scales scales;
} route;

static void add_point(route *way, pogo_vec2 offset) {
    if (way->count < MAX_POINTS) {
        way->points[way->count++] = offset;
    }
}

// The thing stays where it was placed, and copies the line's shape from there.
static void follow_line(const pogo__builder *builder, route *way, const pogo_object *line) {
    const pogo_vec2 first = pogo_object_to_level(line, line->points[0]);
    for (int32_t i = 1; i < line->point_count; i++) {
        const pogo_vec2 point = pogo_object_to_level(line, line->points[i]);
        add_point(way, pogo__in_tiles(builder, pogo_vec2_subtract(point, first)));
    }
    way->is_loop = line->shape == POGO_OBJECT_POLYGON;
    way->is_drawn = true;
}

// LDtk's points are cells, and its editor draws them from the cell that holds the entity's pivot.
static pogo_vec2 home_cell_center(const pogo__builder *builder, const pogo_thing *thing) {
    const pogo_vec2 cell = {(float)thing->layer->cell_width, (float)thing->layer->cell_height};
    const pogo_object *object = thing->object;
    const pogo_vec2 center = {object->position.x + (0.5f - object->pivot.x) * cell.x,
                              object->position.y + (0.5f - object->pivot.y) * cell.y};
    return pogo__in_tiles(builder, center);
}

static bool follow_property(pogo__builder *builder, route *way, const pogo_thing *thing,
                            const pogo_property *property) {
    if (property->type == POGO_PROPERTY_POINT) {
        add_point(way, pogo_vec2_subtract(pogo__in_tiles(builder, property->point),
                                          home_cell_center(builder, thing)));
        return true;
    }
    for (int32_t i = 0; i < property->members.count; i++) {
        if (!follow_property(builder, way, thing, &property->members.items[i])) {
            return false;
        }
    }
    if (property->text[0] == '\0') {
        return true;
    }
    const pogo_object *target = pogo__find_target(builder->level, property->text);
    if (!target && builder->guesses) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "a route names \"%s\", and there is no such object, so that part is dropped",
                    property->text);
        return true;
    }
    if (!target) {
        return pogo_error_set(builder->error, POGO_ERROR_FORMAT,
                              "its route names \"%s\", and there is no such object",
                              property->text);
    }
    pogo__census_note_use(&builder->census, target);
    if (target->point_count > 0) {
        follow_line(builder, way, target);
    } else {
        const pogo_vec2 middle = pogo_rect_center(pogo_object_bounds(target));
        add_point(way, pogo_vec2_subtract(pogo__in_tiles(builder, middle),
                                          pogo_rect_center(thing->area)));
    }
    return true;
}

static const char *title_of(pogo__builder *builder, const pogo_thing *thing) {
    const pogo__part part = {.layer = thing->layer,
                             .object = thing->object,
                             .cell = thing->cell,
                             .tile = thing->cell.tile};
    return pogo__part_title(builder, &part);
}

static void follow_travel(pogo__builder *builder, route *way, pogo__travel travel) {
    const pogo_vec2 unit =
        travel.is_in_pixels ? pogo__in_tiles(builder, (pogo_vec2){1, 1}) : way->scales.distance;
    const pogo_vec2 to = {travel.to.x * unit.x, travel.to.y * unit.y};
    way->bounds_scale = travel.scale;
    if (!pogo_vec2_is_nearly_zero(travel.from)) {
        const pogo_vec2 from = {travel.from.x * unit.x, travel.from.y * unit.y};
        const float length = pogo_vec2_distance(from, to);
        way->points[0] = from;
        way->head_start = length > 0 ? fminf(pogo_vec2_length(from) / length, 1) / 2 : 0;
    }
    add_point(way, to);
    if (travel.scale != 0 && travel.scale != 1) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "things lie outside their bounds, so each unit of those is taken as %g pixels",
                    (double)travel.scale);
    }
}

static bool check_circle_numbers(pogo__builder *builder, const pogo_thing *thing) {
    for (const char *const *name = pogo__circle_numbers; *name; name++) {
        const pogo_property *property = pogo__property_named(thing->properties, *name);
        const bool is_filled =
            property && (property->type != POGO_PROPERTY_STRING || *property->text);
        if (is_filled && !pogo__value_check(property, false, builder->error)) {
            return pogo_error_set(builder->error, builder->error->code, "property %s: %s",
                                  property->name, builder->error->message);
        }
    }
    return true;
}

static bool follow_circle(pogo__builder *builder, route *way, const pogo_thing *thing,
                          const pogo__circle *circle) {
    pogo_vec2 radius = isnan(circle->radius)
                           ? (pogo_vec2){USUAL_RADIUS, USUAL_RADIUS}
                           : pogo_vec2_scale(way->scales.distance, circle->radius);
    if (circle->has_hub && isnan(circle->radius)) {
        const float pixels = pogo_vec2_length(circle->to_hub);
        radius = pogo__in_tiles(builder, (pogo_vec2){pixels, pixels});
    }
    way->count =
        pogo__circle_trace(circle, pogo__in_tiles(builder, circle->to_hub), radius, way->points);
    way->is_loop = circle->kind == CIRCLING_ORBIT;
    way->is_drawn = true;
    const bool has_speed =
        pogo__property_named(thing->properties, "speed") && isnan(circle->period);
    float length = 0;
    for (size_t i = 1; i < way->count; i++) {
        length += pogo_vec2_distance(way->points[i - 1], way->points[i]);
    }
    const float legs = way->is_loop ? CIRCLE_LEGS : 2 * CIRCLE_LEGS;
    const float speed = has_speed ? pogo__speed_of(builder, thing, way->scales, 0, USUAL_SPEED) : 0;
    way->leg_time = speed > 0 ? length / (float)(way->count - 1) / speed
                              : (isnan(circle->period) ? USUAL_PERIOD : circle->period) / legs;
    return check_circle_numbers(builder, thing);
}

// A line on the same layer that begins at an object is its route, though nothing refers to it.
static const pogo_object *find_line_from(const pogo_object *object) {
    const pogo_layer *layer = object->layer;
    const pogo_rect near = pogo_rect_grow(pogo_object_bounds(object), (float)layer->cell_width / 2);
    for (int32_t i = 0; layer->object_count <= MAX_NEIGHBORS && i < layer->object_count; i++) {
        const pogo_object *line = &layer->objects[i];
        if (line->shape == POGO_OBJECT_POLYLINE && line->point_count > 1 &&
            pogo_rect_contains(near, pogo_object_to_level(line, line->points[0]))) {
            return line;
        }
    }
    return NULL;
}

// Leaves only the first point if nothing says where to go.
static bool read_route(pogo__builder *builder, route *way, const pogo_thing *thing) {
    add_point(way, (pogo_vec2){0});
    const pogo_object *object = thing->object;
    if (!object) {
        return true;
    }
    const pogo__namer *namer = &builder->namer;
    pogo__circle circle;
    if (pogo__circle_read(namer->conventions, object, &circle)) {
        return follow_circle(builder, way, thing, &circle);
    }
    const pogo_property *field = pogo__route_field(namer, builder->level, object, thing->role);
    if (field) {
        return follow_property(builder, way, thing, field);
    }
    pogo__travel travel;
    pogo_rect body;
    if (object->shape == POGO_OBJECT_POLYLINE && object->point_count > 0) {
        follow_line(builder, way, object);
    } else if (pogo__route_travel(namer, builder->level, object, thing->role, &travel) ||
               pogo__route_track(namer, builder->level, object, thing->role, &body, &travel)) {
        follow_travel(builder, way, travel);
    } else if (namer->conventions->reads_all_routes && thing->role == POGO_ROLE_PLATFORM) {
        const pogo_object *line = find_line_from(object);
        if (line) {
            pogo__census_note_use(&builder->census, line);
            follow_line(builder, way, line);
        }
    }
    return true;
}

// The other reading is that the first number which was not read is how far it goes.
static void doubt_lack_of_route(pogo__builder *builder, const pogo_thing *thing) {
    pogo_reading other = NO_READING;
    for (int32_t i = thing->properties.count; i-- > 0;) {
        const pogo_property *property = &thing->properties.items[i];
        if (pogo_properties_number(thing->properties, property->name, 0) != 0 &&
            property->type != POGO_PROPERTY_BOOL &&
            !pogo__name_has(property->name, "speed, velocity, change, pause, time, duration, id")) {
            other.route_field = property->name;
        }
    }
    pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, other,
                "%s moves, but no route of it was understood, so it goes up to %g tiles",
                title_of(builder, thing), (double)UNTOLD_TRAVEL);
}

static float pause_of(pogo__builder *builder, const pogo_thing *thing) {
    const float pause = pogo__property_number(thing->properties, "pause", 0);
    if (!builder->guesses || pause <= LONGEST_PAUSE) {
        return pause;
    }
    pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                "a pause of %g is absurd in seconds, so it is taken as milliseconds",
                (double)pause);
    return pause * MILLISECOND;
}

// Sideways, or upward if it has the `change_y` of maps made for Arcade, until something is met.
static void guess_route(const pogo_world *world, route *way, const pogo_thing *thing,
                        pogo_box box) {
    const bool rises = pogo__property_number(thing->properties, " change y ", 0) != 0;
    const pogo_vec2 travel = {rises ? 0 : UNTOLD_TRAVEL, rises ? -UNTOLD_TRAVEL : 0};
    pogo_hit hit;
    const bool is_stopped = pogo_world_cast_box(world, box, travel, POGO_SHAPE_SOLID, &hit);
    add_point(way, pogo_vec2_scale(travel, is_stopped ? hit.fraction : 1));
}

static bool can_stand(const pogo_world *world, const pogo_body *body, int32_t direction) {
    const pogo_box box = body->box;
    const pogo_fixed toe = direction > 0 ? box.right - 1 : box.left;
    // Deep enough to find the ground under the toe of a body that is going down a slope.
    const pogo_box below = {toe, box.bottom, toe + 1, box.bottom + (box.right - box.left) + STRIDE};
    const uint32_t ground = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER;
    return body->contacts & POGO_CONTACT_GROUND && pogo_world_touch(world, below, ground) &&
           !pogo_world_touch(world, box, POGO_SHAPE_HAZARD);
}

// Walks `body` up to `distance` tiles, adding each stride to `way` if there is one.
static void walk(const pogo_world *world, pogo_body *body, float distance, route *way,
                 pogo_box home) {
    const int32_t direction = distance < 0 ? -1 : 1;
    for (pogo_fixed left = pogo_fixed_from_tiles(fabsf(distance)); left >= STRIDE; left -= STRIDE) {
        pogo_body next = *body;
        next.velocity_x = direction * STRIDE;
        next.velocity_y = STRIDE;
        pogo_body_move(&next, world, 0);
        if (next.box.left == body->box.left || !can_stand(world, &next, direction)) {
            return;
        }
        *body = next;
        if (way) {
            way->start_index += body->box.left <= home.left;
            add_point(way, (pogo_vec2){pogo_fixed_to_tiles(body->box.left - home.left),
                                       pogo_fixed_to_tiles(body->box.top - home.top)});
        }
    }
}

// Replaces a route with a walk along the ground, as far each way as the route reached.
static void patrol(const pogo_world *world, route *way, pogo_box home) {
    float left = way->count > 1 ? 0 : -UNTOLD_PATROL;
    float right = way->count > 1 ? 0 : UNTOLD_PATROL;
    for (size_t i = 0; i < way->count; i++) {
        left = pogo_clamp(way->points[i].x, -LONGEST_PATROL, left);
        right = pogo_clamp(way->points[i].x, right, LONGEST_PATROL);
    }
    pogo_body body = {.box = home, .velocity_y = POGO_BODY_MAX_SPEED * POGO_FIXED_ONE};
    pogo_body_move(&body, world, 0);
    way->count = 1;
    if (!(body.contacts & POGO_CONTACT_GROUND)) {
        return; // with nothing under it, it hovers
    }
    walk(world, &body, left, NULL, home);
    way->points[0] = (pogo_vec2){pogo_fixed_to_tiles(body.box.left - home.left),
                                 pogo_fixed_to_tiles(body.box.top - home.top)};
    walk(world, &body, right - way->points[0].x, way, home);
}

// Drops the points that lie on the line between their neighbours.
static void straighten(route *way) {
    size_t kept = 1;
    for (size_t i = 1; i < way->count; i++) {
        const pogo_vec2 in = pogo_vec2_subtract(way->points[i], way->points[kept - 1]);
        const bool is_last = i + 1 == way->count;
        if (is_last ||
            pogo_vec2_cross(in, pogo_vec2_subtract(way->points[i + 1], way->points[i])) != 0) {
            way->points[kept++] = way->points[i];
        }
    }
    way->count = kept;
}

static pogo_box range_of(const route *way, pogo_box box) {
    pogo_rect range = {0};
    for (size_t i = 0; i < way->count; i++) {
        range = pogo_rect_union(range, pogo_rect_move(pogo_box_to_rect(box), way->points[i]));
    }
    return pogo__box_grow(pogo_box_from_rect(range), STRIDE);
}

static bool make_path(pogo__builder *builder, const route *way, pogo_thing *thing,
                      pogo__thing_rules *rules) {
    const pogo_properties properties = thing->properties;
    const pogo_path_options options = {
        .points = way->points,
        .point_count = way->count,
        .speed = way->leg_time > 0
                     ? 0
                     : pogo__speed_of(builder, thing, way->scales, way->bounds_scale, USUAL_SPEED),
        .pause = pause_of(builder, thing),
        .loop = pogo__property_bool(properties, " loop ", way->is_loop),
        .ease = pogo__property_bool(properties, " ease ", false),
        .period_multiple = BEAT_TICKS,
        .leg_time = way->leg_time,
    };
    rules->path = pogo_path_create(&options, builder->error);
    if (!rules->path) {
        return false;
    }
    rules->range = range_of(way, rules->box);
    thing->moves = way->count > 1;
    // It has a speed or a leg time, never both.
    const float tuning[] = {options.speed - options.leg_time, options.pause, options.loop,
                            options.ease};
    pogo__builder_hash(builder, tuning, sizeof tuning);
    pogo__builder_hash(builder, way->points, way->count * sizeof *way->points);
    return true;
}

static bool build_route(pogo__builder *builder, const pogo_world *world, pogo__scales scales,
                        pogo_thing *thing, pogo__thing_rules *rules) {
    route way = {.scales = scales};
    if (!read_route(builder, &way, thing)) {
        return false;
    }
    const bool walks = thing->role == POGO_ROLE_ENEMY && !way.is_drawn &&
                       !pogo__property_bool(thing->properties, " flying ", false);
    if (walks) {
        patrol(world, &way, rules->box);
        way.head_start = way.count > 1 ? (float)way.start_index / (float)(way.count - 1) / 2 : 0;
        straighten(&way);
    } else if (way.count == 1 && thing->role != POGO_ROLE_CUSTOM) {
        guess_route(world, &way, thing, rules->box);
        if (builder->guesses && thing->role == POGO_ROLE_PLATFORM) {
            doubt_lack_of_route(builder, thing);
        }
    } else if (way.count == 1) {
        return true;
    }
    if (!make_path(builder, &way, thing, rules)) {
        return false;
    }
    rules->phase = (uint32_t)pogo_round(way.head_start * (float)pogo_path_period(rules->path));
    return true;
}

// What a switch or a teleporter points to is no route.
static bool can_move(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    if (kind) {
        return !kind->actor && !kind->is_switch && !kind->has_destination && !kind->is_ground &&
               thing->link_count == 0;
    }
    return thing->role == POGO_ROLE_PLATFORM || thing->role == POGO_ROLE_ENEMY ||
           thing->role == POGO_ROLE_HAZARD;
}

// The level with its doors shut. Routes never change, so they end there even once a door is open.
static pogo_world shut_world(const pogo_platformer *platformer, pogo_solid doors[MAX_DOORS]) {
    const pogo_thing *things = platformer->things.items;
    const pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    size_t count = 0;
    for (size_t i = 0; i < platformer->things.count && count < MAX_DOORS; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(platformer, &things[i]);
        const bool is_stock_block =
            kind && kind->shape && (size_t)things[i].kind >= platformer->own_kind_count;
        if (things[i].role == POGO_ROLE_DOOR || is_stock_block) {
            doors[count] = pogo__thing_at(&thing_rules[i], 0);
            doors[count++].flags = POGO_SHAPE_SOLID;
        }
    }
    return (pogo_world){platformer->grid, doors, count};
}

bool pogo__routes_build(pogo__builder *builder) {
    pogo_solid doors[MAX_DOORS];
    const pogo_world world = shut_world(builder->platformer, doors);
    pogo_thing *things = builder->platformer->things.items;
    pogo__thing_rules *thing_rules = builder->platformer->thing_rules.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        if (can_move(builder->platformer, &things[i]) &&
            !build_route(builder, &world, builder->scales, &things[i], &thing_rules[i])) {
            return pogo_error_set(
                builder->error, builder->error->code, "the %s at tile %d,%d: %s",
                pogo_role_name(things[i].role), thing_rules[i].box.left >> POGO_FIXED_BITS,
                thing_rules[i].box.top >> POGO_FIXED_BITS, builder->error->message);
        }
    }
    return true;
}
