// Makes a thing of each part of a level that is not terrain, with a size fit for its role.
#include "platformer/builder.h"

#define SPRING_HEIGHT 7.0f
#define HIGHEST_SPRING 100.0f

enum {
    MAX_THINGS = 1 << 16,
};

typedef struct thing_form {
    pogo_vec2 size;  // for one that was placed as a point
    bool floats;     // that point is its middle, not its foot
    pogo_rect touch; // the part of its area that counts
} thing_form;

// Enemies are a little smaller than they look, which feels fair.
static thing_form form_of(pogo_role role) {
    switch (role) {
    case POGO_ROLE_COIN:
    case POGO_ROLE_KEY:
    case POGO_ROLE_HAZARD:
        return (thing_form){{1, 1}, true, {0.125f, 0.125f, 0.75f, 0.75f}};
    case POGO_ROLE_ENEMY:
        return (thing_form){{1, 1}, false, {0.125f, 0.25f, 0.75f, 0.75f}};
    case POGO_ROLE_SPRING:
        return (thing_form){{1, 1}, false, {0.125f, 0.5f, 0.75f, 0.5f}};
    case POGO_ROLE_DOOR:
        return (thing_form){{1, 2}, false, {0, 0, 1, 1}};
    case POGO_ROLE_PLATFORM:
        return (thing_form){{3, 0.5f}, true, {0, 0, 1, 1}};
    case POGO_ROLE_EXIT:
    case POGO_ROLE_CUSTOM:
        return (thing_form){{1, 1}, true, {0, 0, 1, 1}};
    default:
        return (thing_form){{1, 1}, false, {0, 0, 1, 1}};
    }
}

static pogo_rect area_of(const pogo__builder *builder, const pogo__part *part, thing_form form) {
    const pogo_object *object = part->object;
    pogo_vec2 point = {part->area.x, part->area.y};
    if (object && object->shape == POGO_OBJECT_POLYLINE && object->point_count > 0) {
        // The line is its route.
        point = pogo__in_tiles(builder, pogo_object_to_level(object, object->points[0]));
    } else if (!pogo_rect_is_empty(part->area)) {
        return part->area;
    }
    point.y -= form.floats ? 0 : form.size.y / 2;
    return pogo_rect_around(point, form.size);
}

static pogo_rect part_of(pogo_rect area, pogo_rect part) {
    return (pogo_rect){area.x + part.x * area.width, area.y + part.y * area.height,
                       part.width * area.width, part.height * area.height};
}

// A platform is as thick as its tile's collision shapes, if it has any.
static pogo_rect solid_part_of(const pogo__part *part, pogo_rect usual) {
    const pogo_tile *tile = part->tile;
    pogo_rect drawn = {0};
    for (int32_t i = 0; tile && i < tile->shape_count; i++) {
        drawn = pogo_rect_union(drawn, pogo_object_bounds(&tile->shapes[i]));
    }
    if (!tile || pogo_rect_is_empty(drawn) || tile->source.width == 0 || tile->source.height == 0) {
        return usual;
    }
    return part_of((pogo_rect){0, 0, 1 / (float)tile->source.width, 1 / (float)tile->source.height},
                   drawn);
}

static uint32_t shape_flags_of(const pogo__part *part) {
    if (part->meaning.role != POGO_ROLE_PLATFORM) {
        return 0;
    }
    const uint32_t roles = part->meaning.roles & ~part->meaning.denied;
    return roles & ROLE_BIT(POGO_ROLE_ONE_WAY) ? POGO_SHAPE_ONE_WAY : POGO_SHAPE_SOLID;
}

static pogo__thing_rules make_rules(const pogo__part *part, const pogo_thing *thing,
                                    thing_form form) {
    const bool is_platform = thing->role == POGO_ROLE_PLATFORM;
    const pogo_rect touch = is_platform ? solid_part_of(part, form.touch) : form.touch;
    const pogo_box box = pogo_box_from_rect(part_of(thing->area, touch));
    const float height = pogo__property_number(thing->properties, " height ", SPRING_HEIGHT);
    return (pogo__thing_rules){
        .box = box,
        .range = box,
        .shape_flags = shape_flags_of(part),
        .value_word = NO_VALUE,
        .bounce_height =
            thing->role == POGO_ROLE_SPRING ? pogo_clamp(height, 0, HIGHEST_SPRING) : 0,
        .is_stompable = thing->role == POGO_ROLE_ENEMY &&
                        pogo__property_bool(thing->properties, " stompable ", true),
    };
}

bool pogo__thing_add(pogo__builder *builder, const pogo__part *part) {
    if (part->meaning.role == POGO_ROLE_START) {
        pogo__start_offer(builder, part);
        return true;
    }
    pogo_platformer *platformer = builder->platformer;
    if (platformer->things.count == MAX_THINGS) {
        return pogo_error_set(builder->error, POGO_ERROR_LIMIT,
                              "it has over %d coins, enemies and other things", MAX_THINGS);
    }
    pogo_thing *thing = pogo__array_add(&platformer->things, 1, sizeof *thing, builder->error);
    pogo__thing_rules *rules =
        thing ? pogo__array_add(&platformer->thing_rules, 1, sizeof *rules, builder->error) : NULL;
    if (!rules) {
        return false;
    }
    const thing_form form = form_of(part->meaning.role);
    *thing = (pogo_thing){
        .index = (int32_t)platformer->things.count - 1,
        .role = part->meaning.role,
        .kind = part->meaning.kind,
        .area = area_of(builder, part, form),
        .properties = pogo__part_properties(part),
        .object = part->object,
        .layer = part->layer,
        .cell = part->cell,
    };
    *rules = make_rules(part, thing, form);
    // Whether a door is one depends on the keys, so locks.c reports it.
    return thing->role == POGO_ROLE_DOOR || pogo__add_finding(builder, &part->meaning);
}
