// Making a solver, and asking it for its results.
#include "search/solver.h"

#include "sim/replay/replay.h"
#include "sim/state.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEFAULT_HOLD_TICKS = 6,
    DEFAULT_MAX_STATES = 20 * 1000 * 1000,
    DEFAULT_MAX_MEMORY = 1024 * 1024 * 1024,
};

static bool check_arguments(const pogo_solver_rules *rules, pogo_resolution resolution,
                            pogo_error *error) {
    const bool has_moves = rules && (rules->list_moves || (rules->moves && rules->move_count > 0 &&
                                                           rules->move_count <= POGO_MAX_MOVES));
    if (!has_moves) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "the solver's rules need from 1 to %d moves", POGO_MAX_MOVES);
    }
    if (resolution.hold_ticks < 0 || resolution.hold_ticks > UINT16_MAX || resolution.detail < 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "the solver cannot hold moves for %" PRId32
                              " ticks at detail %" PRId32,
                              resolution.hold_ticks, resolution.detail);
    }
    return true;
}

static pogo_solver_options with_defaults(const pogo_solver_options *given) {
    pogo_solver_options options = given ? *given : (pogo_solver_options){0};
    if (options.resolution.hold_ticks == 0) {
        options.resolution.hold_ticks = DEFAULT_HOLD_TICKS;
    }
    if (options.max_states == 0) {
        options.max_states = DEFAULT_MAX_STATES;
    } else if (options.max_states > SEEN_MAX_STATES) {
        options.max_states = SEEN_MAX_STATES;
    }
    if (options.reserved_states > options.max_states) {
        options.reserved_states = options.max_states;
    }
    if (options.max_memory == 0) {
        options.max_memory = DEFAULT_MAX_MEMORY;
    }
    return options;
}

// Room for the start is always made. A limit too small even for that ends the search at once.
static bool allocate_parts(pogo_solver *solver, pogo_error *error) {
    const size_t stride = pogo__state_stride(&solver->sim);
    solver->seen.nodes = pogo__paged_make(sizeof(pogo__node));
    solver->frontier.slots = pogo__paged_make(stride);
    solver->budget.limit = SIZE_MAX;
    solver->start = pogo__budget_resize(&solver->budget, NULL, 0, stride);
    solver->scratch =
        pogo__budget_resize(&solver->budget, NULL, 0, (size_t)solver->moves_at_once * stride);
    if (!solver->start || !solver->scratch || !pogo__solver_reserve(solver)) {
        return pogo__out_of_memory(error);
    }
    const size_t limit = solver->options.max_memory;
    solver->budget.limit = limit > solver->budget.used ? limit : solver->budget.used;
    const uint32_t room = solver->options.reserved_states;
    if (pogo__seen_prepare(&solver->seen, room, &solver->budget) &&
        pogo__frontier_prepare(&solver->frontier, room, &solver->budget)) {
        return true;
    }
    return solver->budget.is_exhausted
               ? pogo__out_of_memory(error)
               : pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                "%zu bytes cannot hold the %" PRIu32 " states to be reserved",
                                limit, room);
}

pogo_solver *pogo_solver_create(const pogo_sim *sim, const pogo_solver_rules *rules,
                                const pogo_solver_options *options, pogo_error *error) {
    const pogo_solver_options full = with_defaults(options);
    if (!check_arguments(rules, full.resolution, error)) {
        return NULL;
    }
    pogo_solver *solver = pogo__allocate(1, sizeof *solver, error);
    if (!solver) {
        return NULL;
    }
    solver->sim = *sim;
    solver->rules = *rules;
    solver->rules.outcome = rules->outcome ? rules->outcome : sim->outcome;
    solver->options = full;
    // A caller who is told of moves must hear of each before the next begins.
    solver->moves_at_once = full.goal || full.on_tick || full.on_edge ? 1 : MOST_MOVES_AT_ONCE;
    if (full.setup) {
        solver->setup = *full.setup;
    }
    if (!allocate_parts(solver, error)) {
        pogo_solver_free(solver);
        return NULL;
    }
    pogo_solver_restart(solver, full.start);
    return solver;
}

void pogo_solver_free(pogo_solver *solver) {
    if (solver) {
        pogo__seen_free(&solver->seen);
        pogo__frontier_free(&solver->frontier);
        free(solver->start);
        free(solver->scratch);
        free(solver);
    }
}

void pogo_solver_restart(pogo_solver *solver, const void *start) {
    if (start) {
        memcpy(solver->start, start, solver->sim.state_size);
    } else {
        pogo_sim_init(&solver->sim, solver->start, &solver->setup);
    }
    solver->budget.is_exhausted = false;
    pogo__seen_clear(&solver->seen);
    pogo__frontier_clear(&solver->frontier);
    pogo__solver_begin(solver);
}

const pogo_solver_report *pogo_solver_describe(const pogo_solver *solver) {
    return &solver->report;
}

void pogo_solver_cancel(pogo_solver *solver) {
    if (solver->report.status == POGO_SOLVER_SEARCHING) {
        solver->report.status = POGO_SOLVER_CANCELED;
    }
}

// Lists the states from `id` back to, but not including, the start.
static bool trace_back(const pogo_solver *solver, uint32_t id, pogo__array *path,
                       pogo_error *error) {
    for (; id != 0; id = pogo__seen_node(&solver->seen, id)->parent) {
        uint32_t *entry = pogo__array_add(path, 1, sizeof *entry, error);
        if (!entry) {
            return false;
        }
        *entry = id;
    }
    return true;
}

static bool record_move(const pogo_solver *solver, const pogo__node *node, pogo_inputs *inputs,
                        void *state, pogo_replay *route, pogo_error *error) {
    pogo_input room[POGO_MAX_MOVES];
    int32_t count = 0;
    const pogo_input *moves = pogo__solver_moves(solver, state, room, &count);
    if (node->move >= count) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "the route did not play again as it was searched; the game's step "
                              "or its list of moves is not pure");
    }
    for (uint32_t i = 0; i < node->ticks; i++) {
        pogo__solver_press(&inputs->players[0], &moves[node->move], inputs->players[0].held);
        pogo_sim_step(&solver->sim, state, inputs, NULL);
        if (!pogo_replay_record(route, &solver->sim, inputs, state, error)) {
            return false;
        }
    }
    return true;
}

static bool record_path(const pogo_solver *solver, const pogo__array *path, pogo_replay *route,
                        pogo_error *error) {
    void *state = pogo__allocate(1, solver->sim.state_size, error);
    if (!state) {
        return false;
    }
    memcpy(state, solver->start, solver->sim.state_size);
    const uint32_t *ids = path->items;
    pogo_inputs inputs = {0};
    bool is_recorded = true;
    for (size_t i = path->count; i > 0 && is_recorded; i--) {
        const pogo__node *node = pogo__seen_node(&solver->seen, ids[i - 1]);
        is_recorded = record_move(solver, node, &inputs, state, route, error);
    }
    free(state);
    return is_recorded;
}

pogo_replay *pogo_solver_create_replay(const pogo_solver *solver, uint32_t state,
                                       pogo_error *error) {
    if (state >= solver->seen.count) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "the solver has found no such state");
        return NULL;
    }
    pogo__array path = {0};
    pogo_replay *route =
        pogo__replay_create_from(&solver->sim, &solver->setup, solver->start, error);
    if (route && trace_back(solver, state, &path, error) &&
        record_path(solver, &path, route, error)) {
        pogo_replay_set_flags(route, POGO_REPLAY_SOLVER);
    } else {
        pogo_replay_free(route);
        route = NULL;
    }
    pogo__array_free(&path);
    return route;
}
