// What is printed on the player's own keys and gamepad buttons.
#include "platform/window_private.h"

enum {
    FACE_BUTTONS = POGO_PAD_NORTH - POGO_PAD_SOUTH + 1,
    LAST_LATIN = 0x17f, // of those that the built-in font has
};

static bool is_latin(SDL_Keycode code) {
    return code > ' ' && code <= LAST_LATIN;
}

// Keyboards for Russian, Greek, Arabic and the like have the US letters printed beside their own,
// and games go by those. D's place has a letter on every layout, so it tells which kind this is.
static const char *key_label(pogo_button key) {
    const bool prints = (key >= POGO_KEY_A && key <= POGO_KEY_Z) ||
                        (key >= POGO_KEY_MINUS && key <= POGO_KEY_SLASH);
    if (!prints || !is_latin(compat_key_of(SDL_SCANCODE_D))) {
        return NULL;
    }
    const SDL_Keycode code = compat_key_of((SDL_Scancode)key);
    return is_latin(code) ? SDL_GetKeyName(code) : NULL;
}

const char *pogo__window_button_label(const pogo__window *window, pogo_button button) {
    static const char *const FACES[][FACE_BUTTONS] = {
        [COMPAT_PAD_NINTENDO] = {"Pad B", "Pad A", "Pad Y", "Pad X"},
        [COMPAT_PAD_PLAYSTATION] = {"Pad Cross", "Pad Circle", "Pad Square", "Pad Triangle"},
    };
    if (button >= POGO_PAD_SOUTH && button <= POGO_PAD_NORTH) {
        return FACES[window->pad_style][button - POGO_PAD_SOUTH];
    }
    return key_label(button);
}
