// Chooses an exit for a level that names none: a way to another map, a portal, a flag, a door or
// the last checkpoint.
#include <math.h>
#include <string.h>

#include "platformer/builder.h"

#define AT_START 2.0f    // a lead within this many tiles of the start is the way in
#define DOOR_INSET 0.25f // an exit is this share inside its locked door, so that the key is needed

static pogo_vec2 starting_point(const pogo__builder *builder) {
    const pogo__part *start = pogo__start_named(builder);
    const pogo_irect all = builder->terrain.bounds;
    return start ? pogo__feet_in(start->area)
                 : (pogo_vec2){(float)all.x, (float)(all.y + all.height)};
}

static bool is_at_start(const pogo__builder *builder, const pogo__part *part) {
    return pogo__start_named(builder) &&
           pogo_rect_contains(pogo_rect_grow(part->area, AT_START), starting_point(builder));
}

// The cells of one flag and its pole are one exit.
static bool is_one_with(const pogo__exit_lead *lead, const pogo__exit_lead *other) {
    return lead == other ||
           (other && !lead->part.object && lead->clue == other->clue &&
            lead->part.layer == other->part.layer && lead->part.cell.x == other->part.cell.x);
}

// Several of them lead to each other.
static int32_t count_teleporters(const pogo_platformer *room) {
    const pogo_thing *things = room->things.items;
    int32_t count = 0;
    for (size_t i = 0; i < room->things.count; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(room, &things[i]);
        count += kind && kind->has_destination;
    }
    return count;
}

// Of the strongest, the furthest from the start.
static const pogo__exit_lead *find_best(const pogo__builder *builder, const pogo__exit_lead *but) {
    const pogo__exit_lead *leads = builder->exit_leads.items;
    const pogo__exit_lead *best = NULL;
    const bool has_teleporters = count_teleporters(builder->platformer) > 1;
    float furthest = 0;
    for (size_t i = 0; i < builder->exit_leads.count; i++) {
        const pogo__exit_lead *lead = &leads[i];
        const float far =
            pogo_vec2_distance(starting_point(builder), pogo_rect_center(lead->part.area));
        const bool may_pair = has_teleporters && lead->part.meaning.is_stock_kind &&
                              lead->clue < EXIT_CLUE_LINK && lead->thing >= 0;
        if (!may_pair && !is_one_with(lead, but) && !is_at_start(builder, &lead->part) &&
            (!best || lead->clue > best->clue || (lead->clue == best->clue && far > furthest))) {
            best = lead;
            furthest = far;
        }
    }
    return best;
}

static bool has_thing(const pogo_platformer *platformer, pogo_role role) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        if (things[i].role == role) {
            return true;
        }
    }
    return false;
}

static bool may_lock_doors(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(platformer, &things[i]);
        if (things[i].role == POGO_ROLE_KEY || (kind && kind->is_switch)) {
            return true;
        }
    }
    return false;
}

static bool make_exit(pogo__builder *builder, const pogo__exit_lead *lead) {
    pogo_platformer *platformer = builder->platformer;
    pogo__part part = lead->part;
    const char *label = pogo__part_label(&part, NULL);
    part.meaning = pogo__named(POGO_ROLE_EXIT, "a guess at", label[0] ? label : part.layer->name);
    pogo__group_note_use(part.group);
    if (lead->thing < 0) {
        return pogo__thing_add(builder, &part);
    }
    pogo_thing *thing = (pogo_thing *)platformer->things.items + lead->thing;
    if (thing->role == POGO_ROLE_DOOR && may_lock_doors(platformer)) {
        const pogo_rect door = thing->area;
        const float inset = DOOR_INSET * fminf(door.width, door.height);
        return pogo__thing_add(
            builder, &(pogo__part){.meaning = part.meaning, .area = pogo_rect_grow(door, -inset)});
    }
    pogo__drop_finding(platformer, thing);
    thing->role = POGO_ROLE_EXIT;
    thing->kind = 0;
    ((pogo__thing_rules *)platformer->thing_rules.items)[lead->thing].shape_flags = 0;
    return pogo__add_finding(builder, &part.meaning);
}

// By its name if that is the name of nothing else, and otherwise by its cell, if that is open.
static pogo_reading as_exit(pogo__builder *builder, const pogo__exit_lead *lead) {
    if (!lead) {
        return NO_READING;
    }
    const char *label = pogo__part_label(&lead->part, NULL);
    const pogo__group *groups = builder->census.groups.items;
    int32_t count = 0;
    for (size_t i = 0; i < builder->census.groups.count; i++) {
        count += strcmp(groups[i].label, label) == 0 ? groups[i].count : 0;
    }
    // A door that is named as the exit would need no key.
    const bool is_unique = label[0] && count == 1 && lead->part.meaning.role != POGO_ROLE_DOOR;
    if (is_unique) {
        return pogo__as(label, POGO_ROLE_EXIT);
    }
    const pogo_world world = {.grid = builder->platformer->grid};
    const pogo_vec2 feet = pogo__feet_in(lead->part.area);
    const pogo_rect cell = {floorf(feet.x), floorf(feet.y - 0.5f), 1, 1};
    const bool is_walled = pogo_world_touch(
        &world, pogo_box_from_rect(pogo_rect_grow(cell, -DOOR_INSET)), POGO_SHAPE_SOLID);
    return is_walled ? NO_READING : pogo__as(pogo__cell_name(builder, cell), POGO_ROLE_EXIT);
}

bool pogo__exit_guess(pogo__builder *builder) {
    static const char *const reasons[] = {
        [EXIT_CLUE_CHECKPOINT] = "the last checkpoint",  [EXIT_CLUE_DOOR] = "the last door",
        [EXIT_CLUE_PRIZE] = "going by its name",         [EXIT_CLUE_PORTAL] = "going by its name",
        [EXIT_CLUE_LINK] = "which leads to another map",
    };
    const bool is_known = has_thing(builder->platformer, POGO_ROLE_EXIT) ||
                          pogo__namer_overrides(&builder->namer, POGO_ROLE_EXIT);
    const pogo__exit_lead *best = is_known ? NULL : find_best(builder, NULL);
    if (!best) {
        return true;
    }
    const pogo__exit_lead *leads = builder->exit_leads.items;
    for (size_t i = 0; i < builder->exit_leads.count; i++) {
        if (is_one_with(&leads[i], best) && !make_exit(builder, &leads[i])) {
            return false;
        }
    }
    builder->platformer->info.guessed |= ROLE_BIT(POGO_ROLE_EXIT);
    pogo__doubt(&builder->notes, TOPIC_ENDS, as_exit(builder, best),
                as_exit(builder, find_best(builder, best)),
                "nothing is named as the exit, so it is taken to be %s at %s, %s",
                pogo__part_title(builder, &best->part), pogo__cell_name(builder, best->part.area),
                reasons[best->clue]);
    return true;
}
