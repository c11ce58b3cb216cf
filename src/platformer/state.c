// Starting a run's state, and reading and changing what has become of each thing.
#include "platformer/platformer.h"

static uint32_t *words_of(pogo_platformer_state *state) {
    return (uint32_t *)(state + 1);
}

void pogo__platformer_init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup;
    const pogo_platformer *platformer = context;
    pogo_platformer_state *run = state;
    run->hero = pogo_hero_make(platformer->controller, platformer->info.start);
    run->checkpoint = -1;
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

static bool has_taken(const pogo_platformer *platformer, const pogo_platformer_state *state,
                      const pogo_thing *key) {
    for (int32_t i = 0; i < platformer->info.thing_count; i++) {
        const pogo_thing *thing = &platformer->info.things[i];
        if (thing->role == POGO_ROLE_KEY && pogo_rect_overlaps(thing->area, key->area) &&
            pogo__is_gone(state, i)) {
            return true;
        }
    }
    return false;
}

void pogo_platformer_carry_over(const pogo_platformer *platformer, pogo_platformer_state *state,
                                const pogo_platformer *old_platformer,
                                const pogo_platformer_state *old) {
    pogo_sim_init(&platformer->sim, state, NULL);
    state->clock = old->clock;
    state->deaths = old->deaths;
    if (old->phase == POGO_PLATFORMER_PLAYING) {
        // Made anew, since his size and abilities may have changed.
        state->hero = pogo_hero_make(platformer->controller, pogo_body_feet(&old->hero.body));
        state->hero.facing = old->hero.facing;
    }
    // Without his keys, a hero who is past a door would be shut in.
    for (int32_t i = 0; i < platformer->info.thing_count; i++) {
        const pogo_thing *thing = &platformer->info.things[i];
        if (thing->role == POGO_ROLE_KEY && has_taken(old_platformer, old, thing)) {
            state->unlocked |= thing->locks;
            pogo_thing_remove(thing, state);
        }
    }
}

pogo_rect pogo_thing_area(const pogo_thing *thing, const pogo_platformer_state *state) {
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    const pogo_box now = pogo__thing_at(rules, state->clock).box;
    return pogo_rect_move(thing->area, (pogo_vec2){pogo_fixed_to_tiles(now.left - rules->box.left),
                                                   pogo_fixed_to_tiles(now.top - rules->box.top)});
}

bool pogo_thing_is_gone(const pogo_thing *thing, const pogo_platformer_state *state) {
    return pogo__is_gone(state, thing->index);
}

void pogo_thing_remove(const pogo_thing *thing, pogo_platformer_state *state) {
    words_of(state)[thing->index / STATE_WORD_BITS] |= UINT32_C(1)
                                                       << thing->index % STATE_WORD_BITS;
}

int32_t pogo_thing_value(const pogo_thing *thing, const pogo_platformer_state *state) {
    const int32_t word = pogo__rules_of(thing)->value_word;
    return word == NO_VALUE ? 0 : (int32_t)pogo__state_words(state)[word];
}

void pogo_thing_set_value(const pogo_thing *thing, pogo_platformer_state *state, int32_t value) {
    const int32_t word = pogo__rules_of(thing)->value_word;
    if (word != NO_VALUE) {
        words_of(state)[word] = (uint32_t)value;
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
    if (end_play(state, tick, POGO_PLATFORMER_DYING)) {
        state->deaths++;
    }
}

void pogo_platformer_win(pogo_platformer_state *state, const pogo_tick *tick) {
    end_play(state, tick, POGO_PLATFORMER_WON);
}
