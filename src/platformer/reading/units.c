// Works out what the numbers in a level's properties count: tiles or pixels, seconds or frames.
#include <math.h>

#include "meaning/circle.h"
#include "meaning/route_fields.h"
#include "platformer/builder.h"

#define FASTEST 16.0f // tiles a second; a platform that is faster flings the hero
#define FLUNG 64.0f   // and no unit explains one that is faster than this
#define FURTHEST 64.0f
#define SHORTEST_IN_PIXELS 16.0f
#define HIGHEST_SPRING 30.0f
#define USUAL_FRAME_RATE 60.0f

static const char usual_speeds[] = "speed";
static const char all_speeds[] = "speed, move speed, movement speed, velocity, speed x, speed y";

static pogo_units given_units(const pogo_platformer_options *options) {
    pogo_units units = options->units;
    const pogo_units other = options->reading ? options->reading->units : (pogo_units){0};
    units.distance = other.distance != POGO_LENGTH_UNSAID ? other.distance : units.distance;
    units.speed = other.speed != POGO_LENGTH_UNSAID ? other.speed : units.speed;
    units.frame_rate = other.frame_rate > 0 ? other.frame_rate : units.frame_rate;
    return units;
}

static float told_speed(const pogo__builder *builder, const pogo_thing *thing) {
    const float speed = pogo__property_number(thing->properties, usual_speeds, NAN);
    if (!builder->namer.conventions->reads_all_routes) {
        return speed;
    }
    return fabsf(isnan(speed) ? pogo__property_number(thing->properties, all_speeds, NAN) : speed);
}

// A length that would leave the level, or that is whole tiles if it is pixels, is hardly tiles.
static bool looks_like_pixels(const pogo__builder *builder, const pogo_thing *thing,
                              float *length) {
    pogo__travel travel;
    if (thing->role == POGO_ROLE_SPRING) {
        *length = pogo__property_number(thing->properties, "height", 0);
        return *length > HIGHEST_SPRING;
    }
    pogo__circle circle;
    if (thing->object && pogo__circle_read(builder->namer.conventions, thing->object, &circle)) {
        *length = circle.radius;
        return *length >= SHORTEST_IN_PIXELS;
    }
    if (!thing->object || thing->role == POGO_ROLE_CUSTOM ||
        !pogo__route_travel(&builder->namer, builder->level, thing->object, thing->role, &travel) ||
        travel.is_in_pixels) {
        return false;
    }
    const pogo_irect all = builder->terrain.bounds;
    const pogo_rect level = {(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    const pogo_vec2 end = pogo_vec2_add(pogo_rect_center(thing->area), travel.to);
    *length = fmaxf(fabsf(travel.to.x), fabsf(travel.to.y));
    return *length >= SHORTEST_IN_PIXELS &&
           (*length >= FURTHEST || !pogo_rect_contains(level, end) ||
            fmodf(*length, builder->platformer->info.tile_size.x) == 0);
}

static pogo_length_unit guess_distance_unit(pogo__builder *builder) {
    const pogo_thing *things = builder->platformer->things.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        float length = 0;
        if (looks_like_pixels(builder, &things[i], &length)) {
            pogo__doubt(
                &builder->notes, TOPIC_MOTION,
                (pogo_reading){"distances are in pixels", .units.distance = POGO_LENGTH_PIXELS},
                (pogo_reading){"distances are in tiles", .units.distance = POGO_LENGTH_TILES},
                "a distance of %g is unlikely in tiles, so distances are taken as pixels",
                (double)length);
            return POGO_LENGTH_PIXELS;
        }
    }
    return POGO_LENGTH_TILES;
}

// A stock kind's speed, if it is more than the kind takes; otherwise 0.
static float speed_past_range(const pogo_platformer *room, const pogo_thing *thing,
                              float frame_rate) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    for (size_t i = 0;
         kind && (size_t)thing->kind >= room->own_kind_count && i < kind->number_count; i++) {
        const pogo_kind_number *number = &kind->numbers[i];
        const float speed = fabsf(pogo__property_number(thing->properties, number->name, 0));
        if (number->is_speed && speed * frame_rate > fminf(number->most, 2 * FASTEST)) {
            return speed;
        }
    }
    return 0;
}

static pogo_length_unit guess_speed_unit(pogo__builder *builder, float frame_rate) {
    const pogo_thing *things = builder->platformer->things.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        const pogo_role role = things[i].role;
        const bool moves =
            role == POGO_ROLE_PLATFORM || role == POGO_ROLE_ENEMY || role == POGO_ROLE_HAZARD;
        const float speed = moves ? told_speed(builder, &things[i])
                                  : speed_past_range(builder->platformer, &things[i], frame_rate);
        if (speed * frame_rate > FASTEST) {
            const pogo_reading tiles = {"speeds are in tiles", .units.speed = POGO_LENGTH_TILES};
            pogo__doubt(&builder->notes, TOPIC_MOTION,
                        (pogo_reading){"speeds are in pixels", .units.speed = POGO_LENGTH_PIXELS},
                        speed * frame_rate <= 2 * FASTEST ? tiles : NO_READING,
                        "a speed of %g is absurd in tiles, so speeds are taken as pixels",
                        (double)speed);
            return POGO_LENGTH_PIXELS;
        }
    }
    return POGO_LENGTH_TILES;
}

// Other engines give a spring the speed that it throws at, in pixels a second.
static float height_of_throw(pogo__builder *builder, const pogo_thing *spring, float usual) {
    const pogo_property *push = pogo__property_named(
        spring->properties, "force, power, strength, velocity, impulse, boost, speed, jump force, "
                            "jump power, jump velocity, bounce force, bounce velocity");
    const float told = push ? (float)pogo_properties_number(spring->properties, push->name, 0) : 0;
    if (!push || told == 0) {
        return usual;
    }
    const pogo_controller_settings *hero =
        pogo_controller_describe(builder->platformer->controller);
    const float times_a_jump = fabsf(told) / builder->platformer->info.tile_size.y /
                               (2 * hero->jump_height / hero->time_to_apex);
    const float height = times_a_jump * times_a_jump * hero->jump_height;
    const bool is_likely = times_a_jump > 1 && height <= HIGHEST_SPRING;
    pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                "a spring's %s of %g is %s, so it throws the hero %.1f tiles; a `height` on it "
                "would say how many",
                push->name, (double)told, is_likely ? "taken as pixels a second" : "not understood",
                (double)(is_likely ? height : usual));
    return is_likely ? height : usual;
}

static void scale_springs(pogo__builder *builder, float unit) {
    const pogo_thing *things = builder->platformer->things.items;
    pogo__thing_rules *rules = builder->platformer->thing_rules.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        if (things[i].role != POGO_ROLE_SPRING) {
            continue;
        }
        const float height = pogo__property_number(things[i].properties, "height", NAN);
        if (!isnan(height) && unit != 1) {
            rules[i].bounce_height = pogo_clamp(height * unit, 0, FLUNG);
        } else if (isnan(height) && builder->guesses) {
            rules[i].bounce_height = height_of_throw(builder, &things[i], rules[i].bounce_height);
        }
    }
}

pogo__scales pogo__units_settle(pogo__builder *builder) {
    pogo_units units = given_units(builder->options);
    const float frame_rate = units.frame_rate > 0 ? units.frame_rate : 1;
    if (builder->guesses && units.distance == POGO_LENGTH_UNSAID) {
        units.distance = guess_distance_unit(builder);
    }
    if (builder->guesses && units.speed == POGO_LENGTH_UNSAID) {
        units.speed = guess_speed_unit(builder, frame_rate);
    }
    const pogo_vec2 pixel = pogo__in_tiles(builder, (pogo_vec2){1, 1});
    const pogo__scales scales = {
        .distance = units.distance == POGO_LENGTH_PIXELS ? pixel : (pogo_vec2){1, 1},
        .speed = (units.speed == POGO_LENGTH_PIXELS ? pixel.x : 1) * frame_rate,
    };
    scale_springs(builder, scales.distance.y);
    return scales;
}

// Arcade's are in the game's own pixels, by the frame.
static float speed_of_change(const pogo__builder *builder, const pogo_thing *thing, float scale) {
    const pogo_vec2 change = {pogo__property_number(thing->properties, "change x", 0),
                              pogo__property_number(thing->properties, "change y", 0)};
    const float frame_rate = given_units(builder->options).frame_rate;
    return pogo_vec2_length(pogo__in_tiles(builder, change)) * (scale > 0 ? scale : 1) *
           (frame_rate > 0 ? frame_rate : USUAL_FRAME_RATE);
}

float pogo__speed_of(pogo__builder *builder, const pogo_thing *thing, pogo__scales scales,
                     float bounds_scale, float usual) {
    float speed = told_speed(builder, thing) * scales.speed;
    if (isnan(speed)) {
        const bool reads_all = builder->namer.conventions->reads_all_routes;
        speed = reads_all ? speed_of_change(builder, thing, bounds_scale) : 0;
        speed = speed > 0 ? speed : usual;
    }
    if (builder->guesses && speed > FLUNG) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "%s moves at %.0f tiles a second, which is absurd; `speed` under [units] says "
                    "what speeds count",
                    pogo__role_phrase(thing->role), (double)speed);
    }
    return speed;
}
