// The look and sound that the screens share. Places and sizes are in view pixels.
#ifndef SCREENS_WIDGETS_H
#define SCREENS_WIDGETS_H

#include <pogo/pogo.h>

#define GOLD pogo_color_rgb(0xffe866)
#define INK pogo_color_rgb(0x1f1635)
#define SHADE pogo_color_rgba(0x1f1635c0) // dims whatever is under it

// A menu in the middle of the screen. It points to `items`, so keep them.
pogo_menu make_menu(const pogo_frame *frame, const pogo_menu_item *items, int count);

// Lets the player work a menu for one frame, with sound, and returns what he did.
pogo_menu_result update_menu(const pogo_frame *frame, pogo_menu *menu);

// Plays the sound for what the player did in a menu.
void play_menu_sound(const pogo_frame *frame, pogo_menu_result result);

void draw_menu(const pogo_frame *frame, const pogo_menu *menu);

// Draws large text above the menu.
void draw_heading(const pogo_frame *frame, const char *text);

// Draws a line of small text, with its middle at height `y`.
void draw_caption(const pogo_frame *frame, float y, const char *text);

// Draws a caption that says which button goes on, for the device that the player is using.
void draw_prompt(const pogo_frame *frame, float y, const char *before);

// A row of stars, such as "★ ★ ·" for two. It is empty for none.
const char *stars_text(int stars);

#endif
