// Choosing a mode and a seed.
#include "game.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

// The modes come first, in their own order.
enum {
    SEED = JUMPER_MODE_COUNT,
    NEW_SEED,
    BACK
};

enum {
    PANEL_TOP = 70,
    MENU_TOP = PANEL_TOP + 22,
    NOTE_TOP = MENU_TOP + (BACK + 1) * ROW_PITCH + 3,
};

const char *const MODE_NAMES[] = {"Story", "Endless", "Daily", NULL};

static void set_seed(jumper *game, uint64_t seed) {
    game->seed = seed;
    snprintf(game->screens.modes.seed, SEED_TEXT_SIZE, "%" PRIu64, seed);
}

static void set_typing(const pogo_frame *frame, bool is_typing) {
    jumper *game = frame->user;
    game->screens.modes.is_typing = is_typing;
    pogo_app_set_typing_area(frame->app, pogo_menu_row(&game->screens.modes.page.menu, SEED));
    pogo_app_set_typing(frame->app, is_typing);
}

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    modes_state *modes = &game->screens.modes;
    const pogo_menu_item items[] = {
        [JUMPER_MODE_STORY] = {.label = MODE_NAMES[JUMPER_MODE_STORY]},
        [JUMPER_MODE_ENDLESS] = {.label = MODE_NAMES[JUMPER_MODE_ENDLESS]},
        [JUMPER_MODE_DAILY] = {.label = MODE_NAMES[JUMPER_MODE_DAILY]},
        [SEED] = {.label = "Seed", .detail = modes->seed},
        [NEW_SEED] = {.label = "New seed"},
        [BACK] = {.label = "Back"},
    };
    page_open(&modes->page, items, COUNT_OF(items), MENU_TOP, WIDE_ROW);
    modes->page.menu.selected = (int32_t)game->mode;
    set_seed(game, game->seed);
}

static void type_seed(const pogo_frame *frame) {
    jumper *game = frame->user;
    char *text = game->screens.modes.seed;
    pogo_frame_edit_text(frame, text, SEED_TEXT_SIZE, "0123456789");
    const bool is_canceled = pogo_input_pressed(&frame->menu, POGO_ACTION_BACK);
    if (!is_canceled && !is_tapped(frame)) {
        return;
    }
    errno = 0;
    const uint64_t typed = strtoull(text, NULL, 10);
    if (!is_canceled && errno == ERANGE) {
        const seed_text largest = seed_as_text(UINT64_MAX);
        jumper_notify(frame->app, "The largest seed is {seed}.",
                      VALUES({"seed", .text = largest.text}));
        return;
    }
    set_seed(game, is_canceled || !text[0] ? game->seed : typed);
    set_typing(frame, false);
    sounds_play(&game->sounds, is_canceled ? SOUND_BACK : SOUND_SELECT, NULL);
}

static void choose(const pogo_frame *frame, int32_t row) {
    jumper *game = frame->user;
    if (row == SEED) {
        game->screens.modes.seed[0] = '\0';
        set_typing(frame, true);
    } else if (row == NEW_SEED) {
        set_seed(game, jumper_new_seed(game));
    } else if (row == BACK) {
        pogo_scene_pop(frame->app, 0);
    } else {
        game->mode = (jumper_mode)row;
        pogo_scene_switch(frame->app, &PLAY_SCREEN, FADE_SECONDS);
    }
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    modes_state *modes = &game->screens.modes;
    if (modes->is_typing) {
        type_seed(frame);
        return;
    }
    const pogo_menu_result result = page_update(&modes->page, frame);
    if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        choose(frame, result == POGO_MENU_BACK ? BACK : modes->page.menu.selected);
    }
}

static void draw_explanation(const canvas *on, const modes_state *modes) {
    static const char *const NOTES[] = {
        [JUMPER_MODE_STORY] = "Ten castles, each harder to reach.\nWho lives in the last?",
        [JUMPER_MODE_ENDLESS] = "No castle and no top: just day, night and day again.",
        [SEED] = "The same seed makes the same levels. Choose it to type one in.",
        [NEW_SEED] = "A sky that you have never seen.",
        [BACK] = "",
    };
    const int32_t row = modes->page.menu.selected;
    if (modes->is_typing) {
        draw_note(on, NOTE_TOP, COLOR_CRIMSON, "Type a number, then press Enter.", NULL);
    } else if (row == JUMPER_MODE_DAILY) {
        const seed_text seed = seed_as_text(jumper_daily_seed(time(NULL)));
        draw_note(on, NOTE_TOP, COLOR_BARK, "Everyone climbs the same sky today: seed {seed}.",
                  VALUES({"seed", .text = seed.text}));
    } else {
        draw_note(on, NOTE_TOP, COLOR_BARK, NOTES[row], NULL);
    }
}

static void draw(const pogo_frame *frame) {
    static const icon_id ICONS[JUMPER_MODE_COUNT] = {ICON_CASTLE, ICON_STAR, ICON_TROPHY};
    const jumper *game = frame->user;
    const modes_state *modes = &game->screens.modes;
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, "PLAY", PANEL_TOP, NOTE_TOP + 40 - PANEL_TOP);
    page_draw(&modes->page, &on);
    for (int32_t mode = 0; mode < JUMPER_MODE_COUNT; mode++) {
        const pogo_rect row = pogo_menu_row(&modes->page.menu, mode);
        draw_icon(&on, ICONS[mode], VIEW_CENTER_X - 34, row.y + 9);
        draw_icon(&on, ICONS[mode], VIEW_CENTER_X + 34, row.y + 9);
    }
    if (modes->is_typing && fmodf(on.seconds, 0.8f) < 0.5f) {
        const pogo_rect row = pogo_menu_row(&modes->page.menu, SEED);
        pogo_draw_rect(on.batch, (pogo_rect){row.x + row.width - 7, row.y + 4, 1, 11}, COLOR_BARK);
    }
    draw_explanation(&on, modes);
}

const pogo_scene MODES_SCREEN = {.enter = enter, .update = update, .draw = draw, .steps_run = true};
