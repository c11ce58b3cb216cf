#include "widgets.h"

#include "game.h"
#include "save.h"

#include <stdio.h>

enum {
    HEADING_Y = 56,
    HEADING_SCALE = 3,
    HEADING_WIDTH = 200, // what fits on the title's board

    MENU_TOP = 86,
    ROW_WIDTH = 128,
    ROW_HEIGHT = 15,
    ROW_GAP = 2,
    VISIBLE_ROWS = 7, // a longer menu scrolls

    PROMPT_SIZE = 128,
};

pogo_menu make_menu(const pogo_frame *frame, const pogo_menu_item *items, int count) {
    const float left = (frame->view_size.x - ROW_WIDTH) / 2;
    return (pogo_menu){
        .items = items,
        .count = count,
        .row = {.x = left, .y = MENU_TOP, .width = ROW_WIDTH, .height = ROW_HEIGHT},
        .spacing = ROW_GAP,
        .visible_rows = VISIBLE_ROWS,
    };
}

void play_menu_sound(const pogo_frame *frame, pogo_menu_result result) {
    const game *self = frame->user;
    if (result == POGO_MENU_MOVED || result == POGO_MENU_CHANGED) {
        play_effect(frame->app, &self->stage.sounds, EFFECT_MENU_MOVE);
    } else if (result == POGO_MENU_CHOSEN) {
        play_effect(frame->app, &self->stage.sounds, EFFECT_MENU_CHOOSE);
    }
}

pogo_menu_result update_menu(const pogo_frame *frame, pogo_menu *menu) {
    const pogo_menu_result result = pogo_menu_update(menu, &frame->menu);
    play_menu_sound(frame, result);
    return result;
}

void draw_menu(const pogo_frame *frame, const pogo_menu *menu) {
    const pogo_menu_style style = pogo_menu_style_defaults(frame->font);
    pogo_draw_menu(frame->batch, menu, &style);
}

static pogo_text_options gold_text(const pogo_frame *frame, float y) {
    return (pogo_text_options){
        .position = {frame->view_size.x / 2, y},
        .align = POGO_ALIGN_CENTER,
        .vertical_align = POGO_ALIGN_CENTER,
        .color = GOLD,
        .outline = INK,
    };
}

void draw_heading(const pogo_frame *frame, const char *text) {
    pogo_text_options options = gold_text(frame, HEADING_Y);
    options.scale = HEADING_SCALE;
    // A long heading is made smaller until it fits.
    while (options.scale > 1 &&
           pogo_font_measure(frame->font, text, &options).width > HEADING_WIDTH) {
        options.scale--;
    }
    pogo_draw_text(frame->batch, frame->font, text, &options);
}

void draw_caption(const pogo_frame *frame, float y, const char *text) {
    const pogo_text_options options = gold_text(frame, y);
    pogo_draw_text(frame->batch, frame->font, text, &options);
}

void draw_prompt(const pogo_frame *frame, float y, const char *before) {
    pogo_button button = POGO_KEY_ENTER;
    if (frame->device == POGO_DEVICE_GAMEPAD) {
        button = POGO_PAD_SOUTH;
    }
    const pogo_button_text label = pogo_app_button_label(frame->app, button);
    char text[PROMPT_SIZE];
    const bool has_touch = frame->device == POGO_DEVICE_TOUCH; // its confirm button shows a tick
    snprintf(text, sizeof text, "%s Press %s", before, has_touch ? "✓" : label.text);
    draw_caption(frame, y, text);
}

const char *stars_text(int stars) {
    static const char *const TEXTS[MAX_STARS + 1] = {"", "★ · ·", "★ ★ ·", "★ ★ ★"};
    return TEXTS[stars];
}
