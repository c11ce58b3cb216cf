// The names of buttons.
#include "input/buttons.h"

#include <stdio.h>

static const char *const NAMES[BUTTON_LIMIT] = {
    [POGO_BUTTON_NONE] = "None",
    [POGO_KEY_0] = "0",
    [POGO_KEY_ENTER] = "Enter",
    [POGO_KEY_ESCAPE] = "Esc",
    [POGO_KEY_BACKSPACE] = "Backspace",
    [POGO_KEY_TAB] = "Tab",
    [POGO_KEY_SPACE] = "Space",
    [POGO_KEY_MINUS] = "Minus",
    [POGO_KEY_EQUALS] = "Equals",
    [POGO_KEY_LEFT_BRACKET] = "[",
    [POGO_KEY_RIGHT_BRACKET] = "]",
    [POGO_KEY_BACKSLASH] = "Backslash",
    [POGO_KEY_SEMICOLON] = "Semicolon",
    [POGO_KEY_APOSTROPHE] = "Apostrophe",
    [POGO_KEY_GRAVE] = "Grave",
    [POGO_KEY_COMMA] = "Comma",
    [POGO_KEY_PERIOD] = "Period",
    [POGO_KEY_SLASH] = "Slash",
    [POGO_KEY_CAPS_LOCK] = "Caps Lock",
    [POGO_KEY_INSERT] = "Insert",
    [POGO_KEY_HOME] = "Home",
    [POGO_KEY_PAGE_UP] = "Page Up",
    [POGO_KEY_DELETE] = "Delete",
    [POGO_KEY_END] = "End",
    [POGO_KEY_PAGE_DOWN] = "Page Down",
    [POGO_KEY_RIGHT] = "Right",
    [POGO_KEY_LEFT] = "Left",
    [POGO_KEY_DOWN] = "Down",
    [POGO_KEY_UP] = "Up",
    [POGO_KEY_KEYPAD_ENTER] = "Num Enter",
    [POGO_KEY_LEFT_CTRL] = "Left Ctrl",
    [POGO_KEY_LEFT_SHIFT] = "Left Shift",
    [POGO_KEY_LEFT_ALT] = "Left Alt",
    [POGO_KEY_RIGHT_CTRL] = "Right Ctrl",
    [POGO_KEY_RIGHT_SHIFT] = "Right Shift",
    [POGO_KEY_RIGHT_ALT] = "Right Alt",
    [KEYPAD_0] = "Num 0",
    [POGO_MOUSE_LEFT] = "Mouse Left",
    [POGO_MOUSE_MIDDLE] = "Mouse Middle",
    [POGO_MOUSE_RIGHT] = "Mouse Right",
    [POGO_TOUCH] = "Touch",
    [POGO_PAD_SOUTH] = "Pad A",
    [POGO_PAD_EAST] = "Pad B",
    [POGO_PAD_WEST] = "Pad X",
    [POGO_PAD_NORTH] = "Pad Y",
    [POGO_PAD_BACK] = "Pad Back",
    [POGO_PAD_GUIDE] = "Pad Guide",
    [POGO_PAD_START] = "Pad Start",
    [POGO_PAD_LEFT_STICK] = "Pad LS",
    [POGO_PAD_RIGHT_STICK] = "Pad RS",
    [POGO_PAD_LEFT_SHOULDER] = "Pad LB",
    [POGO_PAD_RIGHT_SHOULDER] = "Pad RB",
    [POGO_PAD_UP] = "Pad Up",
    [POGO_PAD_DOWN] = "Pad Down",
    [POGO_PAD_LEFT] = "Pad Left",
    [POGO_PAD_RIGHT] = "Pad Right",
    [POGO_PAD_STICK_LEFT] = "Stick Left",
    [POGO_PAD_STICK_RIGHT] = "Stick Right",
    [POGO_PAD_STICK_UP] = "Stick Up",
    [POGO_PAD_STICK_DOWN] = "Stick Down",
    [POGO_PAD_AIM_LEFT] = "Aim Left",
    [POGO_PAD_AIM_RIGHT] = "Aim Right",
    [POGO_PAD_AIM_UP] = "Aim Up",
    [POGO_PAD_AIM_DOWN] = "Aim Down",
    [POGO_PAD_LEFT_TRIGGER] = "Pad LT",
    [POGO_PAD_RIGHT_TRIGGER] = "Pad RT",
};

pogo_device pogo_button_device(pogo_button button) {
    if (button < POGO_MOUSE_LEFT) {
        return POGO_DEVICE_KEYBOARD;
    }
    if (button < POGO_TOUCH) {
        return POGO_DEVICE_MOUSE;
    }
    return button == POGO_TOUCH ? POGO_DEVICE_TOUCH : POGO_DEVICE_GAMEPAD;
}

pogo_button_text pogo_button_name(pogo_button button) {
    const int number = pogo__button_exists(button) ? (int)button : POGO_BUTTON_NONE;
    pogo_button_text name;
    if (NAMES[number]) {
        snprintf(name.text, sizeof name.text, "%s", NAMES[number]);
    } else if (number >= POGO_KEY_A && number <= POGO_KEY_Z) {
        snprintf(name.text, sizeof name.text, "%c", 'A' + number - POGO_KEY_A);
    } else if (number >= POGO_KEY_1 && number <= POGO_KEY_9) {
        snprintf(name.text, sizeof name.text, "%d", 1 + number - POGO_KEY_1);
    } else if (number >= POGO_KEY_F1 && number <= POGO_KEY_F12) {
        snprintf(name.text, sizeof name.text, "F%d", 1 + number - POGO_KEY_F1);
    } else if (number >= KEYPAD_1 && number < KEYPAD_0) {
        snprintf(name.text, sizeof name.text, "Num %d", 1 + number - KEYPAD_1);
    } else if (number < POGO_MOUSE_LEFT) {
        snprintf(name.text, sizeof name.text, "Key %d", number);
    } else if (number < POGO_TOUCH) {
        snprintf(name.text, sizeof name.text, "Mouse %d", 1 + number - POGO_MOUSE_LEFT);
    } else {
        snprintf(name.text, sizeof name.text, "Pad %d", number - POGO_PAD_SOUTH);
    }
    return name;
}

pogo_button_text pogo__button_us_label(pogo_button button) {
    static const char SIGNS[] = "-=[]\\#;'`,./";
    if (button >= POGO_KEY_MINUS && button <= POGO_KEY_SLASH) {
        return (pogo_button_text){{SIGNS[button - POGO_KEY_MINUS]}};
    }
    return pogo_button_name(button);
}

pogo_button pogo__button_find(pogo__span name) {
    for (pogo_button button = POGO_BUTTON_NONE + 1; pogo__button_exists(button); button++) {
        if (pogo__span_matches(name, pogo_button_name(button).text)) {
            return button;
        }
    }
    return POGO_BUTTON_NONE;
}

pogo_button pogo_button_find(const char *name) {
    return pogo__button_find(pogo__span_of(name ? name : ""));
}
