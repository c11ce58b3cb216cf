// The keyboard, mouse, touch screen and gamepads, as buttons and events. To turn them into a
// player's actions, see pogo/bindings.h.
#ifndef POGO_DEVICES_H
#define POGO_DEVICES_H

#include <pogo/vec2.h>

POGO_BEGIN_C

// Anything that can be pressed. A key is a place on the keyboard, named as on a US one and numbered
// as in USB; keys with no name here have their numbers too.
typedef enum pogo_button {
    POGO_BUTTON_NONE,

    POGO_KEY_A = 4,
    POGO_KEY_B,
    POGO_KEY_C,
    POGO_KEY_D,
    POGO_KEY_E,
    POGO_KEY_F,
    POGO_KEY_G,
    POGO_KEY_H,
    POGO_KEY_I,
    POGO_KEY_J,
    POGO_KEY_K,
    POGO_KEY_L,
    POGO_KEY_M,
    POGO_KEY_N,
    POGO_KEY_O,
    POGO_KEY_P,
    POGO_KEY_Q,
    POGO_KEY_R,
    POGO_KEY_S,
    POGO_KEY_T,
    POGO_KEY_U,
    POGO_KEY_V,
    POGO_KEY_W,
    POGO_KEY_X,
    POGO_KEY_Y,
    POGO_KEY_Z,
    POGO_KEY_1,
    POGO_KEY_2,
    POGO_KEY_3,
    POGO_KEY_4,
    POGO_KEY_5,
    POGO_KEY_6,
    POGO_KEY_7,
    POGO_KEY_8,
    POGO_KEY_9,
    POGO_KEY_0,
    POGO_KEY_ENTER,
    POGO_KEY_ESCAPE,
    POGO_KEY_BACKSPACE,
    POGO_KEY_TAB,
    POGO_KEY_SPACE,
    POGO_KEY_MINUS,
    POGO_KEY_EQUALS,
    POGO_KEY_LEFT_BRACKET,
    POGO_KEY_RIGHT_BRACKET,
    POGO_KEY_BACKSLASH,
    POGO_KEY_SEMICOLON = 51,
    POGO_KEY_APOSTROPHE,
    POGO_KEY_GRAVE,
    POGO_KEY_COMMA,
    POGO_KEY_PERIOD,
    POGO_KEY_SLASH,
    POGO_KEY_CAPS_LOCK,
    POGO_KEY_F1,
    POGO_KEY_F2,
    POGO_KEY_F3,
    POGO_KEY_F4,
    POGO_KEY_F5,
    POGO_KEY_F6,
    POGO_KEY_F7,
    POGO_KEY_F8,
    POGO_KEY_F9,
    POGO_KEY_F10,
    POGO_KEY_F11,
    POGO_KEY_F12,
    POGO_KEY_INSERT = 73,
    POGO_KEY_HOME,
    POGO_KEY_PAGE_UP,
    POGO_KEY_DELETE,
    POGO_KEY_END,
    POGO_KEY_PAGE_DOWN,
    POGO_KEY_RIGHT,
    POGO_KEY_LEFT,
    POGO_KEY_DOWN,
    POGO_KEY_UP,
    POGO_KEY_KEYPAD_ENTER = 88,
    POGO_KEY_LEFT_CTRL = 224,
    POGO_KEY_LEFT_SHIFT,
    POGO_KEY_LEFT_ALT,
    POGO_KEY_RIGHT_CTRL = 228,
    POGO_KEY_RIGHT_SHIFT,
    POGO_KEY_RIGHT_ALT,

    POGO_MOUSE_LEFT = 512,
    POGO_MOUSE_MIDDLE,
    POGO_MOUSE_RIGHT,
    POGO_TOUCH = 527, // any finger

    POGO_PAD_SOUTH, // A on an Xbox pad
    POGO_PAD_EAST,
    POGO_PAD_WEST,
    POGO_PAD_NORTH,
    POGO_PAD_BACK,
    POGO_PAD_GUIDE,
    POGO_PAD_START,
    POGO_PAD_LEFT_STICK, // pushed in
    POGO_PAD_RIGHT_STICK,
    POGO_PAD_LEFT_SHOULDER,
    POGO_PAD_RIGHT_SHOULDER,
    POGO_PAD_UP,
    POGO_PAD_DOWN,
    POGO_PAD_LEFT,
    POGO_PAD_RIGHT,
    // These are pressed by moving an axis past half way.
    POGO_PAD_STICK_LEFT = 560,
    POGO_PAD_STICK_RIGHT,
    POGO_PAD_STICK_UP,
    POGO_PAD_STICK_DOWN,
    POGO_PAD_AIM_LEFT,
    POGO_PAD_AIM_RIGHT,
    POGO_PAD_AIM_UP,
    POGO_PAD_AIM_DOWN,
    POGO_PAD_LEFT_TRIGGER,
    POGO_PAD_RIGHT_TRIGGER,
} pogo_button;

typedef enum pogo_device {
    POGO_DEVICE_KEYBOARD,
    POGO_DEVICE_MOUSE,
    POGO_DEVICE_TOUCH,
    POGO_DEVICE_GAMEPAD,
} pogo_device;

// What a button is on.
POGO_API pogo_device pogo_button_device(pogo_button button);

enum {
    POGO_BUTTON_NAME_SIZE = 24,
    POGO_TYPED_SIZE = 64,
};

typedef struct pogo_button_text {
    char text[POGO_BUTTON_NAME_SIZE];
} pogo_button_text;

// A short name that never changes, such as "Space", "Pad A" or "Key 100". Saves hold these.
POGO_API pogo_button_text pogo_button_name(pogo_button button);

// The button of that name, in any letter case; POGO_BUTTON_NONE if there is none.
POGO_API pogo_button pogo_button_find(const char *name);

typedef enum pogo_pad_axis {
    POGO_PAD_AXIS_STICK_X, // from -1 to 1, with right and down positive
    POGO_PAD_AXIS_STICK_Y,
    POGO_PAD_AXIS_AIM_X,
    POGO_PAD_AXIS_AIM_Y,
    POGO_PAD_AXIS_LEFT_TRIGGER, // from 0 to 1
    POGO_PAD_AXIS_RIGHT_TRIGGER,
} pogo_pad_axis;

typedef enum pogo_device_event_kind {
    POGO_DEVICE_EVENT_DOWN,        // `button`; with `position` for the mouse or a finger
    POGO_DEVICE_EVENT_UP,          // the same
    POGO_DEVICE_EVENT_MOVE,        // `position`; `button` is POGO_TOUCH for a finger
    POGO_DEVICE_EVENT_AXIS,        // `axis` and `value`
    POGO_DEVICE_EVENT_TEXT,        // `text`
    POGO_DEVICE_EVENT_PAD_ADDED,   // `index`
    POGO_DEVICE_EVENT_PAD_REMOVED, // `index`
    POGO_DEVICE_EVENT_FOCUS_LOST,
    POGO_DEVICE_EVENT_QUIT, // the window was closed
    // `actions`. From the first of these, the default bindings' touch areas give way to the
    // buttons.
    POGO_DEVICE_EVENT_ACTIONS,
} pogo_device_event_kind;

// Something that a device did. Tests, and platforms of your own, give these to pogo_app_send.
typedef struct pogo_device_event {
    pogo_device_event_kind kind;
    pogo_button button;
    int32_t index;      // which gamepad or finger, from 0
    pogo_vec2 position; // in view pixels
    pogo_pad_axis axis;
    float value;
    char text[POGO_TYPED_SIZE]; // UTF-8; '\b' rubs out a character
    uint32_t actions; // the bits of those that on-screen buttons hold, for the first player
} pogo_device_event;

POGO_END_C

#endif
