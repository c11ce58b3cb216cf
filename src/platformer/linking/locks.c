// Decides which keys open which doors. A door that no key opens is scenery.
//
// A key opens the doors that it points to, that point to it or that have its label. A key that
// fits no door in those ways opens the doors that no key fits, and any key opens a plain door.
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

enum {
    MAX_LOCKS = 32,
    MAX_KEYS = 64,
};

typedef uint64_t key_set;

typedef struct key_ring {
    pogo_thing *keys[MAX_KEYS];
    pogo__words labels[MAX_KEYS];
    size_t count;
    key_set spare; // those that fit no door
} key_ring;

static pogo__words label_of_value(const pogo_property *property) {
    char text[NUMBER_TEXT_SIZE];
    if (property->type == POGO_PROPERTY_COLOR) {
        const pogo_color color = property->color;
        snprintf(text, sizeof text, "%d %d %d", color.r, color.g, color.b);
        return pogo__words_of(text);
    }
    const bool is_number = property->type == POGO_PROPERTY_INT;
    return pogo__words_of(is_number ? pogo__format_float((float)property->number).text
                                    : property->text);
}

static bool is_blank(const pogo__words *label) {
    return strcmp(label->text, " ") == 0;
}

static pogo__words without_stock_words(pogo__words label) {
    static const char *const stock[] = {" key ", " door ", " gate ", " locked ", " lock "};
    for (size_t i = 0; i < COUNT_OF(stock); i++) {
        pogo__words_remove(&label, stock[i]);
    }
    return label;
}

pogo__words pogo__label_of(const pogo_thing *thing) {
    static const char *const names[] = {" key ", " lock ", " color ", " colour ", " id "};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const pogo_property *property = pogo__property_named(thing->properties, names[i]);
        if (property && property->type != POGO_PROPERTY_OBJECT) {
            return without_stock_words(label_of_value(property));
        }
    }
    if (!thing->object) {
        const pogo_tile *tile = thing->cell.tile;
        const pogo_layer_value *value = pogo_layer_find_value(thing->layer, thing->cell.value);
        const char *name = value ? value->name : "";
        return without_stock_words(pogo__words_of(tile ? tile->class_name : name));
    }
    const pogo__words label = without_stock_words(pogo__words_of(thing->object->name));
    return is_blank(&label) ? without_stock_words(pogo__words_of(thing->object->class_name))
                            : label;
}

static key_set keys_that_fit(const key_ring *ring, const pogo_thing *door) {
    const pogo__words label = pogo__label_of(door);
    key_set linked = 0;
    key_set alike = 0;
    for (size_t i = 0; i < ring->count; i++) {
        const pogo_thing *key = ring->keys[i];
        if (pogo__refers_to(door, key) || pogo__refers_to(key, door)) {
            linked |= UINT64_C(1) << i;
        } else if (is_blank(&label) || strcmp(label.text, ring->labels[i].text) == 0) {
            alike |= UINT64_C(1) << i;
        }
    }
    return linked ? linked : alike;
}

// A door that leads somewhere is locked only if it says so.
static bool is_locked_door(const pogo_thing *thing) {
    const pogo_properties properties = thing->properties;
    if (thing->destination) {
        const bool has_label = pogo__property_named(properties, "key, lock") != NULL;
        return pogo__property_bool(properties, "locked", has_label);
    }
    return thing->role == POGO_ROLE_DOOR && pogo__property_bool(properties, "locked", true);
}

static bool gather_keys(const pogo__builder *builder, key_ring *ring) {
    pogo_thing *things = builder->platformer->things.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        if (things[i].role != POGO_ROLE_KEY) {
            continue;
        }
        if (ring->count == MAX_KEYS) {
            return pogo_error_set(builder->error, POGO_ERROR_LIMIT, "%s has over %d keys",
                                  builder->is_room ? "its world" : "it", MAX_KEYS);
        }
        ring->labels[ring->count] = pogo__label_of(&things[i]);
        ring->spare |= UINT64_C(1) << ring->count;
        ring->keys[ring->count++] = &things[i];
    }
    return true;
}

static void find_spare_keys(const pogo_platformer *room, key_ring *ring) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        if (is_locked_door(&room->info.things[i])) {
            ring->spare &= ~keys_that_fit(ring, &room->info.things[i]);
        }
    }
}

// Doors that the same keys open share a lock, so that the solver tells fewer states apart.
typedef struct lock_table {
    key_set keys[MAX_LOCKS];
    size_t count;
} lock_table;

static bool fit_lock(pogo__builder *builder, const key_ring *ring, lock_table *locks,
                     pogo_thing *door) {
    const key_set fitting = keys_that_fit(ring, door);
    const key_set keys = fitting ? fitting : ring->spare;
    if (keys == 0) {
        return true;
    }
    size_t lock = 0;
    while (lock < locks->count && locks->keys[lock] != keys) {
        lock++;
    }
    if (lock == MAX_LOCKS) {
        return pogo_error_set(builder->error, POGO_ERROR_LIMIT, "%s has over %d different locks",
                              builder->is_room ? "its world" : "it", MAX_LOCKS);
    }
    locks->keys[lock] = keys;
    locks->count += lock == locks->count;
    door->locks = UINT32_C(1) << lock;
    for (size_t i = 0; i < ring->count; i++) {
        ring->keys[i]->locks |= keys >> i & 1 ? door->locks : 0;
    }
    return true;
}

static bool settle_door(pogo__builder *builder, pogo_thing *door) {
    pogo__thing_rules *thing_rules = builder->platformer->thing_rules.items;
    if (door->locks) {
        thing_rules[door->index].shape_flags = POGO_SHAPE_SOLID;
    } else {
        door->role = POGO_ROLE_SCENERY;
    }
    const pogo_object *object = door->object;
    const char *own_name = object && object->class_name[0] ? object->class_name : "";
    const pogo__meaning meaning = {
        .role = door->role,
        .source = door->locks ? "locked door" : "door with no key",
        .name = object && !own_name[0] ? object->name : own_name,
    };
    return pogo__add_finding(builder, &meaning);
}

static bool fit_locks(pogo__builder *builder, const key_ring *ring, lock_table *locks) {
    pogo_thing *things = builder->platformer->things.items;
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        if (is_locked_door(&things[i]) && !fit_lock(builder, ring, locks, &things[i])) {
            return false;
        }
        if (things[i].role == POGO_ROLE_DOOR && !settle_door(builder, &things[i])) {
            return false;
        }
    }
    return true;
}

bool pogo__locks_build(const pogo__site *site) {
    const int32_t count = site->game->room_count;
    key_ring ring = {0};
    lock_table locks = {0};
    for (int32_t i = 0; i < count; i++) {
        if (!gather_keys(&site->builders[i], &ring)) {
            pogo__name_level_in(site->error, site->builders[i].level);
            return false;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        find_spare_keys(&site->game->rooms[i], &ring);
    }
    for (int32_t i = 0; i < count; i++) {
        if (!fit_locks(&site->builders[i], &ring, &locks)) {
            pogo__name_level_in(site->error, site->builders[i].level);
            return false;
        }
    }
    return true;
}
