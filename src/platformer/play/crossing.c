// Walking, climbing or falling from one room into the next.
#include "platformer/play/play.h"

enum {
    MOST_STRADDLED = 16,
};

// What has become of something that blocks, which both rooms see.
typedef struct straddled {
    const pogo_thing *original;
    int32_t value;
    bool is_gone;
} straddled;

typedef struct handover {
    straddled things[MOST_STRADDLED];
    size_t count;
} handover;

static bool holds_middle(pogo_box room, pogo_box hero) {
    const pogo_fixed x = box_middle_x(hero);
    const pogo_fixed y = hero.top + (hero.bottom - hero.top) / 2;
    return pogo_box_overlaps(room, (pogo_box){x, y, x + 1, y + 1});
}

const pogo__neighbor *pogo__neighbor_under(const pogo_platformer *room, pogo_box hero) {
    const pogo__neighbor *neighbors = room->neighbors.items;
    for (size_t i = 0; i < room->neighbors.count; i++) {
        if (holds_middle(neighbors[i].box, hero)) {
            return &neighbors[i];
        }
    }
    return NULL;
}

static const pogo_thing *original_of(const pogo_thing *thing) {
    const pogo_thing *original = pogo__rules_of(thing)->original;
    return original ? original : thing;
}

// The room begins afresh, but a block that has crumbled must not come back around him.
static handover gather_straddled(const pogo_platformer *room, const pogo_platformer_state *state) {
    const pogo_box reach = box_grow(state->hero.body.box, CONTACT_MARGIN);
    handover kept = {0};
    for (size_t i = 0; i < room->things.count && kept.count < MOST_STRADDLED; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (pogo_box_overlaps(reach, pogo__rules_of(thing)->box) &&
            pogo__is_obstacle(room, thing)) {
            kept.things[kept.count++] = (straddled){
                original_of(thing), pogo_thing_value(thing, state), pogo__is_gone(state, thing)};
        }
    }
    return kept;
}

static void hand_over(const handover *kept, const pogo_platformer *room,
                      pogo_platformer_state *state) {
    for (const straddled *each = kept->things; each < kept->things + kept->count; each++) {
        for (size_t i = 0; i < room->things.count; i++) {
            const pogo_thing *thing = &room->info.things[i];
            if (original_of(thing) != each->original) {
                continue;
            }
            pogo_thing_set_value(thing, state, each->value);
            if (each->is_gone) {
                pogo_thing_remove(thing, state);
            }
        }
    }
}

// Only his box changes, so that his speed, his jump and his hold on a ladder go on.
void pogo__cross_edge(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    pogo_box *hero = &state->hero.body.box;
    const pogo__neighbor *next =
        holds_middle(room->box, *hero) ? NULL : pogo__neighbor_under(room, *hero);
    if (!next) {
        return;
    }
    const handover kept = gather_straddled(room, state);
    const pogo_vec2 shift = {pogo_fixed_to_tiles(-next->origin_x),
                             pogo_fixed_to_tiles(-next->origin_y)};
    *hero = pogo_box_move(*hero, -next->origin_x, -next->origin_y);
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_CROSSED, next->room, shift, 0});
    pogo__enter_room(state, &room->game->rooms[next->room], tick);
    hand_over(&kept, &room->game->rooms[next->room], state);
}
