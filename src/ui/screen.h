// A screen of a heading, some text and a menu, laid out to suit any view. It has pixels of its own,
// each a whole number of the view's.
#ifndef POGO_UI_SCREEN_H
#define POGO_UI_SCREEN_H

#include <pogo/menu.h>

// Its words are shown as they are given.
typedef struct pogo__screen {
    pogo_vec2 view_size;
    pogo_menu_style style;
    const char *heading;
    bool is_large;    // the heading is a game's title
    const char *text; // optional: under the heading
    const char *note; // optional: one or two lines under the menu
    pogo_rect row;    // optional: the menu's top row, in place of the one that suits it
    float spacing;    // between such rows
} pogo__screen;

// Lays out the menu, and has it act on a frame's `menu` input.
pogo_menu_result pogo__screen_update(const pogo__screen *screen, pogo_menu *menu, pogo_input input);

// Dims whatever has been drawn.
void pogo__screen_draw_shade(pogo_batch *batch);

// These leave the batch drawing in the screen's pixels.
void pogo__screen_draw_words(pogo_batch *batch, const pogo__screen *screen, const pogo_menu *menu);
void pogo__screen_draw_menu(pogo_batch *batch, const pogo__screen *screen, const pogo_menu *menu);

// The menu as it is drawn, in view pixels.
pogo_menu pogo__screen_menu_in_view(const pogo__screen *screen, const pogo_menu *menu);

#endif
