// One player's input for one tick: plain data, whether it came from a device, a replay or the
// solver.
#ifndef POGO_INPUT_H
#define POGO_INPUT_H

#include <pogo/vec2.h>

POGO_BEGIN_C

enum {
    POGO_MAX_PLAYERS = 4,
    POGO_MAX_ACTIONS = 32,
    POGO_AXIS_FULL = 127, // a stick pushed all the way; coarse, so that replays stay small
};

// The actions that every game has. A game numbers its own from POGO_ACTION_CUSTOM.
typedef enum pogo_action {
    POGO_ACTION_LEFT,
    POGO_ACTION_RIGHT,
    POGO_ACTION_UP,
    POGO_ACTION_DOWN,
    POGO_ACTION_JUMP,
    POGO_ACTION_DASH,
    POGO_ACTION_FIRE,
    POGO_ACTION_POINTER, // the mouse's main button, or a finger
    POGO_ACTION_CUSTOM = 16,
} pogo_action;

// The bit of an action in `held`, `pressed` and `released`.
#define POGO_ACTION_BIT(action) (UINT32_C(1) << (action))

typedef enum pogo_axis {
    POGO_AXIS_X, // right is positive; from a stick, or the left and right actions
    POGO_AXIS_Y, // down is positive
    POGO_AXIS_AIM_X,
    POGO_AXIS_AIM_Y,
    POGO_AXIS_COUNT,
} pogo_axis;

// All zero is no input. A tap shorter than a tick is held, pressed and released in that tick.
typedef struct pogo_input {
    uint32_t held;
    uint32_t pressed;             // went down since the last tick
    uint32_t released;            // went up since the last tick
    int8_t axes[POGO_AXIS_COUNT]; // from -POGO_AXIS_FULL to POGO_AXIS_FULL
    int16_t pointer_x;            // in view pixels
    int16_t pointer_y;
} pogo_input;

// Whether an action is down in this tick.
static inline bool pogo_input_held(const pogo_input *input, pogo_action action) {
    return (input->held & POGO_ACTION_BIT(action)) != 0;
}

// Whether an action went down since the last tick.
static inline bool pogo_input_pressed(const pogo_input *input, pogo_action action) {
    return (input->pressed & POGO_ACTION_BIT(action)) != 0;
}

// Whether an action went up since the last tick.
static inline bool pogo_input_released(const pogo_input *input, pogo_action action) {
    return (input->released & POGO_ACTION_BIT(action)) != 0;
}

// An axis, from -1 to 1.
static inline float pogo_input_axis(const pogo_input *input, pogo_axis axis) {
    return (float)input->axes[axis] / (float)POGO_AXIS_FULL;
}

// Where the mouse or finger is, in view pixels.
static inline pogo_vec2 pogo_input_pointer(const pogo_input *input) {
    return pogo_vec2_make(input->pointer_x, input->pointer_y);
}

POGO_END_C

#endif
