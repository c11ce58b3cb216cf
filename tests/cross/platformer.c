// Generated levels, the checker's proof of one, and the stock rules played in them.
#include "runs.h"

#include <pogo/generate.h>
#include <pogo/platformer.h>

#include <stdlib.h>

enum {
    LEVELS = 20,
    PLAYS = 4,
    PLAY_TICKS = 6000,
};

typedef struct course {
    pogo_generated *generated;
    const pogo_generated_info *info;
    pogo_platformer *rules; // NULL on failure, which spoils the hash
} course;

// Every second hero has all the abilities, and a jump that is not a round number.
static course open_course(pogo_generate_options options) {
    pogo_controller_settings settings = pogo_controller_defaults();
    if (options.seed % 2 == 1) {
        settings.jump_height = 2.7f;
        settings.air_jumps = 1;
        settings.wall_jump = true;
        settings.dash = true;
    }
    options.settings = &settings;
    course opened = {.generated = pogo_generated_create(&options, NULL)};
    if (opened.generated) {
        opened.info = pogo_generated_describe(opened.generated);
        opened.rules = pogo_platformer_create(
            opened.info->level, &(pogo_platformer_options){.settings = &settings}, NULL);
    }
    return opened;
}

static void close_course(course *opened) {
    pogo_platformer_free(opened->rules);
    pogo_generated_free(opened->generated);
}

uint64_t run_generated_levels(void) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < LEVELS; i++) {
        course level = open_course((pogo_generate_options){
            .seed = (uint64_t)i, .difficulty = i / 2 + 1, .for_text = i % 5 == 0, .attempt = 1});
        hash = level.rules ? HASH_OF(hash, pogo_platformer_describe(level.rules)->level_hash) : 0;
        close_course(&level);
    }
    return hash;
}

// The route is left out, since a better checker may find another.
uint64_t run_generated_proof(void) {
    course level = open_course((pogo_generate_options){.seed = 2, .width = 48, .difficulty = 6});
    uint64_t hash = 0;
    if (level.rules) {
        hash = pogo_platformer_describe(level.rules)->level_hash;
        hash = HASH_OF(hash, level.info->options.attempt);
    }
    close_course(&level);
    return hash;
}

// Mostly to the right, jumping often.
static void blunder(pogo_input *input, pogo_random *random) {
    const uint32_t before = input->held;
    if (pogo_random_chance(random, 0.08f)) {
        input->held ^= POGO_ACTION_BIT(POGO_ACTION_JUMP);
    }
    if (pogo_random_chance(random, 0.05f)) {
        input->held ^= POGO_ACTION_BIT(POGO_ACTION_DASH);
        input->axes[POGO_AXIS_X] =
            pogo_random_chance(random, 0.85f) ? POGO_AXIS_FULL : -POGO_AXIS_FULL;
        input->axes[POGO_AXIS_Y] = (int8_t)(pogo_random_int(random, -1, 1) * POGO_AXIS_FULL);
    }
    input->pressed = input->held & ~before;
}

static uint64_t play(uint64_t hash, const pogo_sim *sim, pogo_random random) {
    void *state = calloc(1, sim->state_size);
    pogo_inputs inputs = {0};
    if (state) {
        pogo_sim_init(sim, state, NULL);
    }
    for (int32_t tick = 0; state && tick < PLAY_TICKS; tick++) {
        blunder(&inputs.players[0], &random);
        pogo_sim_step(sim, state, &inputs, NULL);
        hash = pogo_hash_bytes(hash, state, sim->state_size);
    }
    free(state);
    return hash;
}

uint64_t run_stock_rules(void) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < PLAYS; seed++) {
        course level =
            open_course((pogo_generate_options){.seed = seed, .difficulty = 3, .attempt = 1});
        hash = level.rules ? play(hash, pogo_platformer_sim(level.rules), pogo_random_seed(seed, 0))
                           : 0;
        close_course(&level);
    }
    return hash;
}
