// Actors, modifiers and changes of room, and going on from progress.
#include <stdlib.h>

#include "random_world.h"
#include "runs.h"

enum {
    WORLDS = 8,
    TICKS = 2000,
    PROGRESS_SIZE = 8192,
};

static uint64_t play(uint64_t hash, const pogo_sim *sim, void *state, pogo_random *random) {
    pogo_inputs inputs = {0};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        random_world_steer(&inputs.players[0], random);
        pogo_sim_step(sim, state, &inputs, NULL);
        hash = pogo_hash_add(hash, pogo_sim_hash(sim, state));
    }
    return hash;
}

static uint64_t play_and_continue(uint64_t hash, const pogo_sim *sim, pogo_random random) {
    void *state = calloc(1, sim->state_size);
    if (!state) {
        return 0;
    }
    pogo_sim_init(sim, state, NULL);
    hash = play(pogo_hash_add(hash, sim->context_hash), sim, state, &random);
    char progress[PROGRESS_SIZE];
    sim->write_progress(state, sim->context, progress, sizeof progress);
    hash = pogo_sim_resume(sim, state, NULL, progress, NULL) ? play(hash, sim, state, &random) : 0;
    free(state);
    return hash;
}

uint64_t run_worlds(void) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        random_world world = random_world_open(seed);
        hash = world.rules ? play_and_continue(hash, pogo_platformer_sim(world.rules),
                                               pogo_random_seed(seed, 0))
                           : 0;
        random_world_close(&world);
    }
    return hash;
}
