// What a game with no scenes of its own gets: pause, restart and quit, and a word at the end.
#include "app/panel.h"

#include "core/memory.h"

#include <math.h>
#include <stdio.h>

enum {
    ROW_WIDTH = 96,
    ROW_HEIGHT = 18,
    ROW_SPACING = 3,
    HEADING_SCALE = 2,
    HEADING_HEIGHT = 34,
    HINT_SIZE = 128,
};

typedef enum pause_item {
    RESUME,
    RESTART,
    QUIT,
} pause_item;

static const pogo_menu_item PAUSE_ITEMS[] = {
    [RESUME] = {.label = "Resume"},
    [RESTART] = {.label = "Restart", .detail = "R"},
    [QUIT] = {.label = "Quit", .detail = "Q"},
};

static void restart(pogo_app *app) {
    const pogo_setup setup = app->frame.run.setup;
    pogo_error error;
    if (!pogo_app_start(app, &(pogo_start_options){.setup = &setup}, &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

static void draw_heading(pogo_app *app, const char *heading, float top) {
    const pogo_text_options options = {
        .position = {floorf(pogo__panel_space(app).x / 2), top},
        .align = POGO_ALIGN_CENTER,
        .scale = HEADING_SCALE,
        .color = PANEL_ACCENT,
        .outline = POGO_BLACK,
    };
    pogo_draw_text(app->frame.batch, app->frame.font, heading, &options);
}

static pogo_menu *place_pause_menu(pogo_app *app) {
    const pogo_vec2 space = pogo__panel_space(app);
    app->pause_menu.row = (pogo_rect){floorf((space.x - ROW_WIDTH) / 2),
                                      floorf(space.y / 2) - ROW_HEIGHT, ROW_WIDTH, ROW_HEIGHT};
    return &app->pause_menu;
}

static void enter_pause(const pogo_frame *frame) {
    frame->app->pause_menu =
        (pogo_menu){.items = PAUSE_ITEMS, .count = COUNT_OF(PAUSE_ITEMS), .spacing = ROW_SPACING};
}

static void update_pause(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    const pogo_input input = pogo__panel_input(app);
    const pogo_menu_result result = pogo_menu_update(place_pause_menu(app), &input);
    const int32_t chosen = result == POGO_MENU_CHOSEN ? app->pause_menu.selected : -1;
    const bool restarts =
        chosen == RESTART || pogo_input_pressed(&frame->input, POGO_ACTION_RESTART);
    if (restarts) {
        restart(app);
    }
    if (chosen == QUIT || frame->button == POGO_KEY_Q) {
        pogo_app_quit(app, NULL);
    } else if (restarts || chosen == RESUME || result == POGO_MENU_BACK ||
               pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo__scenes_request(app, (pogo__scene_change){.removed = 1});
    }
}

static void draw_pause(const pogo_frame *frame) {
    const pogo_menu_style style = pogo_menu_style_defaults(frame->font);
    const pogo_menu *menu = place_pause_menu(frame->app);
    pogo_draw_fill(frame->batch, pogo_color_fade(PANEL_BACK, 0.7f));
    pogo__panel_begin(frame->app);
    draw_heading(frame->app, "Paused", menu->row.y - HEADING_HEIGHT);
    pogo_draw_menu(frame->batch, menu, &style);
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
        pogo__scenes_request(frame->app, (pogo__scene_change){.scene = &PAUSE});
    }
}

static pogo_button_text label_of(const pogo_app *app, pogo_action action) {
    const bool has_pad = app->frame.device == POGO_DEVICE_GAMEPAD;
    const pogo_device device = has_pad ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
    return pogo_app_button_label(app,
                                 pogo_bindings_button(&app->controls.bindings, 0, action, device));
}

static void draw_ending(pogo_app *app) {
    const pogo_vec2 space = pogo__panel_space(app);
    const pogo_text_options options = {.position = {floorf(space.x / 2), floorf(space.y / 2)},
                                       .align = POGO_ALIGN_CENTER};
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint, "%s: restart   %s: rewind   Q: quit",
             label_of(app, POGO_ACTION_RESTART).text, label_of(app, POGO_ACTION_REWIND).text);
    // With several players only the game knows who "you" would be, so it is left to say.
    if (app->controls.player_count == 1) {
        draw_heading(app, app->frame.run.outcome == POGO_OUTCOME_WON ? "You won!" : "Game over",
                     options.position.y - HEADING_HEIGHT);
    }
    pogo__panel_text(app, hint, &options);
}

static void draw_play(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    pogo__panel_begin(app);
    if (frame->run.is_rewinding) {
        const pogo_text_options options = {
            .position = {floorf(pogo__panel_space(app).x / 2), 2 * PANEL_MARGIN},
            .align = POGO_ALIGN_CENTER,
            .color = PANEL_ACCENT,
        };
        pogo__panel_text(app, "◀◀ Rewinding", &options);
    } else if (frame->run.is_over && frame->run.source == POGO_RUN_PLAYED &&
               !app->game.draws_ending && pogo_scene_top(app) == pogo__plain_scene()) {
        draw_ending(app);
    }
}

const pogo_scene *pogo__plain_scene(void) {
    static const pogo_scene PLAY = {
        .update = update_play, .draw = draw_play, .steps_run = true, .is_still = true};
    return &PLAY;
}
