// Turns SDL's events into Pogo's, and opens gamepads as they come and go.
#include "platform/window_private.h"

#include "core/memory.h"
#include "core/text.h"

#include <math.h>
#include <string.h>

// Keys, mouse buttons, gamepad buttons and axes are all in SDL's own order.
_Static_assert((int)POGO_KEY_RIGHT_ALT == (int)SDL_SCANCODE_RALT, "keys are scancodes");
_Static_assert(POGO_PAD_RIGHT - POGO_PAD_SOUTH == SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "same buttons");
_Static_assert(POGO_PAD_AXIS_RIGHT_TRIGGER + 1 == SDL_GAMEPAD_AXIS_COUNT, "same axes");

static pogo_device_event_kind edge(bool is_down) {
    return is_down ? POGO_DEVICE_EVENT_DOWN : POGO_DEVICE_EVENT_UP;
}

// The system's key repeat matters only for rubbing out text.
static bool read_key(const SDL_Event *from, pogo_device_event *to) {
    const SDL_Scancode key = compat_event_scancode(from);
    if (from->key.repeat) {
        *to = (pogo_device_event){.kind = POGO_DEVICE_EVENT_TEXT, .text = "\b"};
        return key == SDL_SCANCODE_BACKSPACE;
    }
    to->kind = edge(from->type == SDL_EVENT_KEY_DOWN);
    to->button = (pogo_button)key;
    return key != SDL_SCANCODE_UNKNOWN;
}

// An input method may give a whole sentence at once. The rest is kept for the events that follow.
static bool read_text(pogo__window *window, const char *text, pogo_device_event *to) {
    to->kind = POGO_DEVICE_EVENT_TEXT;
    pogo__text_copy(to->text, sizeof to->text, text);
    const char *rest = text + strlen(to->text);
    char *kept = rest > text && *rest ? pogo__copy_text(rest, NULL) : NULL;
    free(window->untaken_text);
    window->untaken_text = kept;
    return true;
}

static pogo_vec2 fraction_of(const pogo__window *window, float x, float y) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return pogo_vec2_make(x / (float)SDL_max(width, 1), y / (float)SDL_max(height, 1));
}

// SDL also reports the first finger as a mouse, which would count it twice.
static bool read_mouse(const pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    if (from->type == SDL_EVENT_MOUSE_MOTION) {
        to->kind = POGO_DEVICE_EVENT_MOVE;
        to->position = fraction_of(window, (float)from->motion.x, (float)from->motion.y);
        return from->motion.which != SDL_TOUCH_MOUSEID;
    }
    to->kind = edge(from->type == SDL_EVENT_MOUSE_BUTTON_DOWN);
    to->button = (pogo_button)(POGO_MOUSE_LEFT + from->button.button - SDL_BUTTON_LEFT);
    to->position = fraction_of(window, (float)from->button.x, (float)from->button.y);
    return from->button.which != SDL_TOUCH_MOUSEID && to->button < POGO_TOUCH;
}

static bool read_finger(pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    const int64_t id = compat_event_finger(from);
    const bool is_new = from->type == SDL_EVENT_FINGER_DOWN;
    const bool is_moved = from->type == SDL_EVENT_FINGER_MOTION;
    for (int32_t i = 0; i < WINDOW_FINGERS; i++) {
        pogo__finger_slot *slot = &window->fingers[i];
        if (is_new ? !slot->is_down : slot->is_down && slot->id == id) {
            *slot = (pogo__finger_slot){id, is_new || is_moved};
            to->kind = is_moved ? POGO_DEVICE_EVENT_MOVE : edge(is_new);
            to->button = POGO_TOUCH;
            to->index = i;
            to->position = pogo_vec2_make(from->tfinger.x, from->tfinger.y);
            return true;
        }
    }
    return false;
}

// Which slot holds `pad`, or -1. NULL finds the lowest empty one.
static int32_t find_slot(const pogo__window *window, const SDL_Gamepad *pad) {
    for (int32_t i = 0; i < POGO_MAX_PLAYERS; i++) {
        if (window->pads[i] == pad) {
            return i;
        }
    }
    return -1;
}

static bool find_pad(const pogo__window *window, SDL_JoystickID id, pogo_device_event *to) {
    const SDL_Gamepad *pad = SDL_GetGamepadFromID(id);
    to->index = pad ? find_slot(window, pad) : -1;
    return to->index >= 0;
}

static bool add_pad(pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    SDL_Gamepad *pad = compat_open_gamepad(from);
    if (!pad) {
        return false;
    }
    to->kind = POGO_DEVICE_EVENT_PAD_ADDED;
    to->index = find_slot(window, NULL);
    if (to->index < 0 || find_slot(window, pad) >= 0) {
        SDL_CloseGamepad(pad);
        return false;
    }
    window->pads[to->index] = pad;
    window->pad_style = compat_style_of(pad);
    return true;
}

static bool remove_pad(pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    if (!find_pad(window, from->gdevice.which, to)) {
        return false;
    }
    to->kind = POGO_DEVICE_EVENT_PAD_REMOVED;
    SDL_CloseGamepad(window->pads[to->index]);
    window->pads[to->index] = NULL;
    return true;
}

static bool read_pad(pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    if (from->type == SDL_EVENT_GAMEPAD_AXIS_MOTION) {
        to->kind = POGO_DEVICE_EVENT_AXIS;
        to->axis = (pogo_pad_axis)from->gaxis.axis;
        to->value = fmaxf((float)from->gaxis.value / SDL_JOYSTICK_AXIS_MAX, -1);
        return find_pad(window, from->gaxis.which, to);
    }
    to->kind = edge(from->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
    to->button = (pogo_button)(POGO_PAD_SOUTH + from->gbutton.button);
    if (to->button >= POGO_PAD_STICK_LEFT || !find_pad(window, from->gbutton.which, to)) {
        return false;
    }
    window->pad_style = compat_style_of(window->pads[to->index]);
    return true;
}

void pogo__window_rumble(pogo__window *window, int32_t pad, float strength, float seconds) {
    const Uint16 speed = (Uint16)(strength * UINT16_MAX);
    const Uint32 milliseconds = (Uint32)ceilf(seconds * 1000); // SDL takes 0 as for ever
    if (window->pads[pad]) {
        SDL_RumbleGamepad(window->pads[pad], speed, speed, milliseconds);
    }
}

static bool translate(pogo__window *window, const SDL_Event *from, pogo_device_event *to) {
    switch (from->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return read_key(from, to);
    case SDL_EVENT_TEXT_INPUT:
        return read_text(window, from->text.text, to);
    case SDL_EVENT_MOUSE_MOTION:
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return read_mouse(window, from, to);
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_CANCELED:
        return read_finger(window, from, to);
    case SDL_EVENT_GAMEPAD_ADDED:
        return add_pad(window, from, to);
    case SDL_EVENT_GAMEPAD_REMOVED:
        return remove_pad(window, from, to);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return read_pad(window, from, to);
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        to->kind = POGO_DEVICE_EVENT_FOCUS_LOST;
        return true;
    case SDL_EVENT_QUIT:
        to->kind = POGO_DEVICE_EVENT_QUIT;
        return true;
    case SDL_EVENT_RENDER_DEVICE_LOST:
        window->gpu_news = GPU_LOST;
        window->is_stale = true;
        return false;
    case SDL_EVENT_RENDER_DEVICE_RESET:
    case SDL_EVENT_WINDOW_EXPOSED:
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        window->is_stale = true;
        return false;
    default:
        return false;
    }
}

bool pogo__window_poll(pogo__window *window, pogo_device_event *event) {
    if (window->untaken_text) {
        *event = (pogo_device_event){0};
        return read_text(window, window->untaken_text, event);
    }
    if (pogo__window_poll_page(window, event)) {
        return true;
    }
    SDL_Event from;
    while (compat_poll_event(&from)) {
        *event = (pogo_device_event){0};
        if (translate(window, &from, event)) {
            return true;
        }
    }
    return false;
}
