// Taking the hero elsewhere: through a door or back to a checkpoint.
#include <math.h>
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

pogo_hero pogo__hero_at(const pogo_platformer *room, const pogo_platformer_state *state,
                        pogo_vec2 feet) {
    const pogo_controller *controller = pogo__controller_of(room, state);
    const pogo_controller_settings *now = &controller->settings;
    const pogo_controller_settings *first = &room->controller->settings;
    pogo_hero hero = pogo_hero_make(controller, feet);
    if ((now->width > first->width || now->height > first->height) &&
        pogo_world_touch(&(pogo_world){.grid = room->hero_grid}, hero.body.box, POGO_SHAPE_SOLID)) {
        hero.body = pogo_body_make(
            feet, (pogo_vec2){fminf(now->width, first->width), fminf(now->height, first->height)});
        pogo_hero_refit(&hero, controller);
    }
    return hero;
}

static void arrive(pogo_platformer_state *state, pogo_place place, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const int8_t facing = state->hero.facing;
    state->hero = pogo__hero_at(&room->game->rooms[place.room], state, place.feet);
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
        pogo__cross_edge(state, tick);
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

void pogo__set_checkpoint(const pogo_platformer *room, pogo_platformer_state *state,
                          int32_t index) {
    pogo__extras *extras = pogo__extras_of(room, state);
    state->checkpoint = index;
    if (extras) {
        extras->checkpoint_room = room->info.room;
        extras->checkpoint = index;
    }
}

// He comes back whole, to a room whose actors are where they began.
void pogo__return_to_checkpoint(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *last = tick->context;
    pogo__extras *extras = pogo__extras_of(last, state);
    const pogo_platformer *room = extras ? &last->game->rooms[extras->checkpoint_room] : last;
    const int32_t checkpoint = extras ? extras->checkpoint : state->checkpoint;
    const pogo_vec2 feet =
        checkpoint >= 0 ? pogo__feet_in(room->info.things[checkpoint].area) : room->info.start;
    state->hero = pogo__hero_at(room, state, feet);
    state->phase = POGO_PLATFORMER_PLAYING;
    state->phase_ticks = 0;
    if (extras) {
        *extras = (pogo__extras){
            .checkpoint_room = extras->checkpoint_room,
            .checkpoint = checkpoint,
            .health = pogo__controller_of(room, state)->settings.health,
            .actor_end = extras->actor_end,
        };
        pogo__enter_room(state, room, tick);
    }
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_RETURNED, checkpoint, feet, 0});
}
