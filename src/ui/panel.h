// Pogo's own text on screen. It is laid out in units that keep it sharp and of a readable size,
// whatever the size of the game's view.
#ifndef POGO_UI_PANEL_H
#define POGO_UI_PANEL_H

#include <pogo/batch.h>
#include <pogo/font.h>
#include <pogo/input.h>
#include <pogo/translation.h>

enum {
    PANEL_MARGIN = 4,
    PANEL_LINE = 12,
    PANEL_HEADING_HEIGHT = 34,
};

#define PANEL_BACK pogo_color_rgba(0x10121cdc)
#define PANEL_DIM pogo_color_rgb(0x9aa3c0)
#define PANEL_ACCENT pogo_color_rgb(0xffd35c)
#define PANEL_ALARM pogo_color_rgb(0xff7a70)

typedef struct pogo__panel {
    pogo_batch *batch;
    pogo_font *font;
    pogo_camera camera;                  // from those units to view pixels
    pogo_vec2 size;                      // of what can be seen, in those units
    const pogo_translation *translation; // optional
} pogo__panel;

pogo__panel pogo__panel_make(pogo_batch *batch, pogo_font *font, const pogo_viewport *viewport);

// `input` with `pointer`, which is in view pixels, as its pointer in the panel's units.
pogo_input pogo__panel_input(const pogo__panel *panel, pogo_input input, pogo_vec2 pointer);

// Has the batch draw in the panel's units from here on.
void pogo__panel_begin(const pogo__panel *panel);

// Draws text on a box.
void pogo__panel_text(const pogo__panel *panel, const char *text, const pogo_text_options *options);

// Draws large text, translated and centred above the height `bottom`.
void pogo__panel_heading(const pogo__panel *panel, const char *text, float bottom);

// These draw wrapped text on a box: at the top, and in the alarm colour at the bottom.
void pogo__panel_notice(const pogo__panel *panel, const char *text);
void pogo__panel_alarm(const pogo__panel *panel, const char *text);

#endif
