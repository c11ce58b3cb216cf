// Chooses an exit for a level that names none: a way to another map, a portal, a flag, a door, the
// last checkpoint or the far end of a long level.
#include <math.h>
#include <string.h>

#include "platformer/builder.h"

#define AT_START 2.0f    // a lead within this many tiles of the start is the way in
#define DOOR_INSET 0.25f // an exit is this share inside its locked door, so that the key is needed
#define SPECK 0.25f      // the size of what tries whether a place is solid

// A level that is surely played from left to right.
enum {
    LEAST_RUN = 64, // tiles
    LEAST_ASPECT = 4,
    START_SHARE = 4, // the start is in the first part of this many
    END_COLUMNS = 4, // its ground comes this near to the edge
    HEAD_ROOM = 2,
};

static bool is_at(const pogo__builder *builder, float x, float y, uint32_t flags) {
    const pogo_world world = {.grid = builder->platformer->grid};
    const pogo_rect speck = pogo_rect_around((pogo_vec2){x, y}, (pogo_vec2){SPECK, SPECK});
    return pogo_world_touch(&world, pogo_box_from_rect(speck), flags) != 0;
}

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

// A door that can be shut, and fills a passage that goes on past it, is there to bar the way.
static bool is_barrier(const pogo__builder *builder, const pogo__exit_lead *lead) {
    const pogo_rect door = lead->part.area;
    const pogo_vec2 middle = pogo_rect_center(door);
    const pogo_irect all = builder->terrain.bounds;
    const float left = door.x - 0.5f;
    const float right = door.x + door.width + 0.5f;
    return lead->clue == EXIT_CLUE_DOOR && left > (float)all.x &&
           right < (float)(all.x + all.width) &&
           is_at(builder, middle.x, door.y - 0.5f, POGO_SHAPE_SOLID) &&
           !is_at(builder, left, middle.y, POGO_SHAPE_SOLID) &&
           !is_at(builder, right, middle.y, POGO_SHAPE_SOLID);
}

// Of the strongest, the furthest from the start.
static const pogo__exit_lead *find_best(const pogo__builder *builder, const pogo__exit_lead *but) {
    const pogo__exit_lead *leads = builder->exit_leads.items;
    const pogo__exit_lead *best = NULL;
    const bool has_teleporters = count_teleporters(builder->platformer) > 1;
    const bool has_locks = may_lock_doors(builder->platformer);
    float furthest = 0;
    for (size_t i = 0; i < builder->exit_leads.count; i++) {
        const pogo__exit_lead *lead = &leads[i];
        const float far =
            pogo_vec2_distance(starting_point(builder), pogo_rect_center(lead->part.area));
        const bool may_pair = has_teleporters && lead->part.meaning.is_stock_kind &&
                              lead->clue < EXIT_CLUE_LINK && lead->thing >= 0;
        if (!may_pair && !is_one_with(lead, but) && !is_at_start(builder, &lead->part) &&
            !(has_locks && is_barrier(builder, lead)) &&
            (!best || lead->clue > best->clue || (lead->clue == best->clue && far > furthest))) {
            best = lead;
            furthest = far;
        }
    }
    return best;
}

static bool is_lockable(const pogo_platformer *platformer, const pogo__exit_lead *lead) {
    const pogo_thing *things = platformer->things.items;
    return lead->thing >= 0 && things[lead->thing].role == POGO_ROLE_DOOR &&
           may_lock_doors(platformer);
}

static pogo_rect inside_of(pogo_rect door) {
    return pogo_rect_grow(door, -DOOR_INSET * fminf(door.width, door.height));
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
    if (is_lockable(platformer, lead)) {
        return pogo__thing_add(
            builder, &(pogo__part){.meaning = part.meaning, .area = inside_of(thing->area)});
    }
    pogo__drop_finding(platformer, thing);
    thing->role = POGO_ROLE_EXIT;
    thing->kind = 0;
    ((pogo__thing_rules *)platformer->thing_rules.items)[lead->thing].shape_flags = 0;
    return pogo__add_finding(builder, &part.meaning);
}

// By its name if that is the name of nothing else, and otherwise by its cell.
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
    return pogo__as(is_unique ? label : pogo__cell_name(builder, lead->part.area), POGO_ROLE_EXIT);
}

// All that would be the exit if the lead were guessed to be.
static pogo_rect extent_of(const pogo__builder *builder, const pogo__exit_lead *lead) {
    const pogo_thing *things = builder->platformer->things.items;
    if (lead->thing >= 0) {
        const pogo_rect area = things[lead->thing].area;
        return is_lockable(builder->platformer, lead) ? inside_of(area) : area;
    }
    const pogo__exit_lead *leads = builder->exit_leads.items;
    pogo_rect all = lead->part.area;
    for (size_t i = 0; i < builder->exit_leads.count; i++) {
        all = is_one_with(&leads[i], lead) ? pogo_rect_union(all, leads[i].part.area) : all;
    }
    return pogo_rect_is_empty(all) ? pogo_rect_around((pogo_vec2){all.x, all.y}, (pogo_vec2){1, 1})
                                   : all;
}

// A goal that is given as the cell of a lead is all of that lead, so that the line which settles a
// guess gives the verdict that the guess did.
static void widen_goals(const pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    pogo_thing *things = platformer->things.items;
    pogo__thing_rules *rules = platformer->thing_rules.items;
    const pogo__exit_lead *leads = builder->exit_leads.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        const pogo_rect goal = things[i].area;
        const bool is_cell = things[i].role == POGO_ROLE_EXIT && !things[i].layer &&
                             goal.width == 1 && goal.height == 1;
        for (size_t k = 0; is_cell && k < builder->exit_leads.count; k++) {
            const pogo_vec2 cell = pogo__cell_of(builder, leads[k].part.area);
            if (cell.x == goal.x && cell.y == goal.y) {
                things[i].area = extent_of(builder, &leads[k]);
                rules[i].box = pogo_box_from_rect(things[i].area);
                rules[i].range = rules[i].box;
                pogo__group_note_use(leads[k].part.group);
                break;
            }
        }
    }
}

static bool has_exit(const pogo__builder *builder) {
    return has_thing(builder->platformer, POGO_ROLE_EXIT) ||
           pogo__namer_overrides(&builder->namer, POGO_ROLE_EXIT);
}

bool pogo__exit_guess(pogo__builder *builder) {
    static const char *const reasons[] = {
        [EXIT_CLUE_CHECKPOINT] = "the last checkpoint",  [EXIT_CLUE_DOOR] = "the last door",
        [EXIT_CLUE_PRIZE] = "going by its name",         [EXIT_CLUE_PORTAL] = "going by its name",
        [EXIT_CLUE_LINK] = "which leads to another map",
    };
    widen_goals(builder);
    const pogo__exit_lead *best = has_exit(builder) ? NULL : find_best(builder, NULL);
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

// Whether there is a place to stand near the right edge, with nothing between it and the edge.
static bool has_open_end(const pogo__builder *builder) {
    const pogo_irect all = builder->terrain.bounds;
    for (int32_t row = HEAD_ROOM; row < all.height; row++) {
        const float y = (float)(all.y + row) + 0.5f;
        for (int32_t back = 0; back < END_COLUMNS; back++) {
            const float x = (float)(all.x + all.width - back) - 0.5f;
            if (is_at(builder, x, y, POGO_SHAPE_SOLID)) {
                break;
            }
            if (is_at(builder, x, y + 1, POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY) ||
                is_at(builder, x, y + 0.5f, POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY)) {
                return true;
            }
        }
    }
    return false;
}

bool pogo__exit_guess_edge(pogo__builder *builder) {
    const pogo_irect all = builder->terrain.bounds;
    const float start = starting_point(builder).x - (float)all.x;
    if (all.width < LEAST_RUN || all.width < LEAST_ASPECT * all.height ||
        start * START_SHARE > (float)all.width || has_exit(builder) || !has_open_end(builder)) {
        return true;
    }
    pogo__part edge = {.meaning = pogo__named(POGO_ROLE_EXIT, "a guess at the edge", "right")};
    pogo__read_edge(builder, edge.meaning.name, &edge.area);
    builder->platformer->info.guessed |= ROLE_BIT(POGO_ROLE_EXIT);
    pogo__doubt(&builder->notes, TOPIC_ENDS, pogo__as(edge.meaning.name, POGO_ROLE_EXIT),
                NO_READING,
                "nothing is named as the exit, so it is taken to be this long level's right edge");
    return pogo__thing_add(builder, &edge);
}
