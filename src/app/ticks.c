// The fixed step: turns a frame's time into ticks of the run, forward or back.
#include "app/app.h"

#include <math.h>

// Long enough for the last sparks of a finished run to die down.
static const float AFTERGLOW_SECONDS = 3;

static bool has_own_scenes(const pogo_app *app) {
    return app->launch.scene && !pogo__app_is_scripted(app);
}

// With scenes there may be no run, or many, so --ticks counts the time.
bool pogo__app_is_out_of_ticks(const pogo_app *app) {
    const uint64_t ticks =
        has_own_scenes(app) ? (uint64_t)(app->frame.time * POGO_TICK_RATE) : app->frame.run.tick;
    return app->settings.has_tick_limit && ticks >= app->settings.tick_limit;
}

bool pogo__app_run_is_held(const pogo_app *app) {
    const pogo_scene *top = pogo_scene_top(app);
    return !app->runner || (top && !top->steps_run) || pogo__scenes_are_fading_out(app) ||
           (app->window && pogo__window_is_hidden(app->window));
}

static void drop_pointer(pogo_inputs *inputs) {
    const uint32_t others = ~POGO_ACTION_BIT(POGO_ACTION_POINTER);
    for (pogo_input *input = inputs->players; input < inputs->players + POGO_MAX_PLAYERS; input++) {
        input->held &= others;
        input->pressed &= others;
        input->released &= others;
        input->pointer_x = 0;
        input->pointer_y = 0;
    }
}

// False if the game is not ready, or has just started another run. Taps are then kept for later.
static bool gather_inputs(pogo_app *app, pogo_inputs *inputs) {
    const uint32_t leaps = app->frame.run.leaps;
    *inputs = pogo__controls_peek_tick(&app->controls);
    if ((app->game.before_tick && !app->game.before_tick(&app->frame, inputs)) ||
        app->frame.run.leaps != leaps) {
        return false;
    }
    if (!app->game.uses_pointer) {
        drop_pointer(inputs);
    }
    pogo__controls_end_tick(&app->controls);
    return true;
}

static bool follows_devices(const pogo_app *app) {
    return app->runner && !app->runner->playback;
}

static void tick_forward(pogo_app *app) {
    pogo_inputs inputs = {0};
    app->is_moving =
        !app->frame.run.is_over && (!follows_devices(app) || gather_inputs(app, &inputs));
    if (!app->is_moving) {
        return;
    }
    pogo_error error;
    const pogo__step_result result = pogo__runner_step(app->runner, &inputs, &app->events, &error);
    if (result == STEP_IMPURE) {
        pogo__app_fail(app, POGO_EXIT_FAILED, &error);
    } else if (result == STEP_NOT_RECORDED) {
        pogo__app_fail_softly(app, POGO_EXIT_BAD_INPUT, &error);
    }
    pogo__app_show_run(app);
    if (app->game.on_tick) {
        app->game.on_tick(&app->frame, &app->events);
    }
    pogo__app_keep_awake(app, app->frame.run.is_over ? AFTERGLOW_SECONDS : 1);
}

static void rewind_tick(pogo_app *app) {
    app->is_moving = pogo__runner_rewind(app->runner);
    pogo__controls_end_tick(&app->controls);
    pogo__app_show_run(app);
    pogo__app_keep_awake(app, 1);
}

static bool may_tick(const pogo_app *app) {
    return app->runner && !app->is_ending && !pogo__app_is_out_of_ticks(app);
}

static void run_ticks(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    const float seconds = ldexpf(frame->dt, app->transport.doublings);
    frame->run.is_rewinding =
        app->runner->history && pogo_input_held(&frame->input, POGO_ACTION_REWIND);
    frame->run_dt = frame->run.is_rewinding ? 0 : seconds;
    for (uint32_t due = pogo_timer_update(&app->ticker, seconds); due > 0 && may_tick(app); due--) {
        if (frame->run.is_rewinding) {
            rewind_tick(app);
        } else {
            tick_forward(app);
        }
    }
}

// A replay that diverges fails the program only if the command line asked for it.
static void check_course(pogo_app *app) {
    pogo_error error;
    if (!app->runner || app->is_diverged || pogo__runner_check_course(app->runner, &error)) {
        return;
    }
    app->is_diverged = true;
    if (app->frame.run.replay == app->script) {
        pogo__app_fail_softly(app, POGO_EXIT_FAILED, &error);
    } else {
        pogo_app_notify(app, "%s", error.message);
    }
}

void pogo__app_advance(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    const bool is_held = pogo__app_run_is_held(app);
    frame->run_dt = 0;
    frame->run.is_rewinding = false;
    if (!is_held && frame->run.source == POGO_RUN_WATCHED) {
        pogo__transport_update(app);
    }
    if (!is_held && !app->overlay.is_paused && !app->transport.is_paused &&
        !app->transport.is_dragging) {
        run_ticks(app);
    } else {
        if (!is_held && app->wants_step && may_tick(app)) {
            frame->run_dt = POGO_TICK_SECONDS;
            tick_forward(app);
        }
        app->is_moving = false;
    }
    app->wants_step = false;
    // The button that closes a menu must not also make the hero jump.
    if (is_held || !follows_devices(app) || frame->run.is_over) {
        pogo__controls_end_tick(&app->controls);
    }
    const bool is_exact = !app->is_moving || app->settings.is_headless || app->settings.frames;
    frame->blend = is_exact ? 1 : pogo_timer_progress(&app->ticker);
    check_course(app);
}
