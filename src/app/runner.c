// Steps a run, and keeps its recording and history in step with it.
#include "app/runner.h"

#include "core/memory.h"

#include <inttypes.h>
#include <string.h>

enum {
    LEAST_REWIND_BUDGET = 4 << 20,
    STATES_IN_A_MINUTE = 128, // a history keeps two a second
};

static void refresh(pogo__runner *runner) {
    pogo_run_status *status = &runner->status;
    const pogo_playback_position *at =
        runner->playback ? pogo_playback_describe(runner->playback) : NULL;
    runner->previous = at ? at->previous : runner->older_state;
    runner->current = at ? at->state : runner->state;
    status->outcome = pogo_sim_outcome(&runner->sim, runner->current);
    status->is_over = status->outcome != POGO_OUTCOME_RUNNING;
    if (at) {
        status->tick = at->tick;
        status->is_over = at->status != POGO_PLAYBACK_PLAYING;
    }
}

static bool begin_watching(pogo__runner *runner, const pogo_replay *replay, pogo_error *error) {
    const pogo_replay_info *info = pogo_replay_describe(replay);
    runner->status.setup = info->setup;
    runner->status.is_assisted = (info->flags & POGO_REPLAY_ASSISTED) != 0;
    runner->status.replay = replay;
    runner->playback = pogo_playback_create(replay, &runner->sim, error);
    return runner->playback != NULL;
}

static bool begin_playing(pogo__runner *runner, const pogo__runner_options *options,
                          pogo_error *error) {
    const pogo_sim *sim = &runner->sim;
    if (options->state) {
        memcpy(runner->state, options->state, sim->state_size);
        runner->status.tick = options->tick;
    } else if (!pogo_sim_resume(sim, runner->state, &options->setup, runner->progress, error)) {
        return false;
    }
    memcpy(runner->older_state, runner->state, sim->state_size);
    if (options->records) {
        runner->recording =
            pogo_replay_create_resumed(sim, &options->setup, runner->progress, error);
        runner->status.replay = runner->recording;
        if (!runner->recording) {
            return false;
        }
    }
    if (options->rewinds) {
        const size_t budget = LEAST_REWIND_BUDGET + STATES_IN_A_MINUTE * sim->state_size;
        runner->history = pogo_rewind_create(sim, budget, error);
    }
    return !options->rewinds || runner->history;
}

static bool keep_progress(pogo__runner *runner, const pogo__runner_options *options,
                          pogo_error *error) {
    const char *progress =
        options->replay ? pogo_replay_describe(options->replay)->progress : options->progress;
    if (!progress || !progress[0]) {
        return true;
    }
    runner->progress = pogo__copy_text(progress, error);
    runner->status.progress = runner->progress;
    return runner->progress != NULL;
}

static bool begin(pogo__runner *runner, const pogo__runner_options *options, pogo_error *error) {
    runner->state = pogo__allocate(1, runner->sim.state_size, error);
    runner->older_state = runner->state ? pogo__allocate(1, runner->sim.state_size, error) : NULL;
    if (!runner->older_state || !keep_progress(runner, options, error)) {
        return false;
    }
    runner->verifier = options->verifies ? pogo_verifier_create(&runner->sim, error) : NULL;
    if (options->verifies && !runner->verifier) {
        return false;
    }
    return options->replay ? begin_watching(runner, options->replay, error)
                           : begin_playing(runner, options, error);
}

pogo__runner *pogo__runner_create(const pogo__runner_options *options, pogo_error *error) {
    pogo__runner *runner = pogo__allocate(1, sizeof *runner, error);
    if (!runner) {
        return NULL;
    }
    runner->sim = *options->sim;
    runner->status = (pogo_run_status){.source = options->source, .setup = options->setup};
    if (!begin(runner, options, error)) {
        pogo__runner_free(runner);
        return NULL;
    }
    refresh(runner);
    return runner;
}

void pogo__runner_free(pogo__runner *runner) {
    if (runner) {
        pogo_verifier_free(runner->verifier);
        pogo_playback_free(runner->playback);
        pogo_rewind_free(runner->history);
        pogo_replay_free(runner->recording);
        free(runner->progress);
        free(runner->older_state);
        free(runner->state);
        free(runner);
    }
}

static bool step_state(pogo__runner *runner, const pogo_inputs *inputs, pogo_events *events,
                       pogo_error *error) {
    if (!runner->verifier) {
        pogo_sim_step(&runner->sim, runner->state, inputs, events);
        return true;
    }
    return pogo_verifier_step(runner->verifier, runner->state, inputs, events, error) ||
           pogo_error_set(error, error->code, "--verify: tick %" PRIu32 ": %s",
                          runner->status.tick + 1, error->message);
}

static pogo__step_result step_watched(pogo__runner *runner, pogo_events *events,
                                      pogo_error *error) {
    bool is_pure = true;
    if (runner->verifier) {
        const pogo_inputs inputs = pogo_replay_inputs(runner->status.replay, runner->status.tick);
        memcpy(runner->state, runner->current, runner->sim.state_size);
        is_pure = step_state(runner, &inputs, events, error);
    }
    pogo_playback_step(runner->playback, events);
    return is_pure ? STEP_DONE : STEP_IMPURE;
}

static pogo__step_result step_played(pogo__runner *runner, const pogo_inputs *inputs,
                                     pogo_events *events, pogo_error *error) {
    memcpy(runner->older_state, runner->state, runner->sim.state_size);
    if (runner->history) {
        pogo_rewind_push(runner->history, runner->state, inputs);
    }
    const bool is_pure = step_state(runner, inputs, events, error);
    runner->status.tick++;
    if (!is_pure) {
        return STEP_IMPURE;
    }
    if (!runner->recording ||
        pogo_replay_record(runner->recording, &runner->sim, inputs, runner->state, error)) {
        return STEP_DONE;
    }
    // A recording that has missed a tick could only mislead.
    if (pogo_replay_describe(runner->recording)->ticks != runner->status.tick) {
        pogo_replay_free(runner->recording);
        runner->recording = NULL;
        runner->status.replay = NULL;
    }
    return STEP_NOT_RECORDED;
}

pogo__step_result pogo__runner_step(pogo__runner *runner, const pogo_inputs *inputs,
                                    pogo_events *events, pogo_error *error) {
    const pogo__step_result result = runner->playback ? step_watched(runner, events, error)
                                                      : step_played(runner, inputs, events, error);
    refresh(runner);
    return result;
}

bool pogo__runner_rewind(pogo__runner *runner) {
    if (!runner->history || pogo_rewind_ticks(runner->history) == 0) {
        return false;
    }
    memcpy(runner->older_state, runner->state, runner->sim.state_size);
    pogo_rewind_pop(runner->history, runner->state);
    runner->status.tick--;
    runner->status.is_assisted = true;
    if (runner->recording) {
        const uint32_t flags = pogo_replay_describe(runner->recording)->flags;
        pogo_replay_truncate(runner->recording, &runner->sim, runner->status.tick, runner->state);
        pogo_replay_set_flags(runner->recording, flags | POGO_REPLAY_ASSISTED);
    }
    refresh(runner);
    return true;
}

void pogo__runner_seek(pogo__runner *runner, uint32_t tick) {
    pogo_playback_seek(runner->playback, tick);
    refresh(runner);
}

bool pogo__runner_check_course(const pogo__runner *runner, pogo_error *error) {
    const pogo_playback_position *at =
        runner->playback ? pogo_playback_describe(runner->playback) : NULL;
    if (!at || at->status != POGO_PLAYBACK_DIVERGED) {
        return true;
    }
    pogo_error_set(error, POGO_ERROR_FORMAT,
                   "the replay diverged: the checkpoint at tick %" PRIu32
                   " differs, and the last that matched was at tick %" PRIu32,
                   at->tick, at->matched);
    const pogo_replay_info *info = pogo_replay_describe(runner->status.replay);
    if (info->rules_version != runner->sim.rules_version) {
        pogo_error_set(error, POGO_ERROR_FORMAT,
                       "%s. It scored %" PRId64 " under version %" PRIu32
                       " of the rules, which had a fault that version %" PRIu32 " mends",
                       error->message, info->score, info->rules_version, runner->sim.rules_version);
    }
    return false;
}
