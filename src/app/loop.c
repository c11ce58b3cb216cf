// One frame of an app, the wait before it, and what follows the last.
#include "app/app.h"

#include "app/picture.h"
#include "app/transport.h"
#include "formats/path.h"
#include "input/screen_buttons.h"
#include "os/page.h"
#include "os/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const float LONGEST_FRAME = 0.1f;
// An idle app still looks at its devices this often.
static const double IDLE_INTERVAL = 1.0 / 25;

static bool is_idle(const pogo_app *app) {
    return pogo__window_is_hidden(app->display.window) ||
           (app->frame.time > app->status.awake_until &&
            !pogo__window_is_stale(app->display.window));
}

// A fault in the tables does not hold back the game's other files.
static bool reload(pogo_app *app, pogo_error *error) {
    pogo_error in_tables;
    const bool has_tables =
        !app->game.assets || pogo_translation_reload(app->language.translation, &in_tables);
    if (app->game.reload && !app->game.reload(app, app->game.user, error)) {
        return false;
    }
    return has_tables || pogo_error_set(error, in_tables.code, "%s", in_tables.message);
}

static void reload_if_changed(pogo_app *app) {
    if ((!app->game.reload && !app->game.assets) || app->settings.is_headless ||
        !pogo_watcher_update(app->watcher, app->frame.dt)) {
        return;
    }
    pogo_error error = {POGO_ERROR_FORMAT, "the game did not say why"};
    if (reload(app, &error)) {
        error = (pogo_error){0};
    } else {
        fprintf(stderr, "%s: %s\n", app->settings.name, error.message);
    }
    app->status.reload_error = error;
    pogo__status_keep_awake(&app->status, 1);
}

// Works the playback controls and the overlay's keys, which between them set the run's motion.
static pogo__motion take_motion(pogo_app *app) {
    bool wants_step = app->overlay.wants_step;
    app->overlay.wants_step = false;
    if (pogo__app_run_is_held(app)) {
        return MOTION_HELD;
    }
    if (app->frame.run.source == POGO_RUN_WATCHED) {
        const pogo__panel panel = pogo__app_panel(app);
        const pogo_input input = pogo__app_panel_input(app);
        wants_step = pogo__transport_update(&app->run, &panel, &input) || wants_step;
    }
    if (app->overlay.is_paused || app->run.pace.is_paused || app->run.pace.is_dragging) {
        return wants_step ? MOTION_STEP : MOTION_PAUSED;
    }
    return MOTION_FREE;
}

static void update(pogo_app *app) {
    if (app->game.update) {
        app->game.update(&app->frame);
    }
    pogo__scenes_settle(&app->scenes, 0);
    const pogo_scene *top = pogo_scene_top(app);
    if (top && top->update) {
        top->update(&app->frame);
    }
    if (top && !top->is_still) {
        pogo__status_keep_awake(&app->status, LONGEST_FRAME);
    }
    pogo__scenes_settle(&app->scenes, app->frame.dt);
}

static void offer_screen_buttons(const pogo_app *app) {
    const pogo_scene *top = pogo_scene_top(app);
    const pogo__situation now = {
        .has_played_run = app->frame.run.source == POGO_RUN_PLAYED,
        .is_stepping = !top || top->steps_run,
        .is_over = app->frame.run.is_over,
        .has_menu = top && top->has_menu,
        .forbids_rewind = !app->frame.run.can_rewind,
        .unused_actions = app->run.runner ? app->run.runner->sim.unused_actions : 0,
    };
    const pogo_bindings *bindings = &app->controls.bindings;
    pogo__page_offer_buttons(pogo__screen_buttons(bindings, &now), bindings->names,
                             pogo__is_playing(&now));
}

static bool write_picture(pogo_app *app, const char *flag, const char *path, pogo_error *error) {
    return pogo__outputs_allow(&app->outputs, flag, path, error) &&
           pogo_app_screenshot(app, path, error);
}

static bool write_frame(pogo_app *app, pogo_error *error) {
    char path[PATH_SIZE + POGO_REPLAY_NAME_SIZE];
    snprintf(path, sizeof path, "%s/frame-%06" PRIu64 ".png", app->settings.frames,
             ++app->frames_written);
    return write_picture(app, "--frames", path, error);
}

// Time spent waiting for the display is no part of a frame's work.
static bool show(pogo_app *app, double began, pogo_error *error) {
    pogo__app_draw(app, pogo__window_size(app->display.window));
    const double drawn = pogo_system_seconds();
    const bool is_shown = pogo__window_present(app->display.window, app->frame.batch, error);
    const double ended = pogo__window_uses_gpu(app->display.window) ? drawn : pogo_system_seconds();
    pogo__overlay_note_frame(&app->overlay, app->frame.dt, (float)(ended - began));
    return is_shown;
}

static void present(pogo_app *app, double began) {
    pogo_error error;
    if ((app->settings.frames && !write_frame(app, &error)) ||
        (app->display.window && !is_idle(app) && !show(app, began, &error))) {
        pogo__status_fail(&app->status, POGO_EXIT_BAD_INPUT, &error);
    }
}

// In a window a finished replay stays up, to be wound back, unless a script is clearly waiting.
static void check_end(pogo_app *app) {
    const pogo__settings *settings = &app->settings;
    const bool is_unattended =
        settings->is_headless || settings->has_tick_limit || settings->frames;
    const bool is_done =
        pogo__run_is_scripted(&app->run) && (!app->run.runner || app->frame.run.is_over);
    if (pogo__run_is_out_of_ticks(&app->run) || (is_done && is_unattended) ||
        (!settings->is_headless && app->scenes.count == 0 && !app->run.runner)) {
        app->status.is_ending = true;
    } else if (is_done) {
        pogo__run_report(&app->run);
    }
}

static void finish(pogo_app *app) {
    pogo_error error;
    app->frame.blend = 1;
    const char *screenshot = app->settings.screenshot;
    if ((screenshot && !write_picture(app, "--screenshot", screenshot, &error)) ||
        !pogo__run_close_record(&app->run, &error)) {
        pogo__status_fail(&app->status, POGO_EXIT_BAD_INPUT, &error);
    }
    if (pogo__run_is_scripted(&app->run) || app->settings.has_tick_limit) {
        pogo__run_report(&app->run);
    }
    pogo__scenes_clear(&app->scenes);
    pogo_app_stop(app);
    app->status.has_ended = true;
}

bool pogo_app_frame(pogo_app *app, float seconds) {
    if (app->status.has_ended) {
        return false;
    }
    const double began = app->display.window ? pogo_system_seconds() : 0;
    const float real_seconds = pogo_clamp(seconds, 0, LONGEST_FRAME);
    const bool is_one_tick = app->settings.is_headless || app->settings.frames;
    app->frame.dt = is_one_tick ? POGO_TICK_SECONDS : real_seconds;
    app->frame.time += app->frame.dt;
    pogo__events_read(&app->events, pogo__app_run_is_held(app));
    reload_if_changed(app);
    pogo__scenes_settle(&app->scenes, 0);
    pogo__ticks_advance(&app->ticks, take_motion(app));
    update(app);
    pogo__preferences_update(&app->preferences);
    if (app->controls.devices.is_typing) {
        pogo__display_place_typing(&app->display);
    }
    if (app->display.window && pogo__has_page()) {
        offer_screen_buttons(app);
    }
    if (app->is_mixing) {
        pogo__speakers_update(app->speakers, app->mixer, real_seconds);
    }
    present(app, began);
    check_end(app);
    if (app->status.is_ending) {
        finish(app);
    }
    return !app->status.has_ended;
}

// Counting from when the last frame was due, not from when it began, keeps the rate exact.
static void sleep_until_due(pogo_app *app) {
    app->frame_due +=
        is_idle(app) ? IDLE_INTERVAL : pogo__window_frame_interval(app->display.window);
    const double asked = pogo_system_seconds();
    app->frame_due = fmax(app->frame_due, asked);
    pogo_system_sleep(app->frame_due - asked);
}

float pogo_app_wait(pogo_app *app) {
    if (!app->display.window || app->status.has_ended) {
        return POGO_TICK_SECONDS;
    }
    if (pogo__has_page()) {
        return (float)pogo__page_wait_for_frame();
    }
    sleep_until_due(app);
    const double last = app->frame_began;
    app->frame_began = pogo_system_seconds();
    return (float)(app->frame_began - last);
}
