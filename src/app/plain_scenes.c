// The scene that plays a run, and the one that pauses it.
#include "app/plain_scenes.h"

#include "app/app.h"

#include <math.h>
#include <stdio.h>

enum {
    HINT_SIZE = 128,
};

static void restart(pogo_app *app) {
    const pogo_setup setup = app->frame.run.setup;
    pogo_error error;
    if (!pogo_app_start(app, &(pogo_start_options){.setup = &setup}, &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

static void enter_pause(const pogo_frame *frame) {
    pogo__pause_menu_open(&frame->app->pause_menu, pogo_button_name(POGO_KEY_R),
                          pogo_button_name(POGO_KEY_Q));
}

static void update_pause(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    const pogo__panel panel = pogo__app_panel(app);
    const pogo_input input = pogo__app_panel_input(app);
    const pogo__pause_choice choice = pogo__pause_menu_update(&app->pause_menu, &panel, &input);
    const bool restarts =
        choice == PAUSE_RESTART || pogo_input_pressed(&frame->input, POGO_ACTION_RESTART);
    if (restarts) {
        restart(app);
    }
    if (choice == PAUSE_QUIT || frame->button == POGO_KEY_Q) {
        pogo_app_quit(app, NULL);
    } else if (restarts || choice == PAUSE_RESUME ||
               pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo__scenes_request(&app->scenes, (pogo__scene_change){.removed = 1});
    }
}

static void draw_pause(const pogo_frame *frame) {
    const pogo__panel panel = pogo__app_panel(frame->app);
    pogo__pause_menu_draw(&frame->app->pause_menu, &panel);
}

static const pogo_scene PAUSE = {
    .enter = enter_pause,
    .update = update_pause,
    .draw = draw_pause,
    .is_overlay = true,
    .is_still = true,
};

static void update_play(const pogo_frame *frame) {
    const bool is_played = frame->run.source == POGO_RUN_PLAYED;
    if ((frame->button == POGO_KEY_Q && (!is_played || frame->run.is_over)) ||
        (!is_played && pogo_input_pressed(&frame->menu, POGO_ACTION_BACK))) {
        pogo_app_quit(frame->app, NULL);
    } else if (is_played && pogo_input_pressed(&frame->input, POGO_ACTION_RESTART)) {
        restart(frame->app);
    } else if (is_played &&
               (pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE) ||
                (frame->is_interrupted && !frame->run.is_over && !frame->app->overlay.is_paused))) {
        pogo__scenes_request(&frame->app->scenes, (pogo__scene_change){.scene = &PAUSE});
    }
}

static pogo_button_text label_of(const pogo_app *app, pogo_action action) {
    const bool has_pad = app->frame.device == POGO_DEVICE_GAMEPAD;
    const pogo_device device = has_pad ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
    return pogo_app_button_label(app,
                                 pogo_bindings_button(&app->controls.bindings, 0, action, device));
}

static void draw_ending(const pogo_app *app, const pogo__panel *panel) {
    const pogo_vec2 space = panel->size;
    const pogo_text_options options = {.position = {floorf(space.x / 2), floorf(space.y / 2)},
                                       .align = POGO_ALIGN_CENTER};
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint, "%s: restart   %s: rewind   Q: quit",
             label_of(app, POGO_ACTION_RESTART).text, label_of(app, POGO_ACTION_REWIND).text);
    // With several players only the game knows who "you" would be, so it is left to say.
    if (app->controls.player_count == 1) {
        pogo__panel_heading(panel,
                            app->frame.run.outcome == POGO_OUTCOME_WON ? "You won!" : "Game over",
                            options.position.y);
    }
    pogo__panel_text(panel, hint, &options);
}

static void draw_play(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    const pogo__panel panel = pogo__app_panel(app);
    pogo__panel_begin(&panel);
    if (frame->run.is_rewinding) {
        const pogo_text_options options = {
            .position = {floorf(panel.size.x / 2), 2 * PANEL_MARGIN},
            .align = POGO_ALIGN_CENTER,
            .color = PANEL_ACCENT,
        };
        pogo__panel_text(&panel, "◀◀ Rewinding", &options);
    } else if (frame->run.is_over && frame->run.source == POGO_RUN_PLAYED &&
               !app->game.draws_ending && pogo_scene_top(app) == pogo__plain_scene()) {
        draw_ending(app, &panel);
    }
}

const pogo_scene *pogo__plain_scene(void) {
    static const pogo_scene PLAY = {
        .update = update_play, .draw = draw_play, .steps_run = true, .is_still = true};
    return &PLAY;
}
