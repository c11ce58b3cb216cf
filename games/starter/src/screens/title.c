// The title screen: a row for each level, then Settings and Quit.
#include "game.h"
#include "maps.h"
#include "save.h"
#include "screens.h"
#include "widgets.h"

enum {
    ROWS_AFTER_LEVELS = 2,
};

static pogo_menu_item items[MAX_LEVELS + ROWS_AFTER_LEVELS];
static pogo_menu menu;

// Each level opens when the one before it has been finished.
static bool is_open(pogo_app *app, int index) {
    return index == 0 || saved_stars(app, &LEVELS[index - 1]) > 0;
}

static void enter(const pogo_frame *frame) {
    menu = make_menu(frame, items, LEVEL_COUNT + ROWS_AFTER_LEVELS);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        items[i] = (pogo_menu_item){
            .label = LEVELS[i].name,
            .detail = stars_text(saved_stars(frame->app, &LEVELS[i])),
            .is_disabled = !is_open(frame->app, i),
        };
        if (!items[i].is_disabled) {
            menu.selected = i; // so the cursor starts on the last open level
        }
    }
    items[LEVEL_COUNT] = (pogo_menu_item){.label = "Settings"};
    items[LEVEL_COUNT + 1] = (pogo_menu_item){.label = "Quit"};
    show_backdrop(frame, "screens/title.tmx");
}

static void update(const pogo_frame *frame) {
    game *self = frame->user;
    if (update_menu(frame, &menu) != POGO_MENU_CHOSEN) {
        return;
    }
    if (menu.selected < LEVEL_COUNT) {
        self->next_level = menu.selected;
        pogo_scene_switch(frame->app, &PLAY_SCREEN, FADE_SECONDS);
    } else if (menu.selected == LEVEL_COUNT) {
        pogo_settings_open(frame->app);
    } else {
        pogo_app_quit(frame->app, NULL);
    }
}

static void draw(const pogo_frame *frame) {
    draw_heading(frame, GAME_TITLE);
    draw_menu(frame, &menu);
}

const pogo_scene TITLE_SCREEN = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .steps_run = true, // the backdrop keeps moving
};
