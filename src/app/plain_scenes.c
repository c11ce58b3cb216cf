// The scene that plays a run, and the one that pauses it.
#include "app/plain_scenes.h"

#include "app/app.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

enum {
    HINT_SIZE = 256,
};

static const double STEERING_SECONDS = 1; // that a player may go on for after a run has ended

// An action's button on the device in use; "" if it has none.
static pogo_button_text label_of(const pogo_app *app, pogo_action action) {
    const bool has_pad = app->frame.device == POGO_DEVICE_GAMEPAD;
    const pogo_device device = has_pad ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
    const pogo_button button = pogo_bindings_button(&app->controls.bindings, 0, action, device);
    return button ? pogo_app_button_label(app, button) : (pogo_button_text){""};
}

// Q stands for a word, so unlike a binding it goes by its letter and not by its place.
static pogo_button quit_key(const pogo_app *app) {
    for (pogo_button key = POGO_KEY_A; key <= POGO_KEY_SLASH; key++) {
        if (strcmp(pogo_app_button_label(app, key).text, "Q") == 0) {
            return key;
        }
    }
    return POGO_KEY_Q;
}

static bool is_quit_pressed(const pogo_frame *frame) {
    return frame->button && frame->button == quit_key(frame->app);
}

// On a French keyboard Q also runs left, and a press that comes just too late must not quit.
static bool may_be_steering(const pogo_frame *frame) {
    return !frame->run.is_over ||
           (frame->input.pressed && frame->time < frame->app->ticks.stepped_at + STEERING_SECONDS);
}

static void restart(pogo_app *app) {
    const pogo_setup setup = app->frame.run.setup;
    const pogo_start_options again = {.setup = &setup, .progress = app->frame.run.progress};
    pogo_error error;
    if (!pogo_app_start(app, &again, &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

static void enter_pause(const pogo_frame *frame) {
    pogo__pause_menu_open(&frame->app->pause_menu, label_of(frame->app, POGO_ACTION_RESTART),
                          pogo_app_button_label(frame->app, quit_key(frame->app)));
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
    if (choice == PAUSE_QUIT || is_quit_pressed(frame)) {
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
    if ((is_quit_pressed(frame) && (!is_played || !may_be_steering(frame))) ||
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

static void add_hint(const pogo_app *app, char line[HINT_SIZE], pogo_button_text button,
                     const char *key) {
    const pogo_placeholder values[] = {{"button", .text = button.text}, {0}};
    if (button.text[0]) {
        pogo__text_copy(line + strlen(line), HINT_SIZE - strlen(line), line[0] ? "   " : "");
        pogo__text_copy(line + strlen(line), HINT_SIZE - strlen(line),
                        pogo_translate_with(app->frame.translation, key, values).text);
    }
}

static void draw_ending(const pogo_app *app, const pogo__panel *panel) {
    const pogo_vec2 space = panel->size;
    const pogo_text_options options = {.position = {floorf(space.x / 2), floorf(space.y / 2)},
                                       .align = POGO_ALIGN_CENTER};
    char hint[HINT_SIZE] = "";
    add_hint(app, hint, label_of(app, POGO_ACTION_RESTART), "{button}: restart");
    if (app->frame.run.can_rewind) {
        add_hint(app, hint, label_of(app, POGO_ACTION_REWIND), "{button}: rewind");
    }
    add_hint(app, hint, pogo_app_button_label(app, quit_key(app)), "{button}: quit");
    // With several players only the game knows who "you" would be, so it is left to say.
    if (app->controls.player_count == 1) {
        pogo__panel_heading(panel,
                            app->frame.run.outcome == POGO_OUTCOME_WON ? "You won!" : "Game over",
                            options.position.y);
    }
    if (app->frame.device != POGO_DEVICE_TOUCH) {
        pogo__panel_text(panel, hint, &options);
    }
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
        pogo__panel_text(&panel, pogo_translate(frame->translation, "◀◀ Rewinding"), &options);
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
