// Finds where each teleporter leads, and makes a passage of any door or exit that names a place in
// the game.
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

enum {
    LONGEST_MAP_NAME = 256,
};

// What a thing's properties name: an object, a point of its own room, or only a map.
typedef struct target {
    const pogo_property *property; // NULL if none names anything
    const pogo_level *level;       // NULL if what it names is not there
    const pogo_object *object;
} target;

// NULL too if it was left blank.
static const pogo_property *filled_field(const pogo_thing *thing, const char *names) {
    const pogo_property *property = pogo__property_named(thing->properties, names);
    return property && (property->text[0] || property->type == POGO_PROPERTY_POINT) ? property
                                                                                    : NULL;
}

// By its path or its name, with or without a folder and an extension.
static const pogo_level *find_map(const pogo_level *level, const char *text) {
    const pogo_level *exact = text[0] ? pogo_level_find_sibling(level, text) : NULL;
    if (exact || !text[0]) {
        return exact;
    }
    const char *name = text;
    for (const char *at = text; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    char stem[LONGEST_MAP_NAME];
    pogo__text_copy(stem, sizeof stem, name);
    char *dot = strrchr(stem, '.');
    if (dot) {
        *dot = '\0';
    }
    return stem[0] ? pogo_level_find_sibling(level, stem) : NULL;
}

static const pogo_object *find_in_any_room(const pogo__site *site, const char *name) {
    const pogo_object *found = NULL;
    for (int32_t i = 0; !found && i < site->game->room_count; i++) {
        found = pogo_level_find_object(site->builders[i].level, name);
    }
    return found;
}

static target at_object(const pogo_property *property, const pogo_object *object) {
    return (target){property, object ? object->layer->level : NULL, object};
}

// Any other text of the thing's that names an object of that map says where in it.
static target at_map(const pogo_thing *thing, const pogo_property *property,
                     const pogo_level *map) {
    for (int32_t i = 0; i < thing->properties.count; i++) {
        const pogo_property *other = &thing->properties.items[i];
        const bool is_text =
            other != property && other->type == POGO_PROPERTY_STRING && *other->text;
        const pogo_object *entrance = is_text ? pogo_level_find_object(map, other->text) : NULL;
        if (entrance && entrance != thing->object && strcmp(entrance->name, other->text) == 0) {
            return at_object(property, entrance);
        }
    }
    return (target){property, map, NULL};
}

static const pogo_property *map_property(const pogo__builder *builder, const pogo_thing *thing) {
    for (int32_t i = 0; i < thing->properties.count; i++) {
        const pogo_property *property = &thing->properties.items[i];
        const pogo_level *map = property->type == POGO_PROPERTY_OBJECT
                                    ? NULL
                                    : find_map(builder->level, property->text);
        if (map && map != builder->level) {
            return property;
        }
    }
    return filled_field(
        thing, "level, map, room, next, next level, next map, to level, target level, target map");
}

// The first, however deep in a class.
static const pogo_property *any_reference(pogo_properties properties) {
    const pogo_property *found = NULL;
    for (int32_t i = 0; !found && i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const bool refers = property->type == POGO_PROPERTY_OBJECT && property->text[0];
        found = refers ? property : any_reference(property->members);
    }
    return found;
}

static target target_of(const pogo__builder *builder, const pogo_thing *thing) {
    const pogo_property *place =
        filled_field(thing, "destination, to, target, dest, lead to, link");
    const pogo_thing_kind *kind = pogo__kind_of(builder->platformer, thing);
    place = !place && kind && kind->has_destination ? any_reference(thing->properties) : place;
    if (place && place->type == POGO_PROPERTY_OBJECT) {
        return at_object(place, pogo_level_find_id(builder->level, place->text));
    }
    if (place && place->type == POGO_PROPERTY_POINT) {
        return (target){place, builder->level, NULL};
    }
    const pogo_property *named = map_property(builder, thing);
    if (named) {
        const pogo_level *map = find_map(builder->level, named->text);
        return map ? at_map(thing, named, map) : (target){.property = named};
    }
    if (!place) {
        return (target){0};
    }
    const pogo_object *here = pogo_level_find_object(builder->level, place->text);
    return at_object(place, here ? here : find_in_any_room(builder->site, place->text));
}

static bool leads_somewhere(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    return kind && kind->has_destination;
}

static bool may_lead(const pogo_platformer *room, const pogo_thing *thing) {
    return leads_somewhere(room, thing) || thing->role == POGO_ROLE_DOOR ||
           thing->role == POGO_ROLE_EXIT;
}

static pogo_place feet_of(const pogo__builder *builder, pogo_rect pixels) {
    return (pogo_place){builder->platformer->info.room,
                        pogo__in_tiles(builder, pogo__feet_in(pixels))};
}

// In a map that is only named, he comes out of the door that leads back, or else at its start.
static bool find_entrance(const pogo__builder *from, const pogo__builder *to, pogo_place *place) {
    const pogo_platformer *room = to->platformer;
    for (int32_t i = 0; from != to && i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (may_lead(room, thing) && target_of(to, thing).level == from->level) {
            *place = (pogo_place){room->info.room, pogo__feet_in(thing->area)};
            return true;
        }
    }
    *place = (pogo_place){room->info.room, room->info.start};
    return pogo__start_named(to) ||
           pogo_error_set(from->error, POGO_ERROR_NOT_FOUND,
                          "it leads to %s, which has no start and no door that leads back; name an "
                          "object there in a property such as `entrance`",
                          pogo_level_describe(to->level)->name);
}

static bool find_place(const pogo__builder *from, const pogo__builder *to, target way,
                       pogo_place *place) {
    const pogo_thing *thing = pogo__thing_of(from->site, way.object);
    if (thing) {
        *place = (pogo_place){thing->room, pogo__feet_in(thing->area)};
    } else if (way.object) {
        *place = feet_of(to, pogo_object_bounds(way.object));
    } else if (way.property->type == POGO_PROPERTY_POINT) {
        *place = feet_of(to, pogo_rect_around(way.property->point, to->platformer->info.tile_size));
    } else {
        return find_entrance(from, to, place);
    }
    return true;
}

static bool set_destination(pogo__builder *builder, pogo_thing *thing, pogo_place place) {
    pogo_place *kept =
        pogo__arena_allocate(&builder->platformer->texts, 1, sizeof *kept, builder->error);
    if (kept) {
        *kept = place;
        thing->destination = kept;
        pogo__builder_hash(builder, &place, sizeof place);
    }
    return kept != NULL;
}

// Two teleporters that name nothing, and have a label to themselves, lead to each other.
static bool pair_by_label(pogo__builder *builder, pogo_thing *thing) {
    const pogo_platformer *room = builder->platformer;
    const pogo__words label = pogo__label_of(thing);
    const pogo_thing *twin = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *other = &room->info.things[i];
        if (other != thing && other->role == thing->role && other->kind == thing->kind &&
            strcmp(pogo__label_of(other).text, label.text) == 0 &&
            !target_of(builder, other).property) {
            twin = other;
            count++;
        }
    }
    return count != 1 ||
           set_destination(builder, thing, (pogo_place){twin->room, pogo__feet_in(twin->area)});
}

static bool is_called_a_door(const pogo_thing *thing) {
    const pogo_object *object = thing->object;
    if (thing->role == POGO_ROLE_DOOR || !object) {
        return thing->role == POGO_ROLE_DOOR;
    }
    const pogo__words name = pogo__words_of(object->name);
    const pogo__words class_name = pogo__words_of(object->class_name);
    return pogo__words_contain(&name, " door ") || pogo__words_contain(&class_name, " door ");
}

// A door may point to its key or its switch, and that is no destination.
static bool opens_doors(const pogo__site *site, const pogo_object *object) {
    const pogo_thing *thing = pogo__thing_of(site, object);
    const pogo_thing_kind *kind = thing ? pogo__kind_of(site->game->rooms, thing) : NULL;
    return thing && (thing->role == POGO_ROLE_KEY || (kind && kind->is_switch));
}

// What it names is not in the game. Alone, a level ends where it leads to another map.
static bool lead_nowhere(pogo__builder *builder, pogo_thing *thing, target way) {
    const bool is_map = way.level || strchr(way.property->text, '.') ||
                        way.property == map_property(builder, thing);
    const bool is_teleporter = leads_somewhere(builder->platformer, thing);
    if (!builder->is_room && builder->guesses &&
        (size_t)thing->kind >= builder->platformer->own_kind_count) {
        return true; // the likeliest was made the exit, and the rest are doubts
    }
    if (!builder->is_room && is_teleporter && is_map) {
        thing->role = POGO_ROLE_EXIT;
        thing->kind = 0;
        return true;
    }
    const bool is_meant = is_map || thing->role == POGO_ROLE_DOOR;
    if (!is_teleporter && !(builder->is_room && is_meant)) {
        return true;
    }
    pogo_error_set(builder->error, POGO_ERROR_NOT_FOUND,
                   "its %s names \"%s\", and there is no such %s", way.property->name,
                   way.property->text, builder->is_room ? "room or object" : "object");
    return pogo__blame_thing(builder, thing);
}

static void doubt_cramped(pogo__builder *builder, const pogo_thing *thing, const pogo__builder *to,
                          pogo_place place) {
    pogo_vec2 settled;
    if (builder->guesses && !pogo__start_fits(to->platformer, place.feet, &settled)) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "the way from %s leads into a wall", pogo__cell_name(builder, thing->area));
    }
}

static bool build_passage(pogo__builder *builder, pogo_thing *thing) {
    const target way = target_of(builder, thing);
    const bool is_teleporter = leads_somewhere(builder->platformer, thing);
    if (!way.property) {
        return !is_teleporter || pair_by_label(builder, thing);
    }
    if (!is_teleporter && opens_doors(builder->site, way.object)) {
        return true;
    }
    const pogo__builder *to = way.level ? pogo__builder_of(builder->site, way.level) : NULL;
    if (!to) {
        return lead_nowhere(builder, thing, way);
    }
    if (thing->role == POGO_ROLE_EXIT && to == builder && !way.object) {
        return true; // it starts the level again, and so ends it
    }
    pogo_place place;
    if (!find_place(builder, to, way, &place)) {
        return pogo__blame_thing(builder, thing);
    }
    doubt_cramped(builder, thing, to, place);
    return set_destination(builder, thing, place) &&
           (is_teleporter ||
            pogo__thing_become(builder, thing, is_called_a_door(thing) ? "doorway" : "passage"));
}

static bool build_passages(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    pogo_thing *things = room->things.items;
    const bool converts = builder->is_room || pogo__reads_stock_kinds(builder);
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const bool is_wanted =
            converts ? may_lead(room, &things[i]) : leads_somewhere(room, &things[i]);
        if (is_wanted && !build_passage(builder, &things[i])) {
            return false;
        }
    }
    return true;
}

bool pogo__passages_build(const pogo__site *site) {
    return pogo__for_each_room(site, build_passages);
}
