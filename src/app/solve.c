// Runs the solver in slices, and says why if it finds nothing.
#include "app/solve.h"

#include "app/run.h"
#include "core/memory.h"
#include "os/system.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    STATES_A_SLICE = 50000,
};

static bool search(pogo_solver *solver, pogo_error *error) {
    const pogo_solver_report *report = pogo_solver_describe(solver);
    bool is_shown = false;
    bool is_working = pogo_solver_run(solver, STATES_A_SLICE, error);
    while (is_working && report->status == POGO_SOLVER_SEARCHING) {
        if (pogo_system_terminal().is_present) {
            fprintf(stderr, "\rsearching: %" PRIu32 " states", report->states);
            is_shown = true;
        }
        is_working = pogo_solver_run(solver, STATES_A_SLICE, error);
    }
    if (is_shown) {
        fputs("\r\033[K", stderr);
    }
    return is_working;
}

static void give_up(pogo__status *status, const pogo_solver_report *report) {
    pogo_error why;
    if (report->verdict == POGO_VERDICT_NO_ROUTE) {
        pogo_error_set(&why, POGO_ERROR_NOT_FOUND,
                       "no route: all %" PRIu32 " states were tried, with each move held for "
                       "%" PRId32 " ticks",
                       report->states, report->resolution.hold_ticks);
        pogo__status_fail(status, POGO_EXIT_FAILED, &why);
    } else {
        pogo_error_set(&why, POGO_ERROR_LIMIT,
                       "undecided: the search spent its budget of %s after %" PRIu32 " states",
                       report->status == POGO_SOLVER_MEMORY_LIMIT ? "memory" : "states",
                       report->states);
        pogo__status_fail(status, POGO_EXIT_UNDECIDED, &why);
    }
}

// With no route nothing is played, so the line is of the run's start.
static bool report_start(const pogo_launch *launch, pogo_verdict verdict, pogo_error *error) {
    void *state = pogo__allocate(1, launch->sim.state_size, error);
    if (!state) {
        return false;
    }
    pogo_sim_init(&launch->sim, state, &launch->setup);
    pogo__print_result(&launch->sim, state, 0,
                       verdict == POGO_VERDICT_NO_ROUTE ? "solver=no-route" : "solver=undecided");
    free(state);
    return true;
}

bool pogo__solve(const pogo_launch *launch, pogo__status *status, pogo_replay **route,
                 pogo_error *error) {
    if (!launch->solver) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--solve: this game tells the solver nothing (pogo_game.solver)");
    }
    pogo_solver_options options = launch->search;
    options.setup = &launch->setup;
    options.start = NULL;
    pogo_solver *solver = pogo_solver_create(&launch->sim, launch->solver, &options, error);
    bool is_answered = solver && search(solver, error);
    if (is_answered && pogo_solver_describe(solver)->verdict == POGO_VERDICT_SOLVED) {
        *route = pogo_solver_create_replay(solver, pogo_solver_describe(solver)->winner, error);
        is_answered = *route != NULL;
    } else if (is_answered) {
        give_up(status, pogo_solver_describe(solver));
        is_answered = report_start(launch, pogo_solver_describe(solver)->verdict, error);
    }
    if (*route && launch->note) {
        pogo_replay_set_note(*route, launch->note);
    }
    pogo_solver_free(solver);
    return is_answered;
}
