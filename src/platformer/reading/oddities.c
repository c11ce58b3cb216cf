// Doubts what a finished level has that its designer is unlikely to have meant.
#include <math.h>

#include "platformer/builder.h"

enum {
    MAX_RUNGS = 2 * POGO_WORLD_LIMIT,
    MAX_SEARCHES = 64, // of the whole game, for each room
};

static bool is_solid_at(const pogo_platformer *platformer, float x, float y) {
    const pogo_world world = {.grid = platformer->grid};
    const pogo_box speck = pogo_box_from_rect((pogo_rect){x, y, 0.125f, 0.125f});
    return pogo_world_touch(&world, speck, POGO_SHAPE_SOLID) != 0;
}

// Finds a floor at most a tile thick across a ladder or on its top, with room over it.
static bool find_hatch(const pogo_platformer *platformer, pogo_rect ladder, pogo_vec2 *floor) {
    const float x = ladder.x + ladder.width / 2;
    const int32_t rungs = (int32_t)fminf(2 * ladder.height + 1, MAX_RUNGS);
    for (int32_t i = 0; i < rungs; i++) {
        const float y = ladder.y - 0.25f + 0.5f * (float)i;
        if (is_solid_at(platformer, x, y) && !is_solid_at(platformer, x, y + 0.5f) &&
            !is_solid_at(platformer, x, y - 1) && y + 0.5f < ladder.y + ladder.height &&
            y - 1 > (float)pogo_grid_bounds(platformer->grid).y) {
            *floor = (pogo_vec2){x, y};
            return true;
        }
    }
    return false;
}

static void doubt_hatches(pogo__builder *builder) {
    const pogo_controller_settings *hero =
        pogo_controller_describe(builder->platformer->controller);
    const pogo_rect *ladders = builder->ladders.items;
    pogo_vec2 floor;
    for (size_t i = 0; hero->ladders && !hero->hatches && i < builder->ladders.count; i++) {
        if (find_hatch(builder->platformer, ladders[i], &floor)) {
            pogo__doubt(&builder->notes, TOPIC_PASSAGE, NO_READING,
                        (pogo_reading){"ladders pass through floors", .setting = "hatches = true"},
                        "the floor at %d,%d stops a ladder, which in some games passes through",
                        (int)floorf(floor.x), (int)floorf(floor.y));
            return;
        }
    }
}

static void doubt_thing(pogo__builder *builder, const pogo_thing *thing) {
    const pogo_platformer *platformer = builder->platformer;
    const pogo_irect all = builder->terrain.bounds;
    const pogo_rect area = thing->area;
    const pogo_vec2 middle = pogo_rect_center(area);
    const bool is_sought = thing->role == POGO_ROLE_EXIT || thing->role == POGO_ROLE_KEY;
    const bool is_outside =
        area.x >= (float)(all.x + all.width) || area.x + area.width <= (float)all.x;
    if (is_sought && is_outside) {
        pogo__doubt(&builder->notes, TOPIC_ENDS, NO_READING, NO_READING,
                    "%s at %.0f,%.0f is outside the level", pogo__role_phrase(thing->role),
                    (double)floorf(middle.x), (double)floorf(middle.y));
    }
    const pogo_box hero = pogo_hero_make(platformer->controller, platformer->info.start).body.box;
    if (thing->role == POGO_ROLE_EXIT && thing->layer && !builder->is_room &&
        pogo_rect_overlaps(area, pogo_box_to_rect(hero))) {
        pogo__doubt(&builder->notes, TOPIC_ENDS, NO_READING, NO_READING,
                    "the hero starts in the exit at %s, which may be the way in; `goal = X,Y` "
                    "under [level] gives another",
                    pogo__cell_name(builder, area));
    }
}

static bool arrives_at(const pogo_thing *from, const pogo_thing *to) {
    return from->destination && from->destination->room == to->room &&
           pogo_rect_contains(pogo_rect_grow(to->area, 1), from->destination->feet);
}

// Whether anything in the game leads to it, or is worked by it.
static bool is_wanted(const pogo__game *game, const pogo_thing *thing) {
    for (int32_t r = 0; r < game->room_count; r++) {
        const pogo_platformer_info *room = &game->rooms[r].info;
        for (int32_t i = 0; i < room->thing_count; i++) {
            const pogo_thing *other = &room->things[i];
            bool is_linked = arrives_at(other, thing);
            for (int32_t k = 0; k < other->link_count; k++) {
                is_linked |= other->links[k] == thing && other->role == POGO_ROLE_CUSTOM;
            }
            if (is_linked) {
                return true;
            }
        }
    }
    return false;
}

static bool can_break(const pogo_platformer *room, const pogo_thing *block) {
    const pogo_controller_settings *hero = pogo_controller_describe(room->controller);
    return hero->sword || hero->shot || pogo__property_bool(block->properties, "dash", false) ||
           pogo__property_bool(block->properties, "bump", false);
}

// A stock kind that can do nothing where it is was probably meant as something else.
static void doubt_idle(pogo__builder *builder, const pogo_thing *thing, int32_t *searches) {
    const pogo_platformer *room = builder->platformer;
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const pogo__part part = {.layer = thing->layer,
                             .object = thing->object,
                             .cell = thing->cell,
                             .tile = thing->cell.tile};
    const char *label = pogo__part_label(&part, NULL);
    const char *name = label[0] ? label : thing->layer->name;
    const bool leads_nowhere = kind->has_destination && !thing->destination;
    if ((leads_nowhere || kind->is_switch) && (*searches)++ < MAX_SEARCHES &&
        !is_wanted(room->game, thing)) {
        pogo__doubt(&builder->notes, TOPIC_PASSAGE, pogo__as(name, POGO_ROLE_SCENERY),
                    pogo__as(leads_nowhere ? name : NULL, POGO_ROLE_EXIT), "\"%s\" %s", name,
                    leads_nowhere ? "leads nowhere in this level, and nothing leads to it"
                                  : "is taken as a switch, but opens no door");
    } else if (pogo__kind_is_called(kind, "breakable") && !can_break(room, thing) &&
               !builder->is_room) {
        pogo__doubt(&builder->notes, TOPIC_PASSAGE, pogo__as(name, POGO_ROLE_SOLID),
                    pogo__as(name, POGO_ROLE_SCENERY),
                    "\"%s\" can be broken, but the hero starts with nothing that breaks it", name);
    }
}

// LDtk gives every level every field, so only a value that would change the hero is doubted.
static void doubt_room_settings(pogo__builder *builder) {
    const pogo_platformer *room = builder->platformer;
    const pogo_controller_settings *hero = pogo_controller_describe(room->controller);
    pogo_controller_settings wanted = *hero;
    if (room->info.room != builder->site->game->start_room &&
        (!pogo_platformer_read_settings(builder->level, &wanted, NULL) ||
         pogo_controller_settings_hash(&wanted) != pogo_controller_settings_hash(hero))) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "the room's hero_ properties are not read, since the game starts in another; "
                    "put them on a pick-up");
    }
}

void pogo__note_oddities(pogo__builder *builder) {
    const pogo_thing *things = builder->platformer->things.items;
    int32_t searches = 0;
    doubt_hatches(builder);
    doubt_room_settings(builder);
    for (size_t i = 0; i < builder->platformer->things.count; i++) {
        if (things[i].role == POGO_ROLE_EXIT || things[i].role == POGO_ROLE_KEY) {
            doubt_thing(builder, &things[i]);
        } else if (things[i].role == POGO_ROLE_CUSTOM && things[i].layer &&
                   (size_t)things[i].kind >= builder->platformer->own_kind_count) {
            doubt_idle(builder, &things[i], &searches);
        }
    }
}
