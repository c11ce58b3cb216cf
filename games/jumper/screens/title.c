// The title screen, with the solver playing behind it.
#include "game.h"

#include <math.h>

enum {
    PLAY,
    SCORES,
    HELP,
    SETTINGS,
    QUIT
};

enum {
    LOGO_LETTERS = 6,
    LOGO_ADVANCE = 34,
    LOGO_FOOT = 84,
};

static void enter(const pogo_frame *frame) {
    static const pogo_menu_item ITEMS[] = {
        [PLAY] = {.label = "Play"},        [SCORES] = {.label = "High scores"},
        [HELP] = {.label = "How to play"}, [SETTINGS] = {.label = "Settings"},
        [QUIT] = {.label = "Quit"},
    };
    jumper *game = frame->user;
    page_open(&game->screens.title, ITEMS, COUNT_OF(ITEMS), 238, NARROW_ROW);
    jumper_show_solver(frame);
}

static void update(const pogo_frame *frame) {
    static const pogo_scene *const NEXT[] = {
        [PLAY] = &MODES_SCREEN, [SCORES] = &SCORES_SCREEN, [HELP] = &HELP_SCREEN};
    jumper *game = frame->user;
    page *title = &game->screens.title;
    const pogo_menu_result result = page_update(title, frame);
    if (result == POGO_MENU_BACK) {
        title->menu.selected = QUIT;
    } else if (result == POGO_MENU_CHOSEN && title->menu.selected == QUIT) {
        pogo_app_quit(frame->app, NULL);
    } else if (result == POGO_MENU_CHOSEN && title->menu.selected == SETTINGS) {
        pogo_settings_open(frame->app);
    } else if (result == POGO_MENU_CHOSEN) {
        pogo_scene_push(frame->app, NEXT[title->menu.selected], 0);
    }
}

// The letters hop one after another.
static void draw_logo(const canvas *on) {
    const float hop_seconds = 0.45f;
    for (uint32_t letter = 0; letter < LOGO_LETTERS; letter++) {
        const float since = fmodf(on->seconds, 3) - 0.1f * (float)letter;
        const float hop = 9 * pogo_sin(POGO_PI * pogo_clamp(since / hop_seconds, 0, 1));
        const float x = VIEW_CENTER_X + LOGO_ADVANCE * ((float)letter - (LOGO_LETTERS - 1) / 2.0f);
        draw_standing(on, art_cell(on->art, ART_LOGO, letter), x, LOGO_FOOT - pogo_round(hop));
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const canvas on = jumper_canvas(frame);
    draw_logo(&on);
    draw_caption(&on, LOGO_FOOT + 3, "Small wings. Big spring.", NULL);
    page_draw(&game->screens.title, &on);
}

const pogo_scene TITLE_SCREEN = {.enter = enter, .update = update, .draw = draw, .steps_run = true};
