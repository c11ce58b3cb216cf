// Says why a map could not be loaded. It opens on top of the screen that wanted the map, and closes
// by itself once the file has been mended.
#include "game.h"
#include "screens.h"
#include "widgets.h"

#include <stdio.h>

enum {
    CAPTION_Y = 14,
    MARGIN = 12,
    MESSAGE_TOP = 30,
    MESSAGE_HEIGHT = 120,
    MENU_TOP = 158,
};

enum {
    ROW_CARRY_ON,
    ROW_TITLE,
    ROW_QUIT,
    ROW_COUNT,
};

static pogo_menu_item items[ROW_COUNT] = {
    [ROW_CARRY_ON] = {.label = "Use the old version"},
    [ROW_TITLE] = {.label = "Go to the title"},
    [ROW_QUIT] = {.label = "Quit"},
};

static pogo_menu menu;
static pogo_error shown;

static bool is_open(const pogo_frame *frame) {
    return pogo_scene_top(frame->app) == &ERROR_SCREEN;
}

void show_error(const pogo_frame *frame, const pogo_error *error) {
    shown = *error;
    fprintf(stderr, "%s\n", shown.message); // where it can be copied, and is never cut short
    if (!is_open(frame)) {
        pogo_scene_push(frame->app, &ERROR_SCREEN, NO_FADE);
    }
}

void hide_error(const pogo_frame *frame) {
    if (is_open(frame)) {
        pogo_scene_pop(frame->app, NO_FADE);
    }
}

static void enter(const pogo_frame *frame) {
    menu = make_menu(frame, items, ROW_COUNT);
    menu.row.y = MENU_TOP;
    // There is an old version only if the map was running when its file changed.
    items[ROW_CARRY_ON].is_disabled = !has_run(frame);
    if (items[ROW_CARRY_ON].is_disabled) {
        menu.selected = ROW_TITLE;
    }
}

static void update(const pogo_frame *frame) {
    if (update_menu(frame, &menu) != POGO_MENU_CHOSEN) {
        return;
    }
    switch (menu.selected) {
    case ROW_CARRY_ON:
        pogo_scene_pop(frame->app, NO_FADE);
        break;
    case ROW_TITLE:
        pogo_scene_switch(frame->app, &TITLE_SCREEN, FADE_SECONDS);
        break;
    case ROW_QUIT:
        pogo_app_quit(frame->app, NULL);
        break;
    }
}

// A very long message is cut off, so that it never covers the menu.
static void draw_message(const pogo_frame *frame) {
    const pogo_rect area = {
        .x = MARGIN,
        .y = MESSAGE_TOP,
        .width = frame->view_size.x - 2 * MARGIN,
        .height = MESSAGE_HEIGHT,
    };
    const pogo_text_options options = {.position = {area.x, area.y}, .wrap_width = area.width};
    pogo_batch_set_clip(frame->batch, &area);
    pogo_draw_text(frame->batch, frame->font, shown.message, &options);
    pogo_batch_set_clip(frame->batch, NULL);
}

static void draw(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, INK);
    draw_caption(frame, CAPTION_Y, "A file has a mistake. Mend it and save it to go on.");
    draw_message(frame);
    draw_menu(frame, &menu);
}

const pogo_scene ERROR_SCREEN = {
    .enter = enter,
    .update = update,
    .draw = draw,
};
