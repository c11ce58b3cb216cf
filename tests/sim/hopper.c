#include "hopper.h"

#include <pogo/hash.h>

#include <stdlib.h>
#include <string.h>

static int32_t middle_of(const char *level, char cell) {
    const char *found = strchr(level, cell);
    return found ? (int32_t)(found - level) * HOPPER_CELL + HOPPER_CELL / 2 : 0;
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup;
    ((hopper *)state)->x = middle_of(context, 'S');
}

static void run(hopper *hero, const char *level, const pogo_input *input) {
    const int32_t x = hero->x + pogo_input_held(input, POGO_ACTION_RIGHT) -
                      pogo_input_held(input, POGO_ACTION_LEFT);
    if (x >= 0 && level[x / HOPPER_CELL] && (level[x / HOPPER_CELL] != 'D' || hero->has_key)) {
        hero->x = x;
    }
}

static void step(void *state, const pogo_tick *tick) {
    hopper *hero = state;
    const char *level = tick->context;
    if (hero->air_ticks == 0 && pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP)) {
        hero->air_ticks = HOPPER_HOP_TICKS;
    }
    run(hero, level, &tick->players[0]);
    if (hero->air_ticks > 0 && --hero->air_ticks > 0) {
        return;
    }
    const char cell = level[hero->x / HOPPER_CELL];
    if (cell == 'k' && !hero->has_key) {
        hero->has_key = 1;
        pogo_tick_emit(tick, (pogo_event){.kind = HOPPER_EVENT_KEY});
    }
    // Not latched, so only a solver that looks after every tick sees it.
    hero->outcome = cell == ' ' ? POGO_OUTCOME_LOST : cell == 'E' ? POGO_OUTCOME_WON : 0;
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    return (pogo_outcome)((const hopper *)state)->outcome;
}

pogo_sim hopper_sim(const char *level) {
    return (pogo_sim){
        .name = "hopper",
        .state_size = sizeof(hopper),
        .context = level,
        .context_hash = pogo_hash_bytes(0, level, strlen(level)),
        .init = init,
        .step = step,
        .outcome = outcome,
    };
}

static float estimate(const void *state, const void *context) {
    return (float)abs(middle_of(context, 'E') - ((const hopper *)state)->x) * POGO_TICK_SECONDS;
}

#define LEFT POGO_ACTION_BIT(POGO_ACTION_LEFT)
#define RIGHT POGO_ACTION_BIT(POGO_ACTION_RIGHT)
#define JUMP POGO_ACTION_BIT(POGO_ACTION_JUMP)

static const pogo_input moves[] = {
    {.held = RIGHT}, {.held = LEFT}, {.held = RIGHT | JUMP}, {.held = LEFT | JUMP}, {.held = 0},
};

const pogo_solver_rules hopper_rules = {
    .moves = moves,
    .move_count = sizeof moves / sizeof moves[0],
    .held_only = LEFT | RIGHT,
    .estimate = estimate,
};

static void digest_init(void *state, const pogo_setup *setup, const void *context) {
    (void)context;
    *(uint64_t *)state = pogo_hash_bytes(0, setup, sizeof *setup);
}

static void digest_step(void *state, const pogo_tick *tick) {
    uint64_t *digest = state;
    *digest = pogo_hash_bytes(*digest + tick->cue, tick->players,
                              POGO_MAX_PLAYERS * sizeof *tick->players);
}

static int64_t digest_score(const void *state, const void *context) {
    (void)context;
    return -(int64_t)(*(const uint64_t *)state / 2);
}

const pogo_sim digest_sim = {
    .name = "digest",
    .rules_version = 3,
    .state_size = sizeof(uint64_t),
    .context_hash = 77,
    .init = digest_init,
    .step = digest_step,
    .score = digest_score,
};

void type_keys(pogo_inputs *inputs, pogo_random *random, float changes) {
    pogo_input *input = &inputs->players[0];
    const uint32_t before = input->held;
    if (pogo_random_chance(random, changes / POGO_TICK_RATE)) {
        input->held ^= POGO_ACTION_BIT(pogo_random_int(random, 0, POGO_ACTION_FIRE));
    }
    input->pressed = input->held & ~before;
    input->released = before & ~input->held;
    // Opposite keys cancel here, which is not what the format predicts.
    for (int32_t axis = POGO_AXIS_X; axis <= POGO_AXIS_Y; axis++) {
        const int32_t push = pogo_input_held(input, (pogo_action)(2 * axis + 1)) -
                             pogo_input_held(input, (pogo_action)(2 * axis));
        input->axes[axis] = (int8_t)(push * POGO_AXIS_FULL);
    }
}

pogo_inputs noisy_inputs(pogo_random *random) {
    pogo_inputs inputs;
    for (size_t i = 0; i < sizeof inputs; i++) {
        ((uint8_t *)&inputs)[i] = (uint8_t)pogo_random_bits(random);
    }
    return inputs;
}
