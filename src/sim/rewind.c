// Rewinding. The past is a ring of spans, each one state and the inputs that followed it; any
// other state is found by stepping again, which takes far less memory than keeping it.
#include "core/memory.h"
#include "sim/state.h"

#include <pogo/rewind.h>

#include <string.h>

enum {
    SPAN_TICKS = POGO_TICK_RATE / 2,
    LEAST_SPANS = 3, // the newest may hold a single tick
    DEFAULT_BUDGET = 4 * 1024 * 1024,
};

struct pogo_rewind {
    pogo_sim sim;
    uint8_t *states;     // one for each span
    pogo_inputs *inputs; // SPAN_TICKS for each span
    uint32_t capacity;   // in ticks
    uint32_t oldest;     // where in the ring the oldest span begins
    uint32_t ticks;
};

pogo_rewind *pogo_rewind_create(const pogo_sim *sim, size_t budget, pogo_error *error) {
    const size_t span_size = pogo__state_stride(sim) + SPAN_TICKS * sizeof(pogo_inputs);
    const size_t least = sizeof(pogo_rewind) + LEAST_SPANS * span_size;
    if (budget == 0) {
        budget = least > DEFAULT_BUDGET ? least : DEFAULT_BUDGET;
    }
    if (budget < least) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a second of rewind needs %zu bytes, and the budget is %zu", least, budget);
        return NULL;
    }
    pogo_rewind *history = pogo__allocate(1, sizeof *history, error);
    if (!history) {
        return NULL;
    }
    const size_t most_spans = INT32_MAX / SPAN_TICKS;
    const size_t affordable = (budget - sizeof *history) / span_size;
    const size_t spans = affordable < most_spans ? affordable : most_spans;
    history->sim = *sim;
    history->capacity = (uint32_t)(spans * SPAN_TICKS);
    history->states = pogo__allocate(spans, pogo__state_stride(sim), error);
    history->inputs = pogo__allocate(history->capacity, sizeof(pogo_inputs), error);
    if (!history->states || !history->inputs) {
        pogo_rewind_free(history);
        return NULL;
    }
    return history;
}

void pogo_rewind_free(pogo_rewind *history) {
    if (history) {
        free(history->states);
        free(history->inputs);
        free(history);
    }
}

static uint32_t next_place(const pogo_rewind *history) {
    return (history->oldest + history->ticks) % history->capacity;
}

static void *span_state(const pogo_rewind *history, uint32_t place) {
    return history->states + place / SPAN_TICKS * pogo__state_stride(&history->sim);
}

void pogo_rewind_push(pogo_rewind *history, const void *state, const pogo_inputs *inputs) {
    if (history->ticks == history->capacity) {
        history->oldest = (history->oldest + SPAN_TICKS) % history->capacity;
        history->ticks -= SPAN_TICKS;
    }
    const uint32_t place = next_place(history);
    if (place % SPAN_TICKS == 0) {
        memcpy(span_state(history, place), state, history->sim.state_size);
    }
    history->inputs[place] = inputs ? *inputs : (pogo_inputs){0};
    history->ticks++;
}

bool pogo_rewind_pop(pogo_rewind *history, void *state) {
    if (history->ticks == 0) {
        return false;
    }
    history->ticks--;
    const uint32_t place = next_place(history);
    memcpy(state, span_state(history, place), history->sim.state_size);
    for (uint32_t i = place - place % SPAN_TICKS; i < place; i++) {
        pogo_sim_step(&history->sim, state, &history->inputs[i], NULL);
    }
    return true;
}

uint32_t pogo_rewind_ticks(const pogo_rewind *history) {
    return history->ticks;
}

void pogo_rewind_clear(pogo_rewind *history) {
    history->oldest = 0;
    history->ticks = 0;
}
