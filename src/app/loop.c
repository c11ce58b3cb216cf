// One frame of an app, the wait before it, and what follows the last.
#include "app/app.h"

#include "formats/path.h"
#include "platform/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const float LONGEST_FRAME = 0.1f;
// An idle app still looks at its devices this often.
static const double IDLE_INTERVAL = 1.0 / 25;

void pogo__app_keep_awake(pogo_app *app, float seconds) {
    app->awake_until = fmax(app->awake_until, app->frame.time + seconds);
}

static bool is_idle(const pogo_app *app) {
    return pogo__window_is_hidden(app->window) ||
           (app->frame.time > app->awake_until && !pogo__window_is_stale(app->window));
}

static void reload_if_changed(pogo_app *app) {
    if (!app->game.reload || app->settings.is_headless ||
        !pogo_watcher_update(app->watcher, app->frame.dt)) {
        return;
    }
    pogo_error error = {POGO_ERROR_FORMAT, "the game did not say why"};
    if (app->game.reload(app, app->game.user, &error)) {
        error = (pogo_error){0};
    } else {
        fprintf(stderr, "%s: %s\n", app->name, error.message);
    }
    app->reload_error = error;
    pogo__app_keep_awake(app, 1);
}

static void update(pogo_app *app) {
    if (app->game.update) {
        app->game.update(&app->frame);
    }
    pogo__scenes_settle(app, 0);
    const pogo_scene *top = pogo_scene_top(app);
    if (top && top->update) {
        top->update(&app->frame);
    }
    if (top && !top->is_still) {
        pogo__app_keep_awake(app, LONGEST_FRAME);
    }
    pogo__scenes_settle(app, app->frame.dt);
}

static bool write_picture(pogo_app *app, const char *flag, const char *path, pogo_error *error) {
    return pogo__app_may_write(app, flag, path, error) && pogo_app_screenshot(app, path, error);
}

static bool write_frame(pogo_app *app, pogo_error *error) {
    char path[PATH_SIZE + POGO_REPLAY_NAME_SIZE];
    snprintf(path, sizeof path, "%s/frame-%06" PRIu64 ".png", app->settings.frames,
             ++app->frames_written);
    return write_picture(app, "--frames", path, error);
}

// Time spent waiting for the display is no part of a frame's work.
static bool show(pogo_app *app, double began, pogo_error *error) {
    pogo__app_draw(app, pogo__window_size(app->window));
    const double drawn = pogo__clock_seconds();
    const bool is_shown = pogo__window_present(app->window, app->frame.batch, error);
    const double ended = pogo__window_uses_gpu(app->window) ? drawn : pogo__clock_seconds();
    pogo__overlay_note_frame(&app->overlay, app->frame.dt, (float)(ended - began));
    return is_shown;
}

static void present(pogo_app *app, double began) {
    pogo_error error;
    if ((app->settings.frames && !write_frame(app, &error)) ||
        (app->window && !is_idle(app) && !show(app, began, &error))) {
        pogo__app_fail(app, POGO_EXIT_BAD_INPUT, &error);
    }
}

// In a window a finished replay stays up, to be wound back, unless a script is clearly waiting.
static void check_end(pogo_app *app) {
    const pogo__settings *settings = &app->settings;
    const bool is_unattended =
        settings->is_headless || settings->has_tick_limit || settings->frames;
    const bool is_done = pogo__app_is_scripted(app) && (!app->runner || app->frame.run.is_over);
    if (pogo__app_is_out_of_ticks(app) || (is_done && is_unattended) ||
        (!settings->is_headless && app->scenes.count == 0 && !app->runner)) {
        app->is_ending = true;
    } else if (is_done) {
        pogo__app_report(app);
    }
}

// Where --ticks stopped a replay or a route early, what is recorded is the part that was played.
static bool shorten_recorded_script(pogo_app *app, pogo_error *error) {
    const pogo_run_status *run = &app->frame.run;
    if (!app->script || run->replay != app->script || !app->settings.record || run->is_over ||
        !pogo__app_is_out_of_ticks(app)) {
        return true;
    }
    pogo_replay_truncate(app->script, &app->launch.sim, run->tick, app->frame.current);
    return pogo__app_record_script(app, error);
}

// A game with scenes may end before any run has been played.
static bool check_recorded(const pogo_app *app, pogo_error *error) {
    return !app->settings.record || app->script || app->has_recorded ||
           pogo_error_set(error, POGO_ERROR_IO, "%s: no run was played, so none was recorded",
                          app->settings.record);
}

static void finish(pogo_app *app) {
    pogo_error error;
    app->frame.blend = 1;
    const char *screenshot = app->settings.screenshot;
    if ((screenshot && !write_picture(app, "--screenshot", screenshot, &error)) ||
        !shorten_recorded_script(app, &error) || !check_recorded(app, &error)) {
        pogo__app_fail(app, POGO_EXIT_BAD_INPUT, &error);
    }
    if (pogo__app_is_scripted(app) || app->settings.has_tick_limit) {
        pogo__app_report(app);
    }
    pogo__scenes_clear(app);
    pogo_app_stop(app);
    app->has_ended = true;
}

bool pogo_app_frame(pogo_app *app, float seconds) {
    if (app->has_ended) {
        return false;
    }
    const double began = app->window ? pogo__clock_seconds() : 0;
    const float real_seconds = pogo_clamp(seconds, 0, LONGEST_FRAME);
    const bool is_one_tick = app->settings.is_headless || app->settings.frames;
    app->frame.dt = is_one_tick ? POGO_TICK_SECONDS : real_seconds;
    app->frame.time += app->frame.dt;
    pogo__app_read_input(app);
    reload_if_changed(app);
    pogo__scenes_settle(app, 0);
    pogo__app_advance(app);
    update(app);
    if (app->is_mixing && !app->speakers) {
        pogo__mix_in_silence(app->mixer, real_seconds);
    }
    present(app, began);
    check_end(app);
    if (app->is_ending) {
        finish(app);
    }
    return !app->has_ended;
}

float pogo_app_wait(pogo_app *app) {
    if (!app->window || app->has_ended) {
        return POGO_TICK_SECONDS;
    }
    // Counting from when the last frame was due, not from when it began, keeps the rate exact.
    app->frame_due += is_idle(app) ? IDLE_INTERVAL : pogo__window_frame_interval(app->window);
    const double asked = pogo__clock_seconds();
    app->frame_due = fmax(app->frame_due, asked);
    pogo__sleep(app->frame_due - asked);
    const double last = app->frame_began;
    app->frame_began = pogo__clock_seconds();
    return (float)(app->frame_began - last);
}
