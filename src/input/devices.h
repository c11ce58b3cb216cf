// What is held down on every device just now, and which actions that comes to.
#ifndef POGO_INPUT_DEVICES_H
#define POGO_INPUT_DEVICES_H

#include <pogo/bindings.h>

#include "input/buttons.h"

enum {
    PAD_AXES = POGO_PAD_AXIS_RIGHT_TRIGGER + 1,
    MAX_FINGERS = 10,
};

typedef struct pogo__pad {
    bool is_down[BUTTON_LIMIT - POGO_PAD_SOUTH];
    float axes[PAD_AXES];
} pogo__pad;

typedef struct pogo__finger {
    bool is_down;
    pogo_vec2 position;
} pogo__finger;

// All zero is nothing held.
typedef struct pogo__devices {
    bool is_down[POGO_TOUCH]; // keys and mouse buttons
    pogo__finger fingers[MAX_FINGERS];
    pogo__pad pads[POGO_MAX_PLAYERS];
    pogo_vec2 pointer; // the mouse or finger that moved last, in view pixels
    pogo_vec2 view_size;
    bool is_typing;
    bool has_screen_buttons;
    uint32_t screen_actions; // those that they hold
} pogo__devices;

// Takes note of an event, ignoring one that makes no sense. Returns the button that it pressed.
pogo_button pogo__devices_apply(pogo__devices *devices, const pogo_device_event *event);

// Whose input is wanted. Gamepads are dealt out among the `count` players in turn.
typedef struct pogo__seat {
    const pogo_bindings *bindings;
    int32_t player;
    int32_t count;
} pogo__seat;

// The bits of the actions that are held.
uint32_t pogo__devices_actions(const pogo__devices *devices, pogo__seat seat);

// Fills in the axes and pointer of an input whose `held` is set, with no two opposites in it.
void pogo__devices_measure(const pogo__devices *devices, pogo__seat seat, pogo_input *input);

#endif
