// Starting, replacing and ending the app's run, and its result line.
#include "app/app.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    RESULT_FIELDS_SIZE = 512,
};

void pogo__app_show_run(pogo_app *app) {
    const pogo__runner *runner = app->runner;
    pogo_frame *frame = &app->frame;
    const pogo_run_status before = frame->run;
    frame->run = runner ? runner->status : (pogo_run_status){.setup = app->launch.setup};
    frame->run.leaps = before.leaps;
    frame->run.is_rewinding = runner && before.is_rewinding;
    frame->previous = runner ? runner->previous : NULL;
    frame->current = runner ? runner->current : NULL;
    frame->context = app->launch.sim.context;
}

static void replace_runner(pogo_app *app, pogo__runner *runner) {
    pogo_error error;
    pogo__runner *old = app->runner;
    if (old && old->recording && !pogo_replay_finish(old->recording, &error)) {
        pogo__app_fail_softly(app, POGO_EXIT_BAD_INPUT, &error);
    }
    // The line for a recording tells of its run, not of whatever a title screen plays afterwards.
    if (runner && runner->status.source == POGO_RUN_PLAYED) {
        app->is_reported = false;
    } else if (app->settings.record && app->frame.run.source == POGO_RUN_PLAYED) {
        pogo__app_report(app);
    }
    // A game may watch the run that has just been played.
    if (old && runner && old->recording && runner->status.replay == old->recording) {
        runner->recording = old->recording;
        old->recording = NULL;
    }
    pogo__runner_free(old);
    app->runner = runner;
    app->is_moving = false;
    app->is_diverged = false;
    app->transport = (pogo__transport){0};
    app->frame.blend = 1;
    app->frame.run.leaps++;
    pogo__app_show_run(app);
    pogo__app_keep_awake(app, 1);
}

// A run that follows no replay.
static pogo__runner_options live_run(const pogo_app *app, const pogo_sim *sim, bool is_backdrop) {
    return (pogo__runner_options){
        .sim = sim,
        .source = is_backdrop ? POGO_RUN_BACKDROP : POGO_RUN_PLAYED,
        .setup = app->launch.setup,
        .rewinds = !app->settings.is_headless && !is_backdrop,
        .verifies = app->settings.verifies,
    };
}

static void begin_recording(pogo_app *app, pogo_replay *recording, const char *note) {
    pogo_error error;
    app->has_recorded = true;
    if (note) {
        pogo_replay_set_note(recording, note);
    }
    const char *path = app->settings.record;
    if (path && !(pogo__app_may_write(app, "--record", path, &error) &&
                  pogo_replay_stream(recording, path, &error))) {
        pogo__app_fail_softly(app, POGO_EXIT_BAD_INPUT, &error);
    }
}

bool pogo_app_start(pogo_app *app, const pogo_start_options *options, pogo_error *error) {
    const pogo_start_options wanted = options ? *options : (pogo_start_options){0};
    pogo__runner_options run = live_run(app, &app->launch.sim, wanted.is_backdrop);
    run.setup = wanted.setup ? *wanted.setup : run.setup;
    run.replay = wanted.replay;
    if (wanted.replay && !wanted.is_backdrop) {
        run.source = POGO_RUN_WATCHED;
    }
    // A headless run may go on for hours, and nothing in it can watch the recording.
    run.records =
        run.source == POGO_RUN_PLAYED && (!app->settings.is_headless || app->settings.record);
    pogo__runner *runner = pogo__runner_create(&run, error);
    if (!runner) {
        return false;
    }
    replace_runner(app, runner);
    if (run.records) {
        begin_recording(app, runner->recording, wanted.note ? wanted.note : app->launch.note);
    }
    return true;
}

void pogo_app_stop(pogo_app *app) {
    if (app->runner) {
        replace_runner(app, NULL);
    }
}

static pogo__runner *carry_over(const pogo_app *app, const pogo_sim *sim, const void *state,
                                pogo_error *error) {
    const pogo__runner *old = app->runner;
    pogo__runner_options run = live_run(app, sim, old->status.source == POGO_RUN_BACKDROP);
    run.setup = old->status.setup;
    run.tick = old->status.tick;
    run.state = state || sim->state_size != old->sim.state_size ? state : old->current;
    pogo__runner *runner = pogo__runner_create(&run, error);
    if (runner) {
        runner->status.is_assisted = old->status.is_assisted;
    }
    return runner;
}

bool pogo_app_set_sim(pogo_app *app, const pogo_sim *sim, const void *state, pogo_error *error) {
    if (!pogo__sim_check(sim, error)) {
        return false;
    }
    pogo__runner *runner = app->runner ? carry_over(app, sim, state, error) : NULL;
    if (app->runner && !runner) {
        return false;
    }
    app->launch.sim = *sim;
    app->launch.sim.name = sim->name ? sim->name : app->name;
    // The file stays as the record of the old context, rather than being lost to the next restart.
    if (runner && runner->status.source == POGO_RUN_PLAYED && app->settings.record) {
        pogo_app_notify(app, "The recording in %s ends here.", app->settings.record);
        app->settings.record = NULL;
    }
    replace_runner(app, runner);
    return true;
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
static bool has_result(const pogo_app *app) {
    const pogo_run_status *run = &app->runner->status;
    return run->source == POGO_RUN_PLAYED || (app->script && run->replay == app->script);
}

void pogo__app_report(pogo_app *app) {
    const pogo__runner *runner = app->runner;
    if (app->is_reported || !runner || !has_result(app) || app->exit_code != POGO_EXIT_OK) {
        return;
    }
    char fields[RESULT_FIELDS_SIZE] = "";
    if (app->game.result_fields) {
        app->game.result_fields(&app->frame, fields, sizeof fields);
    }
    pogo__print_result(&runner->sim, runner->current, runner->status.tick, fields);
    app->is_reported = true;
}
