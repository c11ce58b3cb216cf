// The title, play, pause and ending screens.
#ifndef POGO_PLAYER_SCREENS_H
#define POGO_PLAYER_SCREENS_H

#include <pogo/pogo.h>

enum {
    MOST_FIXED_ROWS = 6, // in any menu, beside a row for each level
};

extern const pogo_scene TITLE_SCREEN;

void apply_sound(pogo_app *app, bool has_sound);

#endif
