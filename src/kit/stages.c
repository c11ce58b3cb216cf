// Keeps ready the few rooms that were drawn last, so that a world of any size costs the same.
#include <string.h>

#include "kit/kit.h"

static void clear(pogo__stage *stage) {
    pogo__nearby_free(&stage->nearby);
    pogo__array_free(&stage->map_rooms);
    pogo__array_free(&stage->marks);
    pogo__array_free(&stage->texts);
    pogo__array_free(&stage->lamps);
    free(stage->is_in_front);
    *stage = (pogo__stage){0};
}

static bool build(pogo__stage *stage, const pogo_kit *kit, pogo_error *error) {
    return pogo__scenery_build(stage, kit, error) && pogo__find_map_rooms(stage, error) &&
           pogo__find_lights(stage, error) &&
           pogo__nearby_build(&stage->nearby, stage->room, KIT_NEAR_TILES * POGO_FIXED_ONE, NULL,
                              error);
}

// The room's own, or else the one that has gone unused for longest.
static pogo__stage *slot_for(pogo__stages *stages, const pogo_platformer *room) {
    pogo__stage *oldest = stages->items;
    for (pogo__stage *stage = stages->items; stage < stages->items + KIT_STAGE_COUNT; stage++) {
        if (stage->room == room) {
            return stage;
        }
        oldest = stage->last_use < oldest->last_use ? stage : oldest;
    }
    return oldest;
}

const pogo__stage *pogo__stage_of(const pogo_kit *kit, const pogo_platformer *room,
                                  pogo_error *error) {
    pogo__stage *stage = slot_for(kit->stages, room);
    if (stage->room != room) {
        clear(stage);
        stage->room = room;
        if (!build(stage, kit, error)) {
            clear(stage);
            return NULL;
        }
    }
    stage->last_use = ++kit->stages->uses;
    return stage;
}

void pogo__stages_free(pogo__stages *stages) {
    if (stages) {
        for (size_t i = 0; i < KIT_STAGE_COUNT; i++) {
            clear(&stages->items[i]);
        }
        free(stages->visit);
        free(stages);
    }
}

const pogo_platformer_state *pogo__state_on_entering(const pogo_kit *kit,
                                                     const pogo_platformer *room,
                                                     const pogo_platformer_state *state) {
    static const pogo_inputs no_input;
    if (pogo__room_in_play(room, state) == room) {
        return state;
    }
    const pogo_tick tick = {.players = no_input.players, .dt = POGO_TICK_SECONDS, .context = room};
    memcpy(kit->stages->visit, state, room->sim.state_size);
    pogo__enter_room(kit->stages->visit, room, &tick);
    return kit->stages->visit;
}

bool pogo__is_beside(const pogo_platformer *room, const pogo_platformer *other) {
    const pogo__neighbor *neighbors = room->neighbors.items;
    for (size_t i = 0; i < room->neighbors.count; i++) {
        if (neighbors[i].room == other->info.room) {
            return true;
        }
    }
    return false;
}
