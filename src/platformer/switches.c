// Decides which switches open which doors, and hands those doors to the kind that works them.
//
// A switch opens the doors that it points to or names, that point to it, or that have its label.
// One that fits no door in those ways opens the doors of its room that nothing else could.
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

typedef struct lever {
    const pogo_thing *thing;
    pogo__words label;
    bool is_linked; // to a door, by a reference or a name
    bool is_spare;
} lever;

static pogo__words label_of(const pogo_thing *thing) {
    pogo__words label = pogo__label_of(thing);
    while (pogo__words_take(
        &label, "switch, lever, button, plate, pressure, timed, 开关, 拉杆, 压力板, 门")) {
    }
    return label;
}

// A text property that names the other's object, for editors and rooms that cannot refer to it.
static bool names(const pogo_thing *from, const pogo_thing *to) {
    static const char *const fields[] = {"door", "target", "open", "to", "switch"};
    for (size_t i = 0; to->object && to->object->name[0] && i < COUNT_OF(fields); i++) {
        const pogo_property *property = pogo__property_named(from->properties, fields[i]);
        if (property && pogo__span_matches(pogo__span_of(property->text), to->object->name)) {
            return true;
        }
    }
    return false;
}

static bool are_linked(const pogo_thing *one, const pogo_thing *other) {
    return pogo__refers_to(one, other) || pogo__refers_to(other, one) || names(one, other) ||
           names(other, one);
}

static bool fits(const lever *entry, const pogo_thing *door, const pogo__words *label) {
    return are_linked(entry->thing, door) || (!entry->is_linked && strcmp(label->text, " ") != 0 &&
                                              strcmp(label->text, entry->label.text) == 0);
}

static bool gather_switches(const pogo__site *site, pogo__array *levers) {
    for (int32_t r = 0; r < site->game->room_count; r++) {
        const pogo_platformer *room = &site->game->rooms[r];
        for (int32_t i = 0; i < room->info.thing_count; i++) {
            const pogo_thing *thing = &room->info.things[i];
            const pogo_thing_kind *kind = pogo__kind_of(room, thing);
            if (!kind || !kind->is_switch) {
                continue;
            }
            lever *added = pogo__array_add(levers, 1, sizeof *added, site->error);
            if (!added) {
                return false;
            }
            *added = (lever){.thing = thing, .label = label_of(thing), .is_spare = true};
        }
    }
    return true;
}

typedef bool door_visitor(pogo__builder *builder, pogo_thing *door, pogo__array *levers);

static bool for_each_door(const pogo__site *site, door_visitor *visit, pogo__array *levers) {
    for (int32_t r = 0; r < site->game->room_count; r++) {
        pogo__builder *builder = &site->builders[r];
        pogo_thing *things = builder->platformer->things.items;
        for (int32_t i = 0; i < builder->platformer->info.thing_count; i++) {
            if (things[i].role == POGO_ROLE_DOOR && !visit(builder, &things[i], levers)) {
                pogo__name_level_in(site->error, builder->level);
                return false;
            }
        }
    }
    return true;
}

static bool note_fits(pogo__builder *builder, pogo_thing *door, pogo__array *levers) {
    (void)builder;
    const pogo__words label = label_of(door);
    lever *entries = levers->items;
    for (size_t i = 0; i < levers->count; i++) {
        entries[i].is_spare &= !fits(&entries[i], door, &label);
        entries[i].is_linked |= are_linked(entries[i].thing, door);
    }
    return true;
}

static bool has_key(const pogo_platformer *room) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        if (room->info.things[i].role == POGO_ROLE_KEY) {
            return true;
        }
    }
    return false;
}

static bool gather_fitting(const pogo__builder *builder, const pogo_thing *door,
                           const pogo__array *levers, pogo__array *links) {
    const pogo__words label = label_of(door);
    const lever *entries = levers->items;
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < levers->count; i++) {
        is_sound = !fits(&entries[i], door, &label) ||
                   pogo__add_link(links, entries[i].thing, builder->error);
    }
    const bool takes_spares = links->count == 0 && strcmp(label.text, " ") == 0 &&
                              pogo__property_bool(door->properties, "locked", true) &&
                              !has_key(builder->platformer);
    for (size_t i = 0; is_sound && takes_spares && i < levers->count; i++) {
        const bool is_here = entries[i].is_spare && entries[i].thing->room == door->room;
        is_sound = !is_here || pogo__add_link(links, entries[i].thing, builder->error);
    }
    return is_sound;
}

// A room that the hero is not in does not step, so nothing there could be timed.
static bool check_timing(const pogo__builder *builder, const pogo_thing *door) {
    for (int32_t i = 0; i < door->link_count; i++) {
        const pogo_thing *other = door->links[i];
        if (other->room != door->room && (pogo__property_number(other->properties, "time", 0) > 0 ||
                                          pogo__property_number(door->properties, "time", 0) > 0)) {
            const pogo_level *level = builder->site->builders[other->room].level;
            pogo_error_set(builder->error, POGO_ERROR_FORMAT,
                           "it is timed, so its switch must be in the same room, not in %s",
                           pogo_level_describe(level)->name);
            return pogo__blame_thing(builder, door);
        }
    }
    return true;
}

static bool fit_switches(pogo__builder *builder, pogo_thing *door, pogo__array *levers) {
    pogo__array links = {0};
    const bool is_sound =
        gather_fitting(builder, door, levers, &links) && pogo__keep_links(builder, door, &links);
    pogo__array_free(&links);
    if (!is_sound || door->link_count == 0) {
        return is_sound;
    }
    for (int32_t i = 0; i < door->link_count; i++) {
        const int32_t place[] = {door->links[i]->room, door->links[i]->index};
        pogo__builder_hash(builder, place, sizeof place);
    }
    return check_timing(builder, door) && pogo__thing_become(builder, door, "switch door");
}

bool pogo__switches_build(const pogo__site *site) {
    pogo__array levers = {0};
    const bool is_sound = gather_switches(site, &levers) &&
                          (levers.count == 0 || (for_each_door(site, note_fits, &levers) &&
                                                 for_each_door(site, fit_switches, &levers)));
    pogo__array_free(&levers);
    return is_sound;
}
