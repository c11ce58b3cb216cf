// Starting a run's state, and reading and changing what has become of each thing.
#include <pogo/hash.h>

#include <string.h>

#include "platformer/play/actors.h"

static uint32_t *words_of(pogo_platformer_state *state) {
    return (uint32_t *)(state + 1);
}

pogo_tick pogo__idle_tick(const pogo_platformer *room) {
    static const pogo_inputs no_input;
    return (pogo_tick){.players = no_input.players, .dt = POGO_TICK_SECONDS, .context = room};
}

static void init_extras(pogo_platformer_state *state, const pogo_platformer *room) {
    const pogo_tick tick = pogo__idle_tick(room);
    pogo__extras *extras = pogo__extras_of(room, state);
    extras->checkpoint_room = room->info.room;
    extras->checkpoint = -1;
    extras->health = room->controller->settings.health;
    memcpy(&pogo__outfit_of(room, state)->controller, room->controller, sizeof *room->controller);
    pogo__enter_room(state, room, &tick);
    if (room->game->hooks.init) {
        room->game->hooks.init(state, &tick);
    }
    pogo__index_clear(room, state);
}

void pogo__platformer_init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup;
    const pogo__game *game = ((const pogo_platformer *)context)->game;
    const pogo_platformer *room = &game->rooms[game->start_room];
    pogo_platformer_state *run = state;
    run->hero = pogo_hero_make(room->controller, room->info.start);
    run->checkpoint = -1;
    if (game->layout.extras) {
        init_extras(run, room);
    }
}

uint64_t pogo__platformer_hash(const void *state, const void *context) {
    const pogo_platformer *room = context;
    return pogo_hash_bytes(
        pogo_controller_settings_hash(&pogo__controller_of(room, state)->settings), state,
        room->game->layout.outfit);
}

pogo_platformer_status pogo_platformer_status_of(const pogo_platformer *platformer,
                                                 const pogo_platformer_state *state) {
    pogo_platformer_status status = {
        .room = pogo__room_in_play(platformer, state),
        .controller = pogo__controller_of(platformer, state),
    };
    const pogo__extras *extras = pogo__extras_of(platformer, state);
    if (extras) {
        status.health = extras->health;
        status.grace_ticks = extras->grace_ticks;
        pogo__describe_swing(state, extras, &status);
    }
    return status;
}

void *pogo_platformer_data(const pogo_platformer *platformer, const pogo_platformer_state *state) {
    return pogo__part_at(state, platformer->game->layout.data);
}

bool pogo_platformer_has_visited(const pogo_platformer *room, const pogo_platformer_state *state) {
    return room->game->room_count == 1 ||
           pogo__state_bit(state, room->game->layout.visited_bit + (uint32_t)room->info.room);
}

pogo_outcome pogo__platformer_outcome(const void *state, const void *context) {
    (void)context;
    const pogo_platformer_state *run = state;
    return run->phase == POGO_PLATFORMER_WON ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

int64_t pogo__platformer_score(const void *state, const void *context) {
    (void)context;
    return ((const pogo_platformer_state *)state)->coins;
}

pogo_rect pogo_thing_area(const pogo_thing *thing, const pogo_platformer_state *state) {
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    const pogo_box now = pogo__thing_at(rules, state->clock).box;
    return pogo_rect_move(thing->area, (pogo_vec2){pogo_fixed_to_tiles(now.left - rules->box.left),
                                                   pogo_fixed_to_tiles(now.top - rules->box.top)});
}

bool pogo_thing_is_gone(const pogo_thing *thing, const pogo_platformer_state *state) {
    return thing->index >= 0 && pogo__is_gone(state, thing);
}

void pogo_thing_remove(const pogo_thing *thing, pogo_platformer_state *state) {
    if (thing->index >= 0) {
        pogo__state_set_bit(state, pogo__rules_of(thing)->gone_bit);
    }
}

int32_t pogo_thing_value(const pogo_thing *thing, const pogo_platformer_state *state) {
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    if (rules->value_word != NO_VALUE) {
        return (int32_t)pogo__state_words(state)[rules->value_word];
    }
    return rules->value_bit != 0 && pogo__state_bit(state, rules->value_bit);
}

void pogo_thing_set_value(const pogo_thing *thing, pogo_platformer_state *state, int32_t value) {
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    if (rules->value_word != NO_VALUE) {
        words_of(state)[rules->value_word] = (uint32_t)value;
    } else if (rules->value_bit != 0) {
        uint32_t *word = &words_of(state)[rules->value_bit / STATE_WORD_BITS];
        const uint32_t mask = UINT32_C(1) << rules->value_bit % STATE_WORD_BITS;
        *word = value != 0 ? *word | mask : *word & ~mask;
    }
}

static bool end_play(pogo_platformer_state *state, const pogo_tick *tick,
                     pogo_platformer_phase phase) {
    if (state->phase != POGO_PLATFORMER_PLAYING) {
        return false;
    }
    state->phase = phase;
    const int32_t kind =
        phase == POGO_PLATFORMER_WON ? POGO_PLATFORMER_FINISHED : POGO_PLATFORMER_DIED;
    pogo_tick_emit(tick, (pogo_event){kind, -1, pogo_body_feet(&state->hero.body), 0});
    return true;
}

void pogo_platformer_kill(pogo_platformer_state *state, const pogo_tick *tick) {
    if (!end_play(state, tick, POGO_PLATFORMER_DYING)) {
        return;
    }
    state->deaths++;
    pogo__extras *extras = tick->context ? pogo__extras_of(tick->context, state) : NULL;
    if (extras) {
        extras->health = 0;
    }
}

void pogo_platformer_win(pogo_platformer_state *state, const pogo_tick *tick) {
    end_play(state, tick, POGO_PLATFORMER_WON);
}
