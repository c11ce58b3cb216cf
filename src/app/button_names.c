// Names the player's actions and buttons, for markup and the controls screen.
#include "app/app.h"

#include "core/text.h"

const char *pogo__action_label(const pogo_bindings *bindings, pogo_action action) {
    static const char *const STANDARD[POGO_MAX_ACTIONS] = {
        [POGO_ACTION_LEFT] = "Left",     [POGO_ACTION_RIGHT] = "Right",
        [POGO_ACTION_UP] = "Up",         [POGO_ACTION_DOWN] = "Down",
        [POGO_ACTION_JUMP] = "Jump",     [POGO_ACTION_DASH] = "Dash",
        [POGO_ACTION_FIRE] = "Attack",   [POGO_ACTION_PAUSE] = "Pause",
        [POGO_ACTION_REWIND] = "Rewind", [POGO_ACTION_RESTART] = "Restart",
    };
    return bindings->names[action] ? bindings->names[action] : STANDARD[action];
}

static bool find_action(const pogo_bindings *bindings, pogo__span name, pogo_action *found) {
    for (*found = 0; (int)*found < POGO_MAX_ACTIONS; ++*found) {
        const char *own = pogo_bindings_action_name(bindings, *found);
        if (own && pogo__span_matches(name, own)) {
            return true;
        }
    }
    *found = pogo__span_matches(name, "back") ? POGO_ACTION_BACK : POGO_ACTION_CONFIRM;
    return *found == POGO_ACTION_BACK || pogo__span_matches(name, "confirm");
}

// The keyboard and the mouse are used together. A touch screen's buttons have no names.
static pogo_button button_in_use(const pogo_bindings *bindings, pogo_action action,
                                 pogo_device device) {
    if (device == POGO_DEVICE_TOUCH) {
        return POGO_BUTTON_NONE;
    }
    if (device == POGO_DEVICE_GAMEPAD) {
        return pogo_bindings_button(bindings, 0, action, device);
    }
    const pogo_button key = pogo_bindings_button(bindings, 0, action, POGO_DEVICE_KEYBOARD);
    return key ? key : pogo_bindings_button(bindings, 0, action, POGO_DEVICE_MOUSE);
}

bool pogo__app_name_button(const char *name, char *label, size_t size, void *user) {
    const pogo_app *app = user;
    pogo_action action;
    if (!find_action(&app->controls.bindings, pogo__span_of(name), &action)) {
        return false;
    }
    const bool is_of_menu = action == POGO_ACTION_CONFIRM || action == POGO_ACTION_BACK;
    const pogo_button button =
        button_in_use(is_of_menu ? &app->controls.menu_bindings : &app->controls.bindings, action,
                      app->frame.device);
    const pogo_button_text printed = pogo_app_button_label(app, button);
    const char *deed = action == POGO_ACTION_CONFIRM ? "Tap" : "Back";
    const char *words = is_of_menu ? deed : pogo__action_label(&app->controls.bindings, action);
    pogo__text_copy(label, size,
                    button ? printed.text
                           : pogo_translate(app->frame.translation, words ? words : name));
    return true;
}
