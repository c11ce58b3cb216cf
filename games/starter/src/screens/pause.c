// The pause menu, which opens on top of the play screen.
#include "screens.h"
#include "widgets.h"

enum {
    ROW_RESUME,
    ROW_RESTART,
    ROW_SETTINGS,
    ROW_LEAVE,
    ROW_COUNT,
};

static const pogo_menu_item ITEMS[ROW_COUNT] = {
    [ROW_RESUME] = {.label = "Resume"},
    [ROW_RESTART] = {.label = "Restart"},
    [ROW_SETTINGS] = {.label = "Settings"},
    [ROW_LEAVE] = {.label = "Leave level"},
};

static pogo_menu menu;

static void choose(pogo_app *app, int row) {
    switch (row) {
    case ROW_RESUME:
        pogo_scene_pop(app, NO_FADE);
        break;
    case ROW_RESTART:
        pogo_scene_switch(app, &PLAY_SCREEN, FADE_SECONDS);
        break;
    case ROW_SETTINGS:
        pogo_settings_open(app);
        break;
    case ROW_LEAVE:
        pogo_scene_switch(app, &TITLE_SCREEN, FADE_SECONDS);
        break;
    }
}

static void enter(const pogo_frame *frame) {
    menu = make_menu(frame, ITEMS, ROW_COUNT);
}

static void update(const pogo_frame *frame) {
    const pogo_menu_result result = update_menu(frame, &menu);
    // The player may have made one of the menu's own keys his pause key. The menu comes first.
    const bool unpauses =
        result == POGO_MENU_NONE && pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE);
    if (result == POGO_MENU_CHOSEN) {
        choose(frame->app, menu.selected);
    } else if (result == POGO_MENU_BACK || unpauses) {
        pogo_scene_pop(frame->app, NO_FADE);
    }
}

static void draw(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, SHADE);
    draw_heading(frame, "Paused");
    draw_menu(frame, &menu);
}

const pogo_scene PAUSE_SCREEN = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .is_still = true, // nothing moves, so Pogo can stop drawing and save the battery
};
