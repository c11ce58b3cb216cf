// Device events go in; the players' input for each tick, and the input of each frame, come out.
#ifndef POGO_INPUT_CONTROLS_H
#define POGO_INPUT_CONTROLS_H

#include <pogo/sim.h>

#include "input/devices.h"
#include "input/latch.h"

typedef struct pogo__controls {
    pogo__devices devices;
    pogo_bindings bindings;
    pogo_bindings menu_bindings;
    int32_t player_count;
    pogo__latch players[POGO_MAX_PLAYERS]; // read each tick
    pogo__latch everyone;                  // these two are read each frame
    pogo__latch menu;
    float until_repeat;
} pogo__controls;

// Takes in an event, and returns the button that it pressed.
pogo_button pogo__controls_apply(pogo__controls *controls, const pogo_device_event *event);

// What all the players together, and the menus' buttons, did in a frame of `seconds`.
void pogo__controls_read_frame(pogo__controls *controls, float seconds, pogo_input *everyone,
                               pogo_input *menu);

// The inputs that the next tick would have, and the call that uses them up.
pogo_inputs pogo__controls_peek_tick(const pogo__controls *controls);
void pogo__controls_end_tick(pogo__controls *controls);

#endif
