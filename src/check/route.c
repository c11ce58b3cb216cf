// Turns the moves that led to a search's ending into inputs, a path and a replay.
#include "check/search.h"

// The moves from the start to the ending, last first.
static bool list_legs(const pogo_check *check, pogo__array *legs, pogo_error *error) {
    for (pogo__ending leg = check->ending; leg.node != POGO_NO_STATE;) {
        pogo__ending *added = pogo__array_add(legs, 1, sizeof leg, error);
        if (!added) {
            return false;
        }
        *added = leg;
        const pogo__node *node = pogo__seen_node(&check->seen, leg.node);
        leg = (pogo__ending){node->parent, node->move, node->ticks};
    }
    return true;
}

static bool add_point(pogo_check *check, pogo_error *error) {
    pogo_vec2 *point = pogo__array_add(&check->path, 1, sizeof *point, error);
    if (point) {
        *point = pogo_body_feet(&check->scratch->hero.body);
    }
    return point != NULL;
}

static bool play_leg(pogo_check *check, pogo__ending leg, pogo_inputs *inputs, pogo_error *error) {
    const pogo__move *move = &check->moves.items[leg.move];
    if (move->grain >= GRAIN_TIGHT && !check->report.is_tight) {
        check->report.is_tight = true;
        check->report.tight_place = pogo_body_feet(&check->scratch->hero.body);
    }
    for (uint32_t tick = 0; tick < leg.ticks; tick++) {
        pogo_input *input = pogo__array_add(&check->inputs, 1, sizeof *input, error);
        if (!input) {
            return false;
        }
        *input = inputs->players[0] = pogo__move_input(move, tick, inputs->players[0].held);
        pogo_sim_step(&check->platformer->sim, check->scratch, inputs, NULL);
        if (!add_point(check, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__route_build(pogo_check *check, pogo_error *error) {
    pogo__array legs = {0};
    pogo_inputs inputs = {0};
    pogo_sim_init(&check->platformer->sim, check->scratch, NULL);
    bool is_built = list_legs(check, &legs, error) && add_point(check, error);
    for (size_t i = legs.count; is_built && i > 0; i--) {
        is_built = play_leg(check, ((const pogo__ending *)legs.items)[i - 1], &inputs, error);
    }
    pogo__array_free(&legs);
    check->report.ticks = (uint32_t)check->inputs.count;
    check->report.path = check->path.items;
    return is_built;
}

pogo_replay *pogo_check_create_replay(const pogo_check *check, pogo_error *error) {
    const pogo_sim *sim = &check->platformer->sim;
    const pogo_input *route = check->inputs.items;
    void *state = pogo__allocate(1, sim->state_size, error);
    pogo_replay *replay = state ? pogo_replay_create(sim, NULL, error) : NULL;
    if (replay) {
        pogo_replay_set_flags(replay, POGO_REPLAY_SOLVER);
        pogo_sim_init(sim, state, NULL);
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
