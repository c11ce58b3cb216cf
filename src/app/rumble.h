// Shakes each player's gamepads.
#ifndef POGO_APP_RUMBLE_H
#define POGO_APP_RUMBLE_H

#include <pogo/frame.h>

#include "app/display.h"
#include "input/controls.h"

typedef struct pogo__rumble {
    const pogo_frame *frame;
    const pogo__display *display;
    const pogo__controls *controls;
    float strengths[POGO_MAX_PLAYERS];
    double ends[POGO_MAX_PLAYERS]; // on the frame's clock
} pogo__rumble;

// It has no effect while a stronger one goes on.
void pogo__rumble_start(pogo__rumble *rumble, int32_t player, float strength, float seconds);

#endif
