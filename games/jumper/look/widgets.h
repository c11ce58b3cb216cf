// The pieces that screens are made of: frames, icons, lettering and text, in view pixels.
#ifndef JUMPER_LOOK_WIDGETS_H
#define JUMPER_LOOK_WIDGETS_H

#include "look/art.h"

// The cells of frames.png.
typedef enum frame_id {
    FRAME_PANEL,
    FRAME_BUTTON,
    FRAME_SELECTED,
    FRAME_DARK,
    FRAME_INSET,
} frame_id;

// The cells of icons.png.
typedef enum icon_id {
    ICON_PAUSE,
    ICON_REWIND,
    ICON_PLAY,
    ICON_TROPHY,
    ICON_BOB,
    ICON_CASTLE,
    ICON_GHOST,
    ICON_STAR,
    ICON_CLOSE,
} icon_id;

// Stretches a frame over `area`, keeping its corners.
void draw_frame(const canvas *on, frame_id id, pogo_rect area);

// Draws an icon with its middle at a point.
void draw_icon(const canvas *on, icon_id id, float x, float y);

// Draws a button with an icon on it.
void draw_icon_button(const canvas *on, icon_id icon, pogo_rect area, bool is_down);

// Draws a number in the display lettering, from its top left corner.
void draw_number(const canvas *on, int64_t number, float x, float y);

// The text that the rest take is in English, and they translate it.

// Draws a heading, centred across the view. One of capitals and digits alone is in that lettering,
// with a ripple running through it.
void draw_heading(const canvas *on, const char *text, float y);

// Dims the view, and draws a panel across it with `title` on its top edge.
void draw_panel(const canvas *on, const char *title, float top, float height);

// What goes into a text's placeholders: VALUES({"level", .number = 3}).
#define VALUES(...) ((const pogo_placeholder[]){__VA_ARGS__, {0}})

// Draws text, and fills in its placeholders from `values`, which may be NULL.
void draw_words(const canvas *on, const pogo_text_options *options, const char *text,
                const pogo_placeholder *values);

// The same, centred across the view and wrapped to fit a panel: dark for on a panel, and white with
// an outline for over the sky.
void draw_note(const canvas *on, float y, pogo_color color, const char *text,
               const pogo_placeholder *values);
void draw_caption(const canvas *on, float y, const char *text, const pogo_placeholder *values);

enum {
    SEED_TEXT_SIZE = 21, // the digits of 2^64 - 1, and a zero byte
};

typedef struct seed_text {
    char text[SEED_TEXT_SIZE];
} seed_text;

// A seed may be too large for a placeholder's number.
seed_text seed_as_text(uint64_t seed);

#endif
