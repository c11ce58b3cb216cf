// Taking the hero elsewhere: into the next room, through a door, or back to a checkpoint.
#include <string.h>

#include "platformer/play/actors.h"

static pogo_tick tick_in(const pogo_platformer *room, const pogo_tick *tick) {
    pogo_tick moved = *tick;
    moved.context = room;
    return moved;
}

void pogo__enter_room(pogo_platformer_state *state, const pogo_platformer *room,
                      const pogo_tick *tick) {
    const pogo__layout *layout = &room->game->layout;
    pogo__extras *extras = pogo__extras_of(room, state);
    extras->room = room->info.room;
    state->checkpoint = extras->checkpoint_room == extras->room ? extras->checkpoint : -1;
    if (room->game->room_count > 1) {
        memset(state + 1, 0, layout->room_words * sizeof(uint32_t));
        pogo__state_set_bit(state, layout->visited_bit + (uint32_t)extras->room);
    }
    pogo__index_clear(room, state);
    const pogo_tick here = tick_in(room, tick);
    pogo__actors_place(state, &here);
}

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

// Only his box changes, so that his speed, his jump and his hold on a ladder go on.
static void cross_edge(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    pogo_box *hero = &state->hero.body.box;
    const pogo__neighbor *next =
        holds_middle(room->box, *hero) ? NULL : pogo__neighbor_under(room, *hero);
    if (!next) {
        return;
    }
    const pogo_vec2 shift = {pogo_fixed_to_tiles(-next->origin_x),
                             pogo_fixed_to_tiles(-next->origin_y)};
    *hero = pogo_box_move(*hero, -next->origin_x, -next->origin_y);
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_CROSSED, next->room, shift, 0});
    pogo__enter_room(state, &room->game->rooms[next->room], tick);
}

static void arrive(pogo_platformer_state *state, pogo_place place, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const int8_t facing = state->hero.facing;
    state->hero = pogo_hero_make(pogo__controller_of(room, state), place.feet);
    state->hero.facing = facing;
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_TRAVELLED, -1, place.feet, 0});
    if (place.room != room->info.room) {
        pogo__enter_room(state, &room->game->rooms[place.room], tick);
    }
}

void pogo__finish_travel(pogo_platformer_state *state, const pogo_tick *tick) {
    pogo__extras *extras = pogo__extras_of(tick->context, state);
    const bool is_travelling = extras->is_travelling;
    const pogo_place destination = extras->destination;
    extras->is_travelling = false;
    extras->destination = (pogo_place){0};
    if (state->phase != POGO_PLATFORMER_PLAYING) {
        return;
    }
    if (is_travelling) {
        arrive(state, destination, tick);
    } else {
        cross_edge(state, tick);
    }
}

bool pogo_platformer_travel(pogo_platformer_state *state, pogo_place place, const pogo_tick *tick) {
    pogo__extras *extras = pogo__extras_of(tick->context, state);
    if (!extras || !pogo_platformer_room(tick->context, place.room)) {
        return false;
    }
    extras->is_travelling = true;
    extras->destination = place;
    return true;
}

// He comes back whole, to a room whose actors are where they began.
static const pogo_platformer *revive(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *last = tick->context;
    pogo__extras *extras = pogo__extras_of(last, state);
    if (!extras) {
        return last;
    }
    *extras = (pogo__extras){
        .checkpoint_room = extras->checkpoint_room,
        .checkpoint = extras->checkpoint,
        .health = pogo__controller_of(last, state)->settings.health,
        .actor_end = extras->actor_end,
    };
    const pogo_platformer *room = &last->game->rooms[extras->checkpoint_room];
    pogo__enter_room(state, room, tick);
    return room;
}

void pogo__return_to_checkpoint(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = revive(state, tick);
    pogo_vec2 feet = room->info.start;
    if (state->checkpoint >= 0) {
        feet = pogo__feet_in(room->info.things[state->checkpoint].area);
    }
    state->hero = pogo_hero_make(pogo__controller_of(room, state), feet);
    state->phase = POGO_PLATFORMER_PLAYING;
    state->phase_ticks = 0;
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_RETURNED, state->checkpoint, feet, 0});
}
