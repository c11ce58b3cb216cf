// Decides which switches open which doors, and hands those doors to the kind that works them.
//
// A switch opens the doors that it points to or names, that point to it or name it, or that have
// its label. A name or a label means those in the same room or, if it has none, those in any. A
// switch that fits no door in those ways opens the doors of its room that nothing else could.
#include <pogo/hash.h>

#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

// What a door or a switch can be sought by.
typedef enum heading {
    DOOR_NAME,
    SWITCH_NAME,
    SWITCH_LABEL,
    DOOR_LINKS,   // under a door, its switches
    SWITCH_LINKS, // under a switch, its doors
    SPARE_SWITCH,
} heading;

enum {
    ANY_ROOM = -1,
};

typedef struct entry {
    uint64_t key;
    const pogo_thing *thing;
} entry;

typedef struct entry_range {
    const entry *first;
    const entry *end;
} entry_range;

// Sorted tables take the place of trying each switch on each door, which a large world rules out.
typedef struct pairing {
    const pogo__site *site;
    pogo__array names; // of entry
    pogo__array links; // of entry
} pairing;

static uint64_t key_of(heading under, int32_t room, const char *text) {
    uint64_t key = pogo_hash_add(pogo_hash_add(0, under), (uint64_t)room);
    for (; *text; text++) {
        key = pogo_hash_add(key, (uint8_t)pogo__lower_case(*text));
    }
    return key;
}

static uint64_t key_of_thing(heading under, const pogo_thing *thing) {
    return pogo_hash_add(key_of(under, thing->room, ""), (uint64_t)thing->index);
}

static bool enter(pogo__array *table, uint64_t key, const pogo_thing *thing, pogo_error *error) {
    return pogo__array_append(table, &(entry){key, thing}, 1, sizeof(entry), error);
}

static int compare_entries(const void *first, const void *second) {
    const entry *one = first;
    const entry *other = second;
    if (one->key != other->key) {
        return one->key < other->key ? -1 : 1;
    }
    return one->thing->room != other->thing->room ? one->thing->room - other->thing->room
                                                  : one->thing->index - other->thing->index;
}

static void sort_table(pogo__array *table) {
    if (table->count > 1) {
        qsort(table->items, table->count, sizeof(entry), compare_entries);
    }
}

static entry_range look_up(const pogo__array *table, uint64_t key) {
    const entry *entries = table->items;
    size_t low = 0;
    for (size_t high = table->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (entries[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    size_t end = low;
    while (end < table->count && entries[end].key == key) {
        end++;
    }
    return end > low ? (entry_range){entries + low, entries + end} : (entry_range){0};
}

static entry_range look_nearest(const pairing *job, heading under, int32_t room, const char *text) {
    const entry_range here = look_up(&job->names, key_of(under, room, text));
    return here.first ? here : look_up(&job->names, key_of(under, ANY_ROOM, text));
}

static bool is_switch(const pairing *job, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(job->site->game->rooms, thing);
    return kind && kind->is_switch;
}

static bool is_door(const pogo_thing *thing) {
    return thing->role == POGO_ROLE_DOOR;
}

static pogo__words label_of(const pogo_thing *thing) {
    pogo__words label = pogo__label_of(thing);
    while (pogo__words_take(
        &label, "switch, lever, button, plate, pressure, timed, 开关, 拉杆, 压力板, 门")) {
    }
    return label;
}

static bool is_blank(const pogo__words *label) {
    return strcmp(label->text, " ") == 0;
}

typedef bool visitor(pairing *job, pogo_thing *thing);

// Visits every door and every switch.
static bool for_each(pairing *job, visitor *visit) {
    for (int32_t r = 0; r < job->site->game->room_count; r++) {
        const pogo__builder *builder = &job->site->builders[r];
        pogo_thing *things = builder->platformer->things.items;
        for (int32_t i = 0; i < builder->platformer->info.thing_count; i++) {
            if ((is_door(&things[i]) || is_switch(job, &things[i])) && !visit(job, &things[i])) {
                pogo__name_level_in(job->site->error, builder->level);
                return false;
            }
        }
    }
    sort_table(&job->names);
    sort_table(&job->links);
    return true;
}

static bool enter_text(pairing *job, heading under, const char *text, const pogo_thing *thing) {
    return enter(&job->names, key_of(under, thing->room, text), thing, job->site->error) &&
           enter(&job->names, key_of(under, ANY_ROOM, text), thing, job->site->error);
}

static bool enter_name(pairing *job, pogo_thing *thing) {
    return !thing->object || !thing->object->name[0] ||
           enter_text(job, is_door(thing) ? DOOR_NAME : SWITCH_NAME, thing->object->name, thing);
}

// Does nothing unless one is a door and the other a switch.
static bool join(pairing *job, const pogo_thing *one, const pogo_thing *other) {
    const pogo_thing *door = is_door(one) ? one : other;
    const pogo_thing *lever = is_door(one) ? other : one;
    return !is_door(door) || !is_switch(job, lever) ||
           (enter(&job->links, key_of_thing(DOOR_LINKS, door), lever, job->site->error) &&
            enter(&job->links, key_of_thing(SWITCH_LINKS, lever), door, job->site->error));
}

static bool join_all(pairing *job, const pogo_thing *thing, entry_range others) {
    for (const entry *other = others.first; other != others.end; other++) {
        if (!join(job, thing, other->thing)) {
            return false;
        }
    }
    return true;
}

// A text property may name the other's object, for editors and rooms that cannot refer to it.
static bool join_by_reference(pairing *job, pogo_thing *thing) {
    static const char *const fields[] = {"door", "target", "open", "to", "switch"};
    pogo__array referred = {0};
    bool is_sound =
        pogo__gather_links(&job->site->builders[thing->room], thing->properties, &referred);
    for (size_t i = 0; is_sound && i < referred.count; i++) {
        is_sound = join(job, thing, ((const pogo_thing **)referred.items)[i]);
    }
    pogo__array_free(&referred);
    const heading under = is_door(thing) ? SWITCH_NAME : DOOR_NAME;
    for (size_t i = 0; is_sound && i < COUNT_OF(fields); i++) {
        const pogo_property *property = pogo__property_named(thing->properties, fields[i]);
        is_sound = !property || property->type == POGO_PROPERTY_OBJECT ||
                   join_all(job, thing, look_nearest(job, under, thing->room, property->text));
    }
    return is_sound;
}

static bool is_unjoined_switch(const pairing *job, const pogo_thing *thing) {
    return !is_door(thing) && !look_up(&job->links, key_of_thing(SWITCH_LINKS, thing)).first;
}

static bool enter_label(pairing *job, pogo_thing *thing) {
    const pogo__words label = label_of(thing);
    return !is_unjoined_switch(job, thing) || is_blank(&label) ||
           enter_text(job, SWITCH_LABEL, label.text, thing);
}

static bool join_by_label(pairing *job, pogo_thing *thing) {
    return !is_door(thing) ||
           join_all(job, thing, look_nearest(job, SWITCH_LABEL, thing->room, label_of(thing).text));
}

static bool enter_spare(pairing *job, pogo_thing *thing) {
    return !is_unjoined_switch(job, thing) ||
           enter(&job->names, key_of(SPARE_SWITCH, thing->room, ""), thing, job->site->error);
}

static bool has_key(const pogo_platformer *room) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        if (room->info.things[i].role == POGO_ROLE_KEY) {
            return true;
        }
    }
    return false;
}

static entry_range switches_of(const pairing *job, const pogo_thing *door) {
    const entry_range joined = look_up(&job->links, key_of_thing(DOOR_LINKS, door));
    const entry_range spares = look_up(&job->names, key_of(SPARE_SWITCH, door->room, ""));
    const pogo__words label = label_of(door);
    const bool takes_spares = !joined.first && spares.first && is_blank(&label) &&
                              pogo__property_bool(door->properties, "locked", true) &&
                              !has_key(&job->site->game->rooms[door->room]);
    return takes_spares ? spares : joined;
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

static bool fit_switches(pairing *job, pogo_thing *door) {
    pogo__builder *builder = &job->site->builders[door->room];
    const entry_range fitting = is_door(door) ? switches_of(job, door) : (entry_range){0};
    if (!fitting.first) {
        return true;
    }
    pogo__array links = {0};
    bool is_sound = true;
    for (const entry *each = fitting.first; is_sound && each != fitting.end; each++) {
        if (each == fitting.first || each->thing != each[-1].thing) {
            const int32_t place[] = {each->thing->room, each->thing->index};
            pogo__builder_hash(builder, place, sizeof place);
            is_sound = pogo__add_link(&links, each->thing, builder->error);
        }
    }
    is_sound = is_sound && pogo__keep_links(builder, door, &links);
    pogo__array_free(&links);
    return is_sound && check_timing(builder, door) &&
           pogo__thing_become(builder, door, "switch door");
}

bool pogo__switches_build(const pogo__site *site) {
    static visitor *const passes[] = {enter_name,    join_by_reference, enter_label,
                                      join_by_label, enter_spare,       fit_switches};
    pairing job = {.site = site};
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < COUNT_OF(passes); i++) {
        is_sound = for_each(&job, passes[i]);
    }
    pogo__array_free(&job.names);
    pogo__array_free(&job.links);
    return is_sound;
}
