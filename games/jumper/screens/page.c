// Draws menus from the rectangles that pogo_menu works out.
#include "game.h"

#include <math.h>
#include <string.h>

enum {
    PADDING = 8,
    TEXT_TOP = 3,
};

void page_open(page *it, const pogo_menu_item *items, size_t count, float top, float width) {
    memcpy(it->items, items, count * sizeof *items);
    it->menu = (pogo_menu){.items = it->items,
                           .count = (int32_t)count,
                           .row = {VIEW_CENTER_X - width / 2, top, width, ROW_HEIGHT},
                           .spacing = ROW_PITCH - ROW_HEIGHT};
}

void page_sound(const pogo_frame *frame, pogo_menu_result result) {
    static const sound_id SOUNDS[] = {[POGO_MENU_MOVED] = SOUND_CLICK,
                                      [POGO_MENU_CHOSEN] = SOUND_SELECT,
                                      [POGO_MENU_CHANGED] = SOUND_CLICK,
                                      [POGO_MENU_BACK] = SOUND_BACK};
    jumper *game = frame->user;
    if (result != POGO_MENU_NONE) {
        sounds_play(&game->sounds, SOUNDS[result], NULL);
    }
}

pogo_menu_result page_update(page *it, const pogo_frame *frame) {
    const pogo_menu_result result = pogo_menu_update(&it->menu, &frame->menu);
    page_sound(frame, result);
    return result;
}

static void draw_slider(const canvas *on, pogo_rect area, float value) {
    const pogo_rect track = {pogo_round(area.x), area.y + 7, pogo_round(area.width) - 4, 4};
    const float filled = pogo_round(track.width * value);
    pogo_draw_rect(on->batch, pogo_rect_grow(track, 1), COLOR_INK);
    pogo_draw_rect(on->batch, track, COLOR_VIOLET);
    pogo_draw_rect(on->batch, (pogo_rect){track.x, track.y, filled, track.height}, COLOR_LIME);
    draw_icon(on, ICON_BOB, track.x + filled, track.y + 2);
}

pogo_text_options page_text_style(const page *it, int32_t index) {
    pogo_text_options text = {.position.y = pogo_menu_row(&it->menu, index).y + TEXT_TOP};
    if (it->items[index].is_disabled) {
        text.color = COLOR_CLAY;
    } else if (index == it->menu.selected) {
        text.color = COLOR_BARK;
    } else {
        text.color = COLOR_WHITE;
        text.shadow = COLOR_DEEP_BLUE;
    }
    return text;
}

static void draw_value(const page *it, const canvas *on, int32_t index, pogo_text_options text) {
    const pogo_menu_item *item = &it->items[index];
    const pogo_rect area = pogo_menu_value_area(&it->menu, index);
    const char *value = pogo_translate(on->translation, pogo_menu_value_text(item));
    if (item->slider) {
        draw_slider(on, area, *item->slider);
    } else if (item->choice) {
        text.position.x = pogo_round(area.x + area.width / 2);
        text.align = POGO_ALIGN_CENTER;
        pogo_draw_textf(on->batch, on->font, &text, "◀ %s ▶", value);
    } else {
        text.position.x = it->menu.row.x + it->menu.row.width - PADDING;
        text.align = POGO_ALIGN_END;
        pogo_draw_text(on->batch, on->font, value, &text);
    }
}

static void draw_row(const page *it, const canvas *on, int32_t index) {
    const pogo_menu_item *item = &it->items[index];
    const pogo_rect row = pogo_menu_row(&it->menu, index);
    const bool is_selected = index == it->menu.selected;
    const frame_id usual = item->is_disabled ? FRAME_INSET : FRAME_BUTTON;
    draw_frame(on, is_selected ? FRAME_SELECTED : usual, row);

    const bool has_value = item->slider || pogo_menu_value_text(item);
    pogo_text_options text = page_text_style(it, index);
    text.position.x = has_value ? row.x + PADDING : VIEW_CENTER_X;
    text.align = has_value ? POGO_ALIGN_START : POGO_ALIGN_CENTER;
    draw_words(on, &text, item->label, NULL);
    if (has_value) {
        draw_value(it, on, index, text);
    }
    if (is_selected) {
        const float nudge = pogo_round(2 * fabsf(pogo_sin(4 * on->seconds)));
        draw_icon(on, ICON_PLAY, row.x - 1 - nudge, row.y + 10);
    }
}

void page_draw(const page *it, const canvas *on) {
    for (int32_t index = 0; index < it->menu.count; index++) {
        draw_row(it, on, index);
    }
}

bool is_tapped(const pogo_frame *frame) {
    return pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM) ||
           pogo_input_pressed(&frame->menu, POGO_ACTION_POINTER);
}

pogo_phrase tap_words(const pogo_frame *frame) {
    static const char *const WORDS[] = {[POGO_DEVICE_KEYBOARD] = "Press Enter",
                                        [POGO_DEVICE_MOUSE] = "Click",
                                        [POGO_DEVICE_TOUCH] = "Tap",
                                        [POGO_DEVICE_GAMEPAD] = "Press {button}"};
    // Of "Pad A", the last word is enough.
    const pogo_button_text label = pogo_app_button_label(frame->app, POGO_PAD_SOUTH);
    const char *space = strrchr(label.text, ' ');
    return pogo_translate_with(frame->translation, WORDS[frame->device],
                               VALUES({"button", .text = space ? space + 1 : label.text}));
}

pogo_button_text action_words(const pogo_frame *frame, pogo_action action) {
    if (action == POGO_ACTION_REWIND && frame->device == POGO_DEVICE_TOUCH) {
        return (pogo_button_text){"◀◀"};
    }
    const bool is_pad = frame->device == POGO_DEVICE_GAMEPAD;
    const pogo_button button = pogo_bindings_button(pogo_app_bindings(frame->app), 0, action,
                                                    is_pad ? frame->device : POGO_DEVICE_KEYBOARD);
    return pogo_app_button_label(frame->app, button);
}
