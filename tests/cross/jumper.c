// Runs of Jumper's generators, its step, and the solver and replays on top of them.
#include "runs.h"

#include "rules/generate.h"
#include "rules/prover.h"

enum {
    COURSES = 200,
    GAMES = 40,
    GAME_TICKS = 2000,
};

static pogo_setup setup_for(uint64_t seed) {
    pogo_setup setup = {.seed = seed * UINT64_C(0x0123456789abcdef)};
    setup.options[JUMPER_OPTION_MODE] = seed % 3 ? JUMPER_MODE_STORY : JUMPER_MODE_ENDLESS;
    setup.options[JUMPER_OPTION_LEVEL] = (int32_t)(seed % (JUMPER_LAST_LEVEL + 1));
    return setup;
}

uint64_t run_jumper_courses(void) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < COURSES; seed++) {
        const pogo_setup setup = setup_for(seed);
        jumper_course course;
        jumper_course_generate(&course, jumper_setup_course(&setup));
        hash = HASH_OF(hash, course);
    }
    return hash;
}

uint64_t run_jumper_play(void) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        const pogo_setup setup = setup_for(seed);
        pogo_random random = pogo_random_seed(seed, 0);
        pogo_inputs inputs = {0};
        jumper_world world;
        pogo_sim_init(&jumper_sim, &world, &setup);
        for (int32_t tick = 0; tick < GAME_TICKS; tick++) {
            if (pogo_random_chance(&random, 0.05f)) {
                inputs.players[0].axes[POGO_AXIS_X] =
                    (int8_t)pogo_random_int(&random, -POGO_AXIS_FULL, POGO_AXIS_FULL);
            }
            pogo_events events;
            pogo_sim_step(&jumper_sim, &world, &inputs, &events);
            hash = pogo_hash_bytes(hash, events.items, (size_t)events.count * sizeof(pogo_event));
            hash = pogo_hash_add(hash, pogo_sim_hash(&jumper_sim, &world));
        }
    }
    return hash;
}

// The attempt, the size of the search, and every state of the route as its replay plays it.
static uint64_t hash_proof(uint64_t hash, jumper_prover *prover, jumper_course_id id) {
    const jumper_proof *proof = jumper_prover_work(prover, id, 0, NULL);
    pogo_replay *replay = proof ? jumper_prover_replay(prover, NULL) : NULL;
    pogo_playback *playback = replay ? pogo_playback_create(replay, &jumper_sim, NULL) : NULL;
    if (playback) {
        hash = pogo_hash_add(pogo_hash_add(hash, proof->course.attempt), proof->expanded);
        while (pogo_playback_step(playback, NULL)) {
            const void *state = pogo_playback_describe(playback)->state;
            hash = pogo_hash_add(hash, pogo_sim_hash(&jumper_sim, state));
        }
    }
    pogo_playback_free(playback);
    pogo_replay_free(replay);
    return hash;
}

uint64_t run_jumper_proofs(void) {
    static const jumper_course_id courses[] = {
        {.seed = 1, .level = 1},
        {.seed = UINT64_MAX, .level = 5},
        {.seed = 963, .level = 10}, // needs regenerating
        {.seed = 4, .level = 25, .is_endless = true},
    };
    jumper_prover *prover = jumper_prover_create(NULL);
    uint64_t hash = 0;
    for (size_t i = 0; prover && i < sizeof courses / sizeof courses[0]; i++) {
        hash = hash_proof(hash, prover, courses[i]);
    }
    jumper_prover_free(prover);
    return hash;
}
