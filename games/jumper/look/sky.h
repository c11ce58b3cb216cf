// The backdrop: a sky that goes from morning to night with height, and round again, and the
// clouds, birds and hills in front of it.
#ifndef JUMPER_LOOK_SKY_H
#define JUMPER_LOOK_SKY_H

#include "look/art.h"

enum {
    SKY_UNITS = 500, // how far Bob climbs from one morning to the next
};

// Covers the view. `climb` is how many pixels the camera has risen. The batch must have no camera.
void sky_draw(const canvas *on, double climb);

#endif
