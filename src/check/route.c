// Plays the inputs that the search found, for the report's path and for a replay.
#include <string.h>

#include "check/world/world.h"

static bool add_point(pogo_check *check, pogo_error *error) {
    const pogo_check_hero hero = check->model.hero(check->scratch, check->model.user);
    const pogo_vec2 feet = pogo_body_feet(&hero.body);
    check->report.end_room = hero.room;
    return pogo__array_append(&check->path, &feet, 1, sizeof feet, error) &&
           pogo__array_append(&check->path_rooms, &hero.room, 1, sizeof hero.room, error);
}

// A world has stitched its own.
static bool trace(pogo_check *check, size_t *first_tight, pogo_error *error) {
    const pogo__search *search = check->search;
    if (check->world) {
        *first_tight = check->world->first_tight;
        return true;
    }
    return pogo__search_trace(search, search->has_won ? search->win : search->closest, 0,
                              &check->inputs, first_tight, error);
}

bool pogo__route_build(pogo_check *check, pogo_error *error) {
    const pogo__search *search = check->world ? check->world->search : check->search;
    const pogo_sim *sim = check->model.sim;
    pogo_check_report *report = &check->report;
    size_t first_tight;
    if (!trace(check, &first_tight, error) ||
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
    report->path_rooms = check->path_rooms.items;
    report->is_tight = first_tight != SIZE_MAX;
    report->tight_place = report->is_tight ? report->path[first_tight] : (pogo_vec2){0};
    report->tight_room = report->path_rooms[report->is_tight ? first_tight : 0];
    report->is_blocked = report->verdict != POGO_VERDICT_SOLVED && !report->is_survey &&
                         pogo__search_find_blocker(search, check->scratch, &report->blocker);
    return true;
}

pogo_replay *pogo__replay_of(const pogo_check *check, const pogo__array *inputs,
                             pogo_error *error) {
    const pogo_sim *sim = check->model.sim;
    const pogo_input *route = inputs->items;
    void *state = pogo__allocate(1, sim->state_size, error);
    pogo_replay *replay =
        state ? pogo_replay_create_resumed(sim, check->model.setup, check->progress, error) : NULL;
    if (replay) {
        pogo_replay_set_flags(replay, POGO_REPLAY_SOLVER);
        memcpy(state, check->start, sim->state_size);
    }
    for (size_t tick = 0; replay && tick < inputs->count; tick++) {
        const pogo_inputs given = {.players = {route[tick]}};
        pogo_sim_step(sim, state, &given, NULL);
        if (!pogo_replay_record(replay, sim, &given, state, error)) {
            pogo_replay_free(replay);
            replay = NULL;
        }
    }
    free(state);
    return replay;
}

pogo_replay *pogo_check_create_replay(const pogo_check *check, pogo_error *error) {
    return pogo__replay_of(check, &check->inputs, error);
}
