// The search: take the best state, try each of its moves, and keep whatever is new.
#include "search/solver.h"

#include "sim/state.h"

#include <pogo/hash.h>

#include <float.h>
#include <string.h>

// Any large odd number. It parts keys that are small and consecutive before `held` is added.
#define KEY_SPREAD UINT64_C(0xd6e8feb86659fd93)

// A move being tried.
typedef struct trial {
    pogo__node node;
    void *state;    // in the solver's scratch
    uint32_t ticks; // from the start
    uint32_t held;
    pogo_outcome outcome;
} trial;

const pogo_input *pogo__solver_moves(const pogo_solver *solver, const void *state, pogo_input *room,
                                     int32_t *count) {
    if (!solver->rules.list_moves) {
        *count = solver->rules.move_count;
        return solver->rules.moves;
    }
    const int32_t listed = solver->rules.list_moves(state, solver->sim.context, room);
    *count = listed < POGO_MAX_MOVES ? listed : POGO_MAX_MOVES;
    return room;
}

bool pogo__solver_reserve(pogo_solver *solver) {
    return pogo__seen_reserve(&solver->seen, &solver->budget) &&
           pogo__frontier_reserve(&solver->frontier, &solver->budget);
}

static pogo_outcome outcome_of(const pogo_solver *solver, const void *state) {
    if (solver->options.goal) {
        return solver->options.goal(state, solver->options.user);
    }
    return solver->rules.outcome ? solver->rules.outcome(state, solver->sim.context)
                                 : POGO_OUTCOME_RUNNING;
}

static uint64_t key_of(const pogo_solver *solver, const void *state, uint32_t held) {
    const pogo_solver_rules *rules = &solver->rules;
    const uint64_t key = rules->key
                             ? rules->key(state, solver->sim.context, solver->options.resolution)
                             : pogo_sim_hash(&solver->sim, state);
    return pogo_hash_add(key * KEY_SPREAD, held & ~rules->held_only);
}

// NaN, whose bits differ between machines, counts as the worst estimate.
static float estimate_of(const pogo_solver *solver, const void *state) {
    if (!solver->rules.estimate) {
        return 0;
    }
    return -pogo_clamp(-solver->rules.estimate(state, solver->sim.context), -FLT_MAX, FLT_MAX);
}

static bool is_searching(const pogo_solver *solver) {
    return solver->report.status == POGO_SOLVER_SEARCHING;
}

static void stop(pogo_solver *solver, pogo_solver_status status) {
    if (is_searching(solver)) {
        solver->report.status = status;
    }
}

static void note_win(pogo_solver *solver, uint32_t id, uint32_t ticks) {
    pogo_solver_report *report = &solver->report;
    if (report->winner == POGO_NO_STATE || ticks < report->winner_ticks) {
        report->winner = id;
        report->winner_ticks = ticks;
    }
    report->verdict = POGO_VERDICT_SOLVED;
    if (!solver->options.exhaustive) {
        stop(solver, POGO_SOLVER_FINISHED);
    }
}

static ALWAYS_INLINE void add_lead(pogo_solver *solver, uint32_t id, const trial *tried) {
    const float estimate = estimate_of(solver, tried->state);
    if (id == 0 || estimate < solver->report.closest_estimate) {
        solver->report.closest = id;
        solver->report.closest_estimate = estimate;
    }
    const float taken = solver->rules.time_weight * POGO_TICK_SECONDS * (float)tried->ticks;
    const pogo__candidate candidate = {
        .order = pogo__candidate_order(estimate + taken, id),
        .ticks = tried->ticks,
        .held = tried->held,
        .id = id,
    };
    memcpy(pogo__frontier_push(&solver->frontier, candidate), tried->state, solver->sim.state_size);
}

// Numbers a new state, for which there is room.
static ALWAYS_INLINE uint32_t add_state(pogo_solver *solver, const trial *tried) {
    const uint32_t id = pogo__seen_add(&solver->seen, tried->node);
    solver->report.states = solver->seen.count;
    solver->report.memory = solver->budget.used;
    if (tried->outcome == POGO_OUTCOME_WON) {
        note_win(solver, id, tried->ticks);
    } else if (tried->outcome == POGO_OUTCOME_RUNNING) {
        add_lead(solver, id, tried);
    }
    return id;
}

static void finish_if_exhausted(pogo_solver *solver) {
    pogo_solver_report *report = &solver->report;
    if (report->status == POGO_SOLVER_SEARCHING && solver->frontier.count == 0) {
        report->status = POGO_SOLVER_FINISHED;
        report->verdict =
            report->winner == POGO_NO_STATE ? POGO_VERDICT_NO_ROUTE : POGO_VERDICT_SOLVED;
    }
}

void pogo__solver_begin(pogo_solver *solver) {
    solver->report = (pogo_solver_report){
        .resolution = solver->options.resolution,
        .winner = POGO_NO_STATE,
    };
    void *state = memcpy(solver->scratch, solver->start, solver->sim.state_size);
    const trial start = {
        .node = {.key = key_of(solver, state, 0), .parent = POGO_NO_STATE},
        .state = state,
        .outcome = outcome_of(solver, state),
    };
    add_state(solver, &start);
    solver->report.start_estimate = solver->report.closest_estimate;
    finish_if_exhausted(solver);
}

// Steps a trial's state until the hold is over or the run ends. `players` is all that a step may
// read, of which only the first changes.
static void hold(const pogo_solver *solver, pogo_input *players, trial *tried) {
    const pogo_solver_options *options = &solver->options;
    pogo_events events;
    const pogo_tick tick = {
        .players = players,
        .dt = POGO_TICK_SECONDS,
        .context = solver->sim.context,
        .events = options->on_tick ? &events : NULL,
    };
    void *state = tried->state;
    int32_t ticks = 0;
    do {
        events.count = 0;
        solver->sim.step(state, &tick);
        players[0].pressed = 0;
        players[0].released = 0;
        if (options->on_tick) {
            options->on_tick(state, &events, options->user);
        }
        tried->outcome = outcome_of(solver, state);
    } while (++ticks < options->resolution.hold_ticks && tried->outcome == POGO_OUTCOME_RUNNING);
    tried->node.ticks = (uint16_t)ticks;
    tried->node.is_win = tried->outcome == POGO_OUTCOME_WON;
    tried->ticks += (uint32_t)ticks;
    if (tried->outcome == POGO_OUTCOME_RUNNING) {
        tried->node.key = key_of(solver, state, tried->held);
        pogo__seen_expect(&solver->seen, tried->node.key);
    }
}

static bool make_room(pogo_solver *solver) {
    if (solver->seen.count >= solver->options.max_states) {
        stop(solver, POGO_SOLVER_STATE_LIMIT);
        return false;
    }
    if (!pogo__solver_reserve(solver)) {
        stop(solver, POGO_SOLVER_MEMORY_LIMIT);
        return false;
    }
    return true;
}

// Finds or adds the state where a move ended, and tells the caller.
static void arrive(pogo_solver *solver, const trial *tried) {
    solver->report.steps += tried->node.ticks;
    pogo_solver_edge edge = {
        .from = tried->node.parent,
        .to = POGO_NO_STATE,
        .outcome = tried->outcome,
        .state = tried->state,
    };
    if (tried->outcome == POGO_OUTCOME_RUNNING) {
        edge.to = pogo__seen_find(&solver->seen, tried->node.key);
    }
    if (edge.to == POGO_NO_STATE && tried->outcome != POGO_OUTCOME_LOST) {
        if (!make_room(solver)) {
            return;
        }
        edge.to = add_state(solver, tried);
        edge.is_new = true;
    }
    if (solver->options.on_edge) {
        solver->options.on_edge(&edge, solver->options.user);
    }
}

static void expand(pogo_solver *solver, pogo_input *players) {
    const pogo__candidate candidate = pogo__frontier_pop(&solver->frontier);
    const void *state = pogo__paged_at(&solver->frontier.slots, candidate.slot);
    pogo_input room[POGO_MAX_MOVES];
    int32_t count = 0;
    const pogo_input *moves = pogo__solver_moves(solver, state, room, &count);
    const size_t stride = pogo__state_stride(&solver->sim);
    // A few moves are played before any is looked up, so that the table is fetched meanwhile.
    for (int32_t i = 0; i < count && is_searching(solver);) {
        trial trials[MOST_MOVES_AT_ONCE];
        trial *end = trials;
        for (; i < count && end < trials + solver->moves_at_once; i++, end++) {
            *end = (trial){
                .node = {.parent = candidate.id, .move = (uint8_t)i},
                .state = (uint8_t *)solver->scratch + (size_t)(end - trials) * stride,
                .ticks = candidate.ticks,
                .held = moves[i].held,
            };
            pogo__solver_press(&players[0], &moves[i], candidate.held);
            memcpy(end->state, state, solver->sim.state_size);
            hold(solver, players, end);
        }
        for (const trial *tried = trials; tried < end && is_searching(solver); tried++) {
            arrive(solver, tried);
        }
    }
    pogo__frontier_release(&solver->frontier, candidate.slot);
    solver->report.expanded++;
    finish_if_exhausted(solver);
}

bool pogo_solver_run(pogo_solver *solver, uint32_t slice, pogo_error *error) {
    pogo_input players[POGO_MAX_PLAYERS] = {0};
    for (uint32_t done = 0; is_searching(solver) && (slice == 0 || done < slice); done++) {
        expand(solver, players);
    }
    return !solver->budget.is_exhausted || pogo__out_of_memory(error);
}
