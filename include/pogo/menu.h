// Menus that the keyboard, a gamepad, the mouse and touch all drive: a column of buttons, toggles,
// sliders and choices. Draw one with pogo_draw_menu, or in your own way from its rectangles.
#ifndef POGO_MENU_H
#define POGO_MENU_H

#include <pogo/batch.h>
#include <pogo/bindings.h>
#include <pogo/font.h>
#include <pogo/translation.h>

POGO_BEGIN_C

// A button, unless it points to a value to change.
typedef struct pogo_menu_item {
    const char *label;
    const char *detail; // optional: text at the right of a button, such as the key that it rebinds
    bool *toggle;
    float *slider;              // from 0 to 1, in tenths unless it is dragged
    int32_t *choice;            // which of `choices`
    const char *const *choices; // ends with NULL
    bool is_disabled;           // shown, but passed over
} pogo_menu_item;

// Set the first group of fields, and start the rest as zero. It points to `items`.
typedef struct pogo_menu {
    const pogo_menu_item *items;
    int32_t count;
    pogo_rect row;        // the top row, in view pixels
    float spacing;        // between rows
    int32_t visible_rows; // the menu scrolls if it has more; 0 means all
    int32_t selected;

    int32_t first_visible; // these are kept by pogo_menu_update
    pogo_vec2 pointer;
    bool has_pointer;
    bool is_pressed;
} pogo_menu;

// What happened, to the item that is now `selected`.
typedef enum pogo_menu_result {
    POGO_MENU_NONE,
    POGO_MENU_MOVED,   // it became the selected one
    POGO_MENU_CHOSEN,  // it is a button, and was pressed
    POGO_MENU_CHANGED, // its value changed
    POGO_MENU_BACK,    // the player wants to leave the menu
} pogo_menu_result;

// Acts on one frame of input, normally a frame's `menu`.
POGO_API pogo_menu_result pogo_menu_update(pogo_menu *menu, const pogo_input *input);

// Where an item is, in view pixels; all zero if it is scrolled out of sight.
POGO_API pogo_rect pogo_menu_row(const pogo_menu *menu, int32_t index);

// The right-hand part of that, where its value goes: a slider runs from one end to the other.
POGO_API pogo_rect pogo_menu_value_area(const pogo_menu *menu, int32_t index);

// The words for an item's value: "On" or "Off", its choice or its detail. NULL if it has none.
// They are yet to be translated.
POGO_API const char *pogo_menu_value_text(const pogo_menu_item *item);

typedef struct pogo_menu_style {
    pogo_font *font;
    pogo_color text;
    pogo_color selected_text;
    pogo_color disabled_text;
    pogo_color row; // behind each row; may be clear
    pogo_color selected_row;
    const pogo_translation *translation; // optional: labels and values are keys into it
} pogo_menu_style;

// A plain look in `font`.
POGO_API pogo_menu_style pogo_menu_style_defaults(pogo_font *font);

// Draws the menu. The batch should have no camera, or the pointer will not match.
POGO_API void pogo_draw_menu(pogo_batch *batch, const pogo_menu *menu,
                             const pogo_menu_style *style);

POGO_END_C

#endif
