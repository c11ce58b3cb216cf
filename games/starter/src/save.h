// What the game remembers for next time: the stars won in each level.
#ifndef SAVE_H
#define SAVE_H

#include "levels.h"

#include <pogo/pogo.h>

enum {
    MAX_STARS = 3,
};

// The most stars won in a level, or 0 if it has not been finished.
int saved_stars(pogo_app *app, const level *which);
void save_stars(pogo_app *app, const level *which, int stars);

#endif
