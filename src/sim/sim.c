#include <pogo/hash.h>
#include <pogo/sim.h>

#include <string.h>

void pogo_sim_init(const pogo_sim *sim, void *state, const pogo_setup *setup) {
    static const pogo_setup no_setup;
    memset(state, 0, sim->state_size);
    if (sim->init) {
        sim->init(state, setup ? setup : &no_setup, sim->context);
    }
}

bool pogo_sim_resume(const pogo_sim *sim, void *state, const pogo_setup *setup,
                     const char *progress, pogo_error *error) {
    pogo_sim_init(sim, state, setup);
    if (!progress || !progress[0]) {
        return true;
    }
    return sim->read_progress
               ? sim->read_progress(state, sim->context, progress, error)
               : pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                                "the run goes on from saved progress, which this game cannot read");
}

void pogo_sim_step(const pogo_sim *sim, void *state, const pogo_inputs *inputs,
                   pogo_events *events) {
    static const pogo_inputs no_inputs;
    if (!inputs) {
        inputs = &no_inputs;
    }
    if (events) {
        events->count = 0;
    }
    const pogo_tick tick = {
        .players = inputs->players,
        .cue = inputs->cue,
        .dt = POGO_TICK_SECONDS,
        .context = sim->context,
        .events = events,
    };
    sim->step(state, &tick);
}

pogo_outcome pogo_sim_outcome(const pogo_sim *sim, const void *state) {
    return sim->outcome ? sim->outcome(state, sim->context) : POGO_OUTCOME_RUNNING;
}

int64_t pogo_sim_score(const pogo_sim *sim, const void *state) {
    return sim->score ? sim->score(state, sim->context) : 0;
}

uint64_t pogo_sim_hash(const pogo_sim *sim, const void *state) {
    return sim->hash ? sim->hash(state, sim->context) : pogo_hash_bytes(0, state, sim->state_size);
}
