#include "check/leaps/tape.h"

#include <string.h>

enum {
    SNAPSHOT_TICKS = 16,
};

void pogo__tape_step(const pogo__tape *tape, void *state, pogo_input input) {
    const pogo_sim *sim = tape->model->sim;
    const pogo_input players[POGO_MAX_PLAYERS] = {input};
    pogo_events events;
    events.count = 0;
    sim->step(state, &(pogo_tick){players, 0, POGO_TICK_SECONDS, sim->context, &events});
    tape->resources->steps++;
    tape->resources->effort++;
}

void pogo__tape_seek(const pogo__tape *tape, int32_t tick, void *state) {
    const size_t size = tape->model->sim->state_size;
    const int32_t snapshot = tick / SNAPSHOT_TICKS;
    memcpy(state, (const char *)tape->snapshots.items + (size_t)snapshot * size, size);
    for (int32_t i = snapshot * SNAPSHOT_TICKS; i < tick; i++) {
        pogo__tape_step(tape, state, pogo__tape_input(tape, i));
    }
}

static bool record(pogo__tape *tape, const void *state, pogo_error *error) {
    const pogo_check_model *model = tape->model;
    const pogo_check_hero hero = model->hero(state, model->user);
    return pogo__array_append(&tape->heroes, &hero, 1, sizeof hero, error) &&
           (tape->inputs.count % SNAPSHOT_TICKS != 0 ||
            pogo__array_append(&tape->snapshots, state, 1, model->sim->state_size, error));
}

bool pogo__tape_load(pogo__tape *tape, const pogo__array *inputs, void *state, pogo_error *error) {
    const pogo_input *route = inputs->items;
    if (tape->snapshots.count == 0 && !record(tape, tape->start, error)) {
        return false;
    }
    size_t shared = 0;
    while (shared < inputs->count && shared < tape->inputs.count &&
           route[shared].held == pogo__tape_input(tape, (int32_t)shared).held) {
        shared++;
    }
    tape->inputs.count = shared;
    tape->heroes.count = shared + 1;
    tape->snapshots.count = shared / SNAPSHOT_TICKS + 1;
    pogo__tape_seek(tape, (int32_t)shared, state);
    for (size_t tick = shared; tick < inputs->count; tick++) {
        pogo__tape_step(tape, state, route[tick]);
        if (!pogo__array_append(&tape->inputs, &route[tick], 1, sizeof *route, error) ||
            !record(tape, state, error)) {
            return false;
        }
    }
    return true;
}

void pogo__tape_free(pogo__tape *tape) {
    pogo__array_free(&tape->inputs);
    pogo__array_free(&tape->heroes);
    pogo__array_free(&tape->snapshots);
}
