// The settings screen. Changes take effect at once, and are saved on leaving.
#include "game.h"

enum {
    MUSIC,
    EFFECTS,
    FULLSCREEN,
    SHAKE,
    CONTROLS,
    BACK
};

enum {
    PANEL_TOP = 90,
    MENU_TOP = PANEL_TOP + 22,
};

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    const pogo_menu_item items[] = {
        [MUSIC] = {.label = "Music", .slider = &game->settings.music},
        [EFFECTS] = {.label = "Sounds", .slider = &game->settings.effects},
        [FULLSCREEN] = {.label = "Fullscreen", .toggle = &game->settings.is_fullscreen},
        [SHAKE] = {.label = "Screen shake", .toggle = &game->settings.shakes},
        [CONTROLS] = {.label = "Controls"},
        [BACK] = {.label = "Back"},
    };
    page_open(&game->screens.settings, items, COUNT_OF(items), MENU_TOP, WIDE_ROW);
}

static void leave(const pogo_frame *frame) {
    const jumper *game = frame->user;
    settings_store(&game->settings, frame->app);
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    const pogo_menu_result result = page_update(&game->screens.settings, frame);
    if (result == POGO_MENU_CHANGED) {
        settings_apply(&game->settings, frame->app);
    } else if (result == POGO_MENU_CHOSEN && game->screens.settings.menu.selected == CONTROLS) {
        pogo_scene_push(frame->app, &CONTROLS_SCREEN, 0);
    } else if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, "SETTINGS", PANEL_TOP, (BACK + 1) * ROW_PITCH + 34);
    page_draw(&game->screens.settings, &on);
}

const pogo_scene SETTINGS_SCREEN = {
    .enter = enter, .exit = leave, .update = update, .draw = draw, .is_still = true};
