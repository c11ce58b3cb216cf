// The one menu that is open, and the words around it. All are in the text's own pixels.
#ifndef POGO_PLAYER_WIDGETS_H
#define POGO_PLAYER_WIDGETS_H

#include "game.h"

void clear_menu(const pogo_frame *frame);
void add_row(const pogo_frame *frame, pogo_menu_item item);
pogo_menu_result update_menu(const pogo_frame *frame);

// Dims the game, and draws the heading and the menu.
void draw_page(const pogo_frame *frame, const char *heading);

// A line under the heading.
void draw_caption(const pogo_frame *frame, const char *text);

time_text time_text_of(int64_t ticks);

#endif
