// Snapshots, and the verifier, which steps from one.
#include "core/memory.h"

#include <pogo/rewind.h>

#include <string.h>

struct pogo_snapshot {
    size_t size;
    uint32_t tick;
    bool is_saved;
    max_align_t state[];
};

struct pogo_verifier {
    pogo_sim sim;
    max_align_t copy[];
};

pogo_snapshot *pogo_snapshot_create(const pogo_sim *sim, pogo_error *error) {
    pogo_snapshot *snapshot = pogo__allocate(1, sizeof *snapshot + sim->state_size, error);
    if (snapshot) {
        snapshot->size = sim->state_size;
    }
    return snapshot;
}

void pogo_snapshot_free(pogo_snapshot *snapshot) {
    free(snapshot);
}

void pogo_snapshot_save(pogo_snapshot *snapshot, const void *state, uint32_t tick) {
    memcpy(snapshot->state, state, snapshot->size);
    snapshot->tick = tick;
    snapshot->is_saved = true;
}

bool pogo_snapshot_restore(const pogo_snapshot *snapshot, void *state, uint32_t *tick) {
    if (!snapshot->is_saved) {
        return false;
    }
    memcpy(state, snapshot->state, snapshot->size);
    if (tick) {
        *tick = snapshot->tick;
    }
    return true;
}

pogo_verifier *pogo_verifier_create(const pogo_sim *sim, pogo_error *error) {
    pogo_verifier *verifier = pogo__allocate(1, sizeof *verifier + sim->state_size, error);
    if (verifier) {
        verifier->sim = *sim;
    }
    return verifier;
}

void pogo_verifier_free(pogo_verifier *verifier) {
    free(verifier);
}

static bool report_difference(const uint8_t *first, const uint8_t *second, size_t size,
                              pogo_error *error) {
    for (size_t i = 0; i < size; i++) {
        if (first[i] != second[i]) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "stepping twice gave two states, which first differ at byte %zu; "
                                  "the step uses something outside its state, context and inputs",
                                  i);
        }
    }
    return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "two equal states have different hashes; the hash function uses "
                          "something outside the state and context");
}

bool pogo_verifier_step(pogo_verifier *verifier, void *state, const pogo_inputs *inputs,
                        pogo_events *events, pogo_error *error) {
    const pogo_sim *sim = &verifier->sim;
    void *copy = memcpy(verifier->copy, state, sim->state_size);
    pogo_sim_step(sim, state, inputs, events);
    pogo_sim_step(sim, copy, inputs, NULL);
    return pogo_sim_hash(sim, state) == pogo_sim_hash(sim, copy) ||
           report_difference(state, copy, sim->state_size, error);
}
