// The pause screen. A run that is left from here still counts.
#include "game.h"

enum {
    RESUME,
    RESTART,
    SETTINGS,
    QUIT
};

enum {
    PANEL_TOP = 104,
    MENU_TOP = PANEL_TOP + 40,
};

static void enter(const pogo_frame *frame) {
    static const pogo_menu_item ITEMS[] = {
        [RESUME] = {.label = "Resume"},
        [RESTART] = {.label = "Start again"},
        [SETTINGS] = {.label = "Settings"},
        [QUIT] = {.label = "Quit to title"},
    };
    jumper *game = frame->user;
    page_open(&game->screens.pause, ITEMS, COUNT_OF(ITEMS), MENU_TOP, NARROW_ROW);
}

static void choose(pogo_app *app, int32_t row) {
    if (row == RESUME) {
        pogo_scene_pop(app, 0);
    } else if (row == SETTINGS) {
        pogo_settings_open(app);
    } else {
        pogo_scene_switch(app, row == RESTART ? &PLAY_SCREEN : &TITLE_SCREEN, FADE_SECONDS);
    }
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    const pogo_menu_result result = page_update(&game->screens.pause, frame);
    if (result == POGO_MENU_CHOSEN) {
        choose(frame->app, game->screens.pause.menu.selected);
    } else if (result == POGO_MENU_BACK ||
               (result == POGO_MENU_NONE && pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE))) {
        choose(frame->app, RESUME);
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const jumper_world *world = frame->current;
    const canvas on = jumper_canvas(frame);
    const char *mode = pogo_translate(on.translation, MODE_NAMES[world->mode]);
    const seed_text seed = seed_as_text(world->seed);
    draw_panel(&on, "PAUSED", PANEL_TOP, (QUIT + 1) * ROW_PITCH + 52);
    draw_note(&on, PANEL_TOP + 21, COLOR_BARK, "{mode}, seed {seed}",
              VALUES({"mode", .text = mode}, {"seed", .text = seed.text}));
    page_draw(&game->screens.pause, &on);
}

const pogo_scene PAUSE_SCREEN = {.enter = enter, .update = update, .draw = draw, .is_still = true};
