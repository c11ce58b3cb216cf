// Starting, replacing and ending the app's run, and its result line.
#include "app/run.h"

#include "app/retail.h"
#include <inttypes.h>
#include <stdio.h>

enum {
    RESULT_FIELDS_SIZE = 512,
};

void pogo__run_show(pogo__run *run) {
    const pogo__runner *runner = run->runner;
    pogo_frame *frame = run->frame;
    const pogo_run_status before = frame->run;
    frame->run = runner ? runner->status : (pogo_run_status){.setup = run->launch->setup};
    frame->run.leaps = before.leaps;
    frame->run.is_rewinding = runner && before.is_rewinding;
    frame->run.can_rewind = frame->run.source == POGO_RUN_PLAYED && runner && runner->history;
    frame->previous = runner ? runner->previous : NULL;
    frame->current = runner ? runner->current : NULL;
    frame->context = run->launch->sim.context;
}

static void replace_runner(pogo__run *run, pogo__runner *runner) {
    pogo_error error;
    pogo__runner *old = run->runner;
    if (old && old->recording && !pogo_replay_finish(old->recording, &error)) {
        pogo__status_fail_softly(run->status, POGO_EXIT_BAD_INPUT, &error);
    }
    // The line for a recording tells of its run, not of whatever a title screen plays afterwards.
    if (runner && runner->status.source == POGO_RUN_PLAYED) {
        run->is_reported = false;
    } else if (run->has_begun && run->settings->record &&
               run->frame->run.source == POGO_RUN_PLAYED) {
        pogo__run_report(run);
    }
    // A game may watch the run that has just been played.
    if (old && runner && old->recording && runner->status.replay == old->recording) {
        runner->recording = old->recording;
        old->recording = NULL;
    }
    pogo__runner_free(old);
    run->runner = runner;
    run->is_moving = false;
    run->is_diverged = false;
    run->pace = (pogo__pace){0};
    run->frame->blend = 1;
    run->frame->run.leaps++;
    pogo__run_show(run);
    pogo__status_keep_awake(run->status, 1);
}

// A run that follows no replay.
static pogo__runner_options live_run(const pogo__run *run, const pogo_sim *sim, bool is_backdrop) {
    return (pogo__runner_options){
        .sim = sim,
        .source = is_backdrop ? POGO_RUN_BACKDROP : POGO_RUN_PLAYED,
        .setup = run->launch->setup,
        .rewinds = !run->settings->is_headless && !is_backdrop &&
                   !(run->game->forbids_rewind && pogo__is_retail()),
        .verifies = run->settings->verifies,
    };
}

static void stream_to_record(pogo__run *run, pogo_replay *recording) {
    pogo_error error;
    run->has_recorded = true;
    const char *path = run->settings->record;
    if (path && !(pogo__outputs_allow(run->outputs, "--record", path, &error) &&
                  pogo_replay_stream(recording, path, &error))) {
        pogo__status_fail_softly(run->status, POGO_EXIT_BAD_INPUT, &error);
    }
}

bool pogo__run_start(pogo__run *run, const pogo_start_options *wanted, pogo_error *error) {
    if (run->status->has_ended) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a run cannot start once the app has ended");
    }
    if (!pogo__sim_check(&run->launch->sim, error)) {
        return false;
    }
    pogo__runner_options options = live_run(run, &run->launch->sim, wanted->is_backdrop);
    options.setup = wanted->setup ? *wanted->setup : options.setup;
    options.progress = wanted->progress;
    options.replay = wanted->replay;
    if (wanted->replay && !wanted->is_backdrop) {
        options.source = POGO_RUN_WATCHED;
    }
    // A headless run may go on for hours, and nothing in it can watch the recording.
    options.records =
        options.source == POGO_RUN_PLAYED && (!run->settings->is_headless || run->settings->record);
    pogo__runner *runner = pogo__runner_create(&options, error);
    if (!runner) {
        return false;
    }
    replace_runner(run, runner);
    const char *note = wanted->note ? wanted->note : run->launch->note;
    if (options.records && note) {
        pogo_replay_set_note(runner->recording, note);
    }
    if (options.records && run->has_begun) {
        stream_to_record(run, runner->recording);
    }
    return true;
}

void pogo__run_stop(pogo__run *run) {
    if (run->runner) {
        replace_runner(run, NULL);
    }
}

static pogo__runner *carry_over(const pogo__run *run, const pogo_sim *sim, const void *state,
                                pogo_error *error) {
    const pogo__runner *old = run->runner;
    const pogo_run_status was = old ? old->status : (pogo_run_status){.setup = run->launch->setup};
    const bool keeps_state = !state && old && sim->state_size == old->sim.state_size;
    pogo__runner_options options = live_run(run, sim, was.source == POGO_RUN_BACKDROP);
    options.setup = was.setup;
    options.progress = sim->read_progress ? was.progress : NULL;
    options.tick = was.tick;
    options.state = keeps_state ? old->current : state;
    pogo__runner *runner = pogo__runner_create(&options, error);
    if (runner) {
        runner->status.is_assisted = was.is_assisted;
    }
    return runner;
}

static void end_record(pogo__run *run) {
    char text[POGO_ERROR_MESSAGE_SIZE + 1];
    snprintf(text, sizeof text, "The recording in %s ends here.", run->settings->record);
    pogo__status_notify(run->status, text);
    run->settings->record = NULL;
}

bool pogo__sim_check(const pogo_sim *sim, pogo_error *error) {
    return (sim->step && sim->state_size > 0) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "a game needs a step and a state_size");
}

bool pogo__run_set_sim(pogo__run *run, const pogo_sim *sim, const void *state, pogo_error *error) {
    if (!pogo__sim_check(sim, error)) {
        return false;
    }
    const bool is_first_run = state && !run->has_begun && !run->launch->scene;
    const bool has_run = run->runner || is_first_run;
    pogo__runner *runner = has_run ? carry_over(run, sim, state, error) : NULL;
    if (has_run && !runner) {
        return false;
    }
    run->launch->sim = *sim;
    run->launch->sim.name = sim->name ? sim->name : run->settings->name;
    // The file stays as the record of the old context, rather than being lost to the next restart.
    if (runner && runner->status.source == POGO_RUN_PLAYED && run->has_begun &&
        run->settings->record) {
        end_record(run);
    }
    replace_runner(run, runner);
    return true;
}

static bool has_own_scenes(const pogo__run *run) {
    return run->launch->scene && !pogo__run_is_scripted(run);
}

// With scenes there may be no run, or many, so --ticks counts the time.
bool pogo__run_is_out_of_ticks(const pogo__run *run) {
    const uint64_t ticks =
        has_own_scenes(run) ? (uint64_t)(run->frame->time * POGO_TICK_RATE) : run->frame->run.tick;
    return run->settings->has_tick_limit && ticks >= run->settings->tick_limit;
}

static bool record_script(const pogo__run *run, pogo_error *error) {
    const char *path = run->settings->record;
    return !run->script || !path ||
           (pogo__outputs_allow(run->outputs, "--record", path, error) &&
            pogo_replay_save(run->script, path, error));
}

// Headless, there is nobody to show a backdrop or a replay to.
static bool keeps_early_run(const pogo__run *run) {
    return run->runner && !run->script &&
           (!run->settings->is_headless || run->runner->status.source == POGO_RUN_PLAYED);
}

bool pogo__run_begin(pogo__run *run, pogo_error *error) {
    const bool is_chosen = has_own_scenes(run) || keeps_early_run(run);
    if (!record_script(run, error) ||
        (!is_chosen &&
         !pogo__run_start(run, &(pogo_start_options){.replay = run->script}, error))) {
        return false;
    }
    run->has_begun = true;
    if (run->runner && run->runner->recording && run->runner->status.source == POGO_RUN_PLAYED) {
        stream_to_record(run, run->runner->recording);
    }
    return true;
}

// Where --ticks stopped a replay or a route early, what is recorded is the part that was played.
static bool shorten_recorded_script(pogo__run *run, pogo_error *error) {
    const pogo_run_status *now = &run->frame->run;
    if (!run->script || now->replay != run->script || !run->settings->record || now->is_over ||
        !pogo__run_is_out_of_ticks(run)) {
        return true;
    }
    pogo_replay_truncate(run->script, &run->launch->sim, now->tick, run->frame->current);
    return record_script(run, error);
}

// A game with scenes may end before any run has been played.
static bool check_recorded(const pogo__run *run, pogo_error *error) {
    return !run->settings->record || run->script || run->has_recorded ||
           pogo_error_set(error, POGO_ERROR_IO, "%s: no run was played, so none was recorded",
                          run->settings->record);
}

bool pogo__run_close_record(pogo__run *run, pogo_error *error) {
    return shorten_recorded_script(run, error) && check_recorded(run, error);
}

void pogo__print_result(const pogo_sim *sim, const void *state, uint32_t tick, const char *fields) {
    static const char *const OUTCOMES[] = {"running", "won", "lost"};
    const pogo_outcome outcome = pogo_sim_outcome(sim, state);
    printf("result=%s tick=%" PRIu32 " score=%" PRId64 " hash=%016" PRIx64 "%s%s\n",
           OUTCOMES[outcome <= POGO_OUTCOME_LOST ? outcome : POGO_OUTCOME_LOST], tick,
           pogo_sim_score(sim, state), pogo_sim_hash(sim, state), fields[0] ? " " : "", fields);
    fflush(stdout);
}

// What a game shows of its own accord, as behind its title, is no result.
static bool has_result(const pogo__run *run) {
    const pogo_run_status *now = &run->runner->status;
    return now->source == POGO_RUN_PLAYED || (run->script && now->replay == run->script);
}

void pogo__run_report(pogo__run *run) {
    const pogo__runner *runner = run->runner;
    if (run->is_reported || !runner || !has_result(run) || run->status->exit_code != POGO_EXIT_OK) {
        return;
    }
    char fields[RESULT_FIELDS_SIZE] = "";
    if (run->game->result_fields) {
        run->game->result_fields(run->frame, fields, sizeof fields);
    }
    pogo__print_result(&runner->sim, runner->current, runner->status.tick, fields);
    run->is_reported = true;
}
