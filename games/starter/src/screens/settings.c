// The settings, which open on top of the title or the pause menu.
#include "screens.h"
#include "sounds.h"
#include "widgets.h"

enum {
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_BACK,
    ROW_COUNT,
};

static volumes chosen;

// A slider changes the number that it points to.
static const pogo_menu_item ITEMS[ROW_COUNT] = {
    [ROW_MUSIC] = {.label = "Music", .slider = &chosen.music},
    [ROW_EFFECTS] = {.label = "Effects", .slider = &chosen.effects},
    [ROW_BACK] = {.label = "Back"},
};

static pogo_menu menu;

static void enter(const pogo_frame *frame) {
    chosen = saved_volumes(frame->app);
    menu = make_menu(frame, ITEMS, ROW_COUNT);
}

// Pogo also calls this if the window is closed meanwhile.
static void leave(const pogo_frame *frame) {
    save_volumes(frame->app, chosen);
}

static void update(const pogo_frame *frame) {
    const pogo_menu_result result = update_menu(frame, &menu);
    const bool chose_back = result == POGO_MENU_CHOSEN && menu.selected == ROW_BACK;
    if (result == POGO_MENU_CHANGED) {
        set_volumes(frame->app, chosen);
    } else if (chose_back || result == POGO_MENU_BACK) {
        pogo_scene_pop(frame->app, NO_FADE);
    }
}

static void draw(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, SHADE);
    draw_heading(frame, "Settings");
    draw_menu(frame, &menu);
}

const pogo_scene SETTINGS_SCREEN = {
    .enter = enter,
    .exit = leave,
    .update = update,
    .draw = draw,
    .is_still = true,
};
