// Trying one attempt after another until the solver finishes one.
#include "prover.h"
#include "generate.h"
#include "layout.h"
#include "search.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MAX_STATES = 100 * 1000, // for one attempt at one resolution
};

// A later level gets the first alone. A classic one is not given up without a closer look.
static const pogo_resolution resolutions[] = {{6, 0}, {3, 0}, {1, 0}};
enum {
    RESOLUTION_COUNT = sizeof resolutions / sizeof resolutions[0],
};

struct jumper_prover {
    jumper_proof proof;
    jumper_course course;
    pogo_solver *solvers[RESOLUTION_COUNT]; // the finer ones are made when first needed
    int32_t resolution;
};

static bool start_search(jumper_prover *prover, int32_t resolution, pogo_error *error) {
    pogo_solver **solver = &prover->solvers[resolution];
    if (*solver) {
        pogo_solver_restart(*solver, NULL);
    } else {
        const pogo_sim sim = jumper_climb_sim(&prover->course);
        const pogo_solver_options options = {
            .resolution = resolutions[resolution],
            .max_states = MAX_STATES,
            // Only this search runs during play. The system lends little of the room until it is
            // used.
            .reserved_states = resolution == 0 ? MAX_STATES : 0,
        };
        *solver = pogo_solver_create(&sim, &jumper_climb_rules, &options, error);
    }
    prover->resolution = resolution;
    return *solver != NULL;
}

static bool start_attempt(jumper_prover *prover, pogo_error *error) {
    jumper_course_generate(&prover->course, prover->proof.course);
    return start_search(prover, 0, error);
}

jumper_prover *jumper_prover_create(pogo_error *error) {
    jumper_prover *prover = calloc(1, sizeof *prover);
    if (!prover) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    return prover;
}

void jumper_prover_free(jumper_prover *prover) {
    for (int32_t i = 0; prover && i < RESOLUTION_COUNT; i++) {
        pogo_solver_free(prover->solvers[i]);
    }
    free(prover);
}

static bool try_again(jumper_prover *prover, pogo_error *error) {
    jumper_course_id *id = &prover->proof.course;
    const bool is_classic = id->level == 1 && !id->is_endless && id->attempt == 0;
    if (is_classic && prover->resolution + 1 < RESOLUTION_COUNT) {
        return start_search(prover, prover->resolution + 1, error);
    }
    if (id->attempt == 2 * BARE_ATTEMPT) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "no attempt at level %" PRId32 " of seed %" PRIu64 " can be finished",
                              id->level, id->seed);
    }
    id->attempt++;
    return start_attempt(prover, error);
}

static bool search(jumper_prover *prover, uint32_t slice, pogo_error *error) {
    pogo_solver *solver = prover->solvers[prover->resolution];
    const pogo_solver_report *report = pogo_solver_describe(solver);
    const uint32_t expanded = report->expanded;
    if (!pogo_solver_run(solver, slice, error)) {
        return false;
    }
    prover->proof.expanded += report->expanded - expanded;
    prover->proof.is_proven = report->verdict == POGO_VERDICT_SOLVED;
    prover->proof.ticks = report->winner_ticks;
    return prover->proof.is_proven || report->status == POGO_SOLVER_SEARCHING ||
           try_again(prover, error);
}

static bool is_same_course(jumper_course_id a, jumper_course_id b) {
    return a.seed == b.seed && a.level == b.level && a.is_endless == b.is_endless;
}

static bool work(jumper_prover *prover, jumper_course_id id, uint32_t slice, pogo_error *error) {
    if (id.level < 1) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "levels are numbered from 1");
    }
    if (!is_same_course(prover->proof.course, id)) {
        prover->proof = (jumper_proof){.course = id};
        prover->proof.course.attempt = 0;
        if (!start_attempt(prover, error)) {
            return false;
        }
    }
    while (!prover->proof.is_proven) {
        if (!search(prover, slice, error)) {
            return false;
        }
        if (slice > 0) {
            break;
        }
    }
    return true;
}

const jumper_proof *jumper_prover_work(jumper_prover *prover, jumper_course_id id, uint32_t slice,
                                       pogo_error *error) {
    if (work(prover, id, slice, error)) {
        return &prover->proof;
    }
    // A search that ran out of memory must not count as a failed attempt, so it is forgotten.
    prover->proof = (jumper_proof){0};
    return NULL;
}

// Plays the inputs of a route over a climb in a whole world, and records that.
static pogo_replay *transcribe(pogo_playback *route, jumper_course_id id, pogo_error *error) {
    pogo_setup setup = {.seed = id.seed};
    setup.options[JUMPER_OPTION_MODE] = id.is_endless ? JUMPER_MODE_ENDLESS : JUMPER_MODE_STORY;
    setup.options[JUMPER_OPTION_LEVEL] = id.level;
    setup.options[JUMPER_OPTION_ATTEMPT] = (int32_t)id.attempt;
    setup.options[JUMPER_OPTION_SINGLE] = 1;
    pogo_replay *replay = pogo_replay_create(&jumper_sim, &setup, error);
    if (!replay) {
        return NULL;
    }
    pogo_replay_set_flags(replay, POGO_REPLAY_SOLVER);
    jumper_world world;
    pogo_sim_init(&jumper_sim, &world, &setup);
    while (pogo_playback_step(route, NULL)) {
        const pogo_inputs *inputs = &pogo_playback_describe(route)->inputs;
        pogo_sim_step(&jumper_sim, &world, inputs, NULL);
        if (!pogo_replay_record(replay, &jumper_sim, inputs, &world, error)) {
            pogo_replay_free(replay);
            return NULL;
        }
    }
    return replay;
}

pogo_replay *jumper_prover_replay(const jumper_prover *prover, pogo_error *error) {
    if (!prover->proof.is_proven) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "no course has been proven");
        return NULL;
    }
    const pogo_solver *solver = prover->solvers[prover->resolution];
    const pogo_sim sim = jumper_climb_sim(&prover->course);
    pogo_replay *route =
        pogo_solver_create_replay(solver, pogo_solver_describe(solver)->winner, error);
    pogo_playback *playback = route ? pogo_playback_create(route, &sim, error) : NULL;
    pogo_replay *replay = playback ? transcribe(playback, prover->proof.course, error) : NULL;
    pogo_playback_free(playback);
    pogo_replay_free(route);
    return replay;
}

bool jumper_prove_setup(jumper_prover *prover, pogo_setup *setup, pogo_error *error) {
    const jumper_proof *proof = jumper_prover_work(prover, jumper_setup_course(setup), 0, error);
    if (proof) {
        setup->options[JUMPER_OPTION_ATTEMPT] = (int32_t)proof->course.attempt;
    }
    return proof != NULL;
}

bool jumper_prover_cue(jumper_prover *prover, const jumper_world *world, uint32_t *cue,
                       pogo_error *error) {
    *cue = 0;
    jumper_course_id next;
    if (!jumper_world_next_course(world, &next)) {
        return true;
    }
    const bool is_wanted = jumper_world_wants_cue(world);
    const jumper_proof *proof =
        jumper_prover_work(prover, next, is_wanted ? 0 : JUMPER_PROVER_SLICE, error);
    if (proof && is_wanted) {
        *cue = proof->course.attempt + 1;
    }
    return proof != NULL;
}
