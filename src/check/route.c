// Plays the inputs that the search found, for the report's path and for a replay.
#include <string.h>

#include "check/check.h"

static bool add_point(pogo_check *check, pogo_error *error) {
    const pogo_check_hero hero = check->model.hero(check->scratch, check->model.user);
    const pogo_vec2 feet = pogo_body_feet(&hero.body);
    check->report.end_room = hero.room;
    return pogo__array_append(&check->path, &feet, 1, sizeof feet, error);
}

bool pogo__route_build(pogo_check *check, pogo_error *error) {
    const pogo__search *search = check->search;
    const pogo_sim *sim = check->model.sim;
    pogo_check_report *report = &check->report;
    size_t first_tight;
    if (!pogo__search_trace(search, search->has_won ? search->win : search->closest, 0,
                            &check->inputs, &first_tight, error) ||
        !pogo__leaps_choose_route(check, &first_tight, error)) {
        return false;
    }
    memcpy(check->scratch, check->start, sim->state_size);
    if (!add_point(check, error)) {
        return false;
    }
    const pogo_input *route = check->inputs.items;
    for (size_t tick = 0; tick < check->inputs.count; tick++) {
        pogo_sim_step(sim, check->scratch, &(pogo_inputs){.players = {route[tick]}}, NULL);
        if (!add_point(check, error)) {
            return false;
        }
    }
    report->ticks = (uint32_t)check->inputs.count;
    report->path = check->path.items;
    report->is_tight = first_tight != SIZE_MAX;
    report->tight_place = report->is_tight ? report->path[first_tight] : (pogo_vec2){0};
    report->is_blocked = !search->has_won && !report->is_survey &&
                         pogo__search_find_blocker(search, check->scratch, &report->blocker);
    return true;
}

pogo_replay *pogo_check_create_replay(const pogo_check *check, pogo_error *error) {
    const pogo_sim *sim = check->model.sim;
    const pogo_input *route = check->inputs.items;
    void *state = pogo__allocate(1, sim->state_size, error);
    pogo_replay *replay = state ? pogo_replay_create(sim, check->model.setup, error) : NULL;
    if (replay) {
        pogo_replay_set_flags(replay, POGO_REPLAY_SOLVER);
        memcpy(state, check->start, sim->state_size);
    }
    for (size_t tick = 0; replay && tick < check->inputs.count; tick++) {
        const pogo_inputs inputs = {.players = {route[tick]}};
        pogo_sim_step(sim, state, &inputs, NULL);
        if (!pogo_replay_record(replay, sim, &inputs, state, error)) {
            pogo_replay_free(replay);
            replay = NULL;
        }
    }
    free(state);
    return replay;
}
