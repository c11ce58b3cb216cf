// Puts a frame's drawing together.
#ifndef POGO_APP_PICTURE_H
#define POGO_APP_PICTURE_H

#include <pogo/app.h>

// Fills the frame's batch, for a window or picture of that size.
void pogo__app_draw(pogo_app *app, pogo_vec2 target_size);

#endif
