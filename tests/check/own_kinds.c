#include "own_kinds.h"

enum {
    BEAM_PERIOD = 300,
    BEAM_TICKS = 240,
    GEYSER_HEIGHT = 15,
};

static void take_toll(pogo_platformer_state *state, const pogo_thing *gate, const pogo_tick *tick) {
    (void)tick;
    if (state->coins > 0) {
        pogo_thing_remove(gate, state);
    }
}

static void burn(pogo_platformer_state *state, const pogo_thing *beam, const pogo_tick *tick) {
    (void)beam;
    if (state->clock % BEAM_PERIOD < BEAM_TICKS) {
        pogo_platformer_kill(state, tick);
    }
}

static void crack(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    if (pogo_input_held(tick->players, POGO_ACTION_FIRE)) {
        pogo_thing_remove(block, state);
    }
}

static void spout(pogo_platformer_state *state, const pogo_thing *geyser, const pogo_tick *tick) {
    (void)geyser;
    const pogo_controller *controller = pogo_platformer_status_of(tick->context, state).controller;
    pogo_hero_bounce(&state->hero, controller, GEYSER_HEIGHT);
}

static uint32_t solid(const pogo_thing *thing, int32_t value) {
    (void)thing;
    (void)value;
    return POGO_SHAPE_SOLID;
}

#define TOLL .name = "toll", .touch = take_toll, .shape = solid
#define BEAM .name = "beam", .touch = burn, .is_local = true
#define BULLSEYE .name = "bullseye", .touch = crack, .shape = solid
#define GEYSER .name = "geyser", .touch = spout, .is_local = true

const pogo_thing_kind undeclared_kinds[OWN_KIND_COUNT] = {{TOLL}, {BEAM}, {BULLSEYE}, {GEYSER}};

const pogo_thing_kind declared_kinds[OWN_KIND_COUNT] = {
    {TOLL, .traits = {.is_declared = true, .reads_coins = true}},
    {BEAM, .traits = {.is_declared = true, .period = BEAM_PERIOD}},
    {BULLSEYE, .traits = {.is_declared = true, .actions = POGO_ACTION_BIT(POGO_ACTION_FIRE)}},
    {GEYSER,
     .traits = {.is_declared = true, .force = POGO_FORCE_LIFT, .throw_height = GEYSER_HEIGHT}},
};
