// A pogo_menu with Jumper's look and sounds.
#ifndef JUMPER_SCREENS_PAGE_H
#define JUMPER_SCREENS_PAGE_H

#include "look/widgets.h"

enum {
    MOST_PAGE_ITEMS = 10,
    ROW_HEIGHT = 20,
    ROW_PITCH = 23,
    NARROW_ROW = 112,
    WIDE_ROW = 184,
};

typedef struct page {
    pogo_menu menu;
    pogo_menu_item items[MOST_PAGE_ITEMS];
} page;

// Makes a column of copies of `items`, centred across the view.
void page_open(page *it, const pogo_menu_item *items, size_t count, float top, float width);

// Acts on the frame's input, with a sound to match.
pogo_menu_result page_update(page *it, const pogo_frame *frame);

// That sound alone.
void page_sound(const pogo_frame *frame, pogo_menu_result result);

// Draws every row.
void page_draw(const page *it, const canvas *on);

// The colours and y of a row's text, for adding more to it.
pogo_text_options page_text_style(const page *it, int32_t index);

// Whether the player has confirmed, clicked or tapped, for screens with no menu.
bool is_tapped(const pogo_frame *frame);

// What to call that in a prompt, on the device in use: "Press Enter".
pogo_phrase tap_words(const pogo_frame *frame);

// What to call an action's button in a prompt: "R".
pogo_button_text action_words(const pogo_frame *frame, pogo_action action);

#endif
