// The solver on Jumper's first level: finding a route for each of many seeds, as the game does, and
// visiting every state of one, which outgrows the cache.
#include "bench.h"
#include "rules/generate.h"
#include "rules/search.h"
#include "share.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SEEDS = 50,
    QUICK_MAX_STATES = 100000,
};

typedef enum variant {
    ROUTES,
    EXHAUSTIVE,
} variant;

typedef struct state {
    bench_setup setup;
    jumper_course courses[SEEDS];
    jumper_course course; // the one being searched
    pogo_solver *solver;
    uint64_t states; // in the latest round
    uint64_t steps;
    bool has_failed;
} state;

static void destroy(void *user) {
    pogo_solver_free(((state *)user)->solver);
    free(user);
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bench->setup = *setup;
    for (size_t i = 0; i < SEEDS; i++) {
        jumper_course_generate(&bench->courses[i], (jumper_course_id){.seed = i + 1, .level = 1});
    }
    bench->course = bench->courses[0];
    const pogo_sim sim = jumper_climb_sim(&bench->course);
    const pogo_solver_options options = {.exhaustive = setup->variant == EXHAUSTIVE,
                                         .max_states = setup->is_quick ? QUICK_MAX_STATES : 0};
    bench->solver = pogo_solver_create(&sim, &jumper_climb_rules, &options, error);
    if (!bench->solver) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

static void run(void *user) {
    state *bench = user;
    const pogo_solver_report *report = pogo_solver_describe(bench->solver);
    bench->states = 0;
    bench->steps = 0;
    for (size_t i = 0; i < (bench->setup.variant == ROUTES ? SEEDS : 1); i++) {
        bench->course = bench->courses[i];
        pogo_solver_restart(bench->solver, NULL);
        bench->has_failed |=
            !pogo_solver_run(bench->solver, 0, NULL) || report->verdict != POGO_VERDICT_SOLVED;
        bench->states += report->states;
        bench->steps += report->steps;
    }
}

// The latest route must win when it is played again.
static bool check(void *user, pogo_error *error) {
    const state *bench = user;
    if (bench->has_failed) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "a level was not solved");
    }
    pogo_replay *route = pogo_solver_create_replay(
        bench->solver, pogo_solver_describe(bench->solver)->winner, error);
    if (!route) {
        return false;
    }
    const pogo_sim sim = jumper_climb_sim(&bench->course);
    jumper_climb climb = jumper_climb_start(&bench->course);
    for (uint32_t tick = 0; tick < pogo_solver_describe(bench->solver)->winner_ticks; tick++) {
        const pogo_inputs inputs = pogo_replay_inputs(route, tick);
        pogo_sim_step(&sim, &climb, &inputs, NULL);
    }
    pogo_replay_free(route);
    return climb.status == JUMPER_ARRIVED ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the route does not reach the castle");
}

static void describe(void *user, double seconds, char *text, size_t size) {
    state *bench = user;
    const pogo_sim sim = jumper_climb_sim(&bench->course);
    const double share = bench_step_share(&sim, run, bench, bench->setup.is_quick);
    const pogo_solver_report *report = pogo_solver_describe(bench->solver);
    const double states = (double)bench->states;
    const int length = snprintf(
        text, size, "%.0f states, %.2f million a second, %.1f steps each; %.0f%% in the step",
        states, states / seconds * 1e-6, (double)bench->steps / states, share * 100);
    // A short search holds little but its first pages.
    if (bench->setup.variant == EXHAUSTIVE) {
        snprintf(text + length, size - (size_t)length, "; %.1f bytes a state",
                 (double)report->memory / states);
    }
}

#define FUNCTIONS                                                                                  \
    .create = create, .destroy = destroy, .run_pogo = run, .check = check, .describe = describe

const bench_case bench_solver[] = {
    {.name = "solver_routes", .variant = ROUTES, FUNCTIONS},
    {.name = "solver_exhaustive", .variant = EXHAUSTIVE, .is_slow = true, FUNCTIONS},
    {0},
};
