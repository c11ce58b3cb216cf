// The app's own text on screen. It is laid out in units that keep it sharp and of a readable size,
// whatever the size of the game's view.
#ifndef POGO_APP_PANEL_H
#define POGO_APP_PANEL_H

#include "app/app.h"

enum {
    PANEL_MARGIN = 4,
    PANEL_LINE = 12,
};

#define PANEL_BACK pogo_color_rgba(0x10121cdc)
#define PANEL_DIM pogo_color_rgb(0x9aa3c0)
#define PANEL_ACCENT pogo_color_rgb(0xffd35c)
#define PANEL_ALARM pogo_color_rgb(0xff7a70)

// The view's size in those units.
pogo_vec2 pogo__panel_space(const pogo_app *app);

// The frame's menu input, with its pointer in those units.
pogo_input pogo__panel_input(const pogo_app *app);

// Has the batch draw in those units from here on.
void pogo__panel_begin(pogo_app *app);

// Draws text on a box.
void pogo__panel_text(pogo_app *app, const char *text, const pogo_text_options *options);

// Draws the notice and the error of a failed reload, if there are any.
void pogo__panel_draw_messages(pogo_app *app);

#endif
