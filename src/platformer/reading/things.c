// Makes a thing of each part of a level that is not terrain, with a size fit for its role.
#include "meaning/properties.h"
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

// A stock kind that is placed as a point stands on it, unless it is for taking.
static thing_form form_for(const pogo__builder *builder, const pogo__part *part) {
    thing_form form = form_of(part->meaning.role);
    const pogo_platformer *room = builder->platformer;
    if (part->meaning.role == POGO_ROLE_CUSTOM) {
        const pogo_thing_kind *kind = &room->kinds[part->meaning.kind];
        const bool is_stock = (size_t)part->meaning.kind >= room->own_kind_count;
        const bool is_taken =
            pogo__kind_is_called(kind, "heart") || pogo__kind_is_called(kind, "pick-up");
        form.floats = !kind->actor && (!is_stock || is_taken);
    }
    return form;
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

// Widens the last thing to take in a like cell on its right. Returns whether it could.
static bool join_area(pogo_platformer *room, const pogo__part *part) {
    if (part->object || room->things.count == 0) {
        return false;
    }
    pogo_thing *last = (pogo_thing *)room->things.items + room->things.count - 1;
    const pogo_properties properties = pogo__part_properties(part);
    const bool is_like = last->role == POGO_ROLE_CUSTOM && last->kind == part->meaning.kind &&
                         last->layer == part->layer && last->cell.flip == part->cell.flip &&
                         last->properties.count == properties.count &&
                         (properties.count == 0 || last->properties.items == properties.items);
    if (!is_like || last->area.y != part->area.y || last->area.height != part->area.height ||
        last->area.x + last->area.width != part->area.x) {
        return false;
    }
    pogo__thing_rules *rules = (pogo__thing_rules *)room->thing_rules.items + last->index;
    last->area.width += part->area.width;
    rules->box = pogo_box_from_rect(last->area);
    rules->range = rules->box;
    return true;
}

static bool add_ground(pogo__builder *builder, const pogo__part *part) {
    pogo__part ground = *part;
    ground.meaning.role = POGO_ROLE_SOLID;
    return pogo_rect_is_empty(part->area) || pogo__terrain_add(builder, &ground);
}

bool pogo__thing_add(pogo__builder *builder, const pogo__part *part) {
    if (part->meaning.role == POGO_ROLE_START) {
        pogo__start_offer(builder, part);
        return true;
    }
    pogo_platformer *platformer = builder->platformer;
    const pogo_thing_kind *kind =
        part->meaning.role == POGO_ROLE_CUSTOM ? &platformer->kinds[part->meaning.kind] : NULL;
    if (kind && kind->is_ground && !add_ground(builder, part)) {
        return false;
    }
    if (kind && kind->is_area && join_area(platformer, part)) {
        return pogo__add_finding(builder, &part->meaning);
    }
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
    const thing_form form = form_for(builder, part);
    *thing = (pogo_thing){
        .index = (int32_t)platformer->things.count - 1,
        .role = part->meaning.role,
        .kind = part->meaning.kind,
        .area = area_of(builder, part, form),
        .properties = pogo__part_properties(part),
        .object = part->object,
        .layer = part->layer,
        .cell = part->cell,
        .room = platformer->info.room,
    };
    *rules = make_rules(part, thing, form);
    // Whether a door is one depends on the keys, so locks.c reports it.
    return thing->role == POGO_ROLE_DOOR || pogo__add_finding(builder, &part->meaning);
}

static const char *name_of(const pogo_object *object) {
    return object->name[0] ? object->name : object->class_name;
}

static bool has_speaker(const pogo_object *object) {
    const pogo_property *speaker = pogo__property_named(object->properties, "speaker");
    return speaker && speaker->text[0];
}

void pogo__part_find_by_properties(const pogo__builder *builder, pogo__part *part) {
    const pogo_platformer *room = builder->platformer;
    pogo__meaning *meaning = &part->meaning;
    const bool is_custom = meaning->role == POGO_ROLE_CUSTOM;
    if (!pogo__reads_stock_kinds(builder) || meaning->role == POGO_ROLE_START ||
        meaning->is_forced || (is_custom && (size_t)meaning->kind < room->own_kind_count)) {
        return;
    }
    if (part->object && pogo__has_hero_properties(part->object->properties)) {
        *meaning = (pogo__meaning){.role = POGO_ROLE_CUSTOM,
                                   .kind = pogo__find_kind(room, "pick-up"),
                                   .source = "hero settings on",
                                   .name = name_of(part->object)};
    } else if (is_custom && pogo__kind_is_called(&room->kinds[meaning->kind], "pick-up") &&
               !pogo__has_hero_properties(pogo__part_properties(part))) {
        meaning->role = POGO_ROLE_COIN; // it changes nothing, so it is only collected
        meaning->kind = 0;
    } else if (part->object && meaning->role == POGO_ROLE_SCENERY && has_speaker(part->object)) {
        *meaning = (pogo__meaning){.role = POGO_ROLE_CUSTOM,
                                   .kind = pogo__find_kind(room, "sign"),
                                   .source = "a speaker on",
                                   .name = name_of(part->object)};
    }
}

bool pogo__things_settle(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    const size_t capacity = room->things.count + pogo__count_things_at_edges(room);
    if (!pogo__array_reserve(&room->things, capacity, sizeof(pogo_thing), builder->error) ||
        !pogo__array_reserve(&room->thing_rules, capacity, sizeof(pogo__thing_rules),
                             builder->error)) {
        return false;
    }
    pogo_thing *things = room->things.items;
    const pogo__thing_rules *rules = room->thing_rules.items;
    for (size_t i = 0; i < room->things.count; i++) {
        things[i].rules = &rules[i];
        // Which switches it has, if any, is decided with those of every other door.
        const pogo_thing_kind *kind = pogo__kind_of(room, &things[i]);
        if (kind && (size_t)things[i].kind >= room->own_kind_count &&
            pogo__kind_is_called(kind, "switch door")) {
            things[i].role = POGO_ROLE_DOOR;
            things[i].kind = 0;
        }
    }
    room->info.things = things;
    room->info.thing_count = (int32_t)room->things.count;
    return true;
}

bool pogo__thing_become(pogo__builder *builder, pogo_thing *thing, const char *kind) {
    const pogo_object *object = thing->object;
    const char *name = object ? object->name : "";
    const pogo__meaning meaning = {
        .role = POGO_ROLE_CUSTOM,
        .kind = pogo__find_kind(builder->platformer, kind),
        .source = "object",
        .name = object && !name[0] ? object->class_name : name,
    };
    pogo__drop_finding(builder->platformer, thing);
    thing->role = meaning.role;
    thing->kind = meaning.kind;
    return pogo__add_finding(builder, &meaning);
}
