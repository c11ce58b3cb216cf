// Which buttons there are.
#ifndef POGO_INPUT_BUTTONS_H
#define POGO_INPUT_BUTTONS_H

#include <pogo/devices.h>

#include "core/text.h"

enum {
    KEYPAD_1 = POGO_KEY_KEYPAD_ENTER + 1,
    KEYPAD_0 = KEYPAD_1 + 9,
    BUTTON_LIMIT = POGO_PAD_RIGHT_TRIGGER + 1,
};

static inline bool pogo__button_exists(pogo_button button) {
    return button > POGO_BUTTON_NONE && (int)button < BUTTON_LIMIT;
}

// As pogo_button_name, but a punctuation key is the sign that a US keyboard has on it.
pogo_button_text pogo__button_us_label(pogo_button button);

pogo_button pogo__button_find(pogo__span name);

#endif
