// Changing the keys and gamepad buttons. The settings screen under it saves them.
#include "game.h"

enum {
    DEVICE,
    FIRST_CONTROL,
    RESET = FIRST_CONTROL + CONTROL_COUNT,
    BACK
};

enum {
    PANEL_TOP = 58,
    MENU_TOP = PANEL_TOP + 22,
    NOTE_TOP = MENU_TOP + (BACK + 1) * ROW_PITCH + 3,
};

static const struct control {
    const char *label;
    pogo_action action;
} CONTROLS[CONTROL_COUNT] = {{"Steer left", POGO_ACTION_LEFT},
                             {"Steer right", POGO_ACTION_RIGHT},
                             {"Rewind", POGO_ACTION_REWIND},
                             {"Pause", POGO_ACTION_PAUSE}};

static const char *const DEVICE_NAMES[] = {"Keyboard", "Gamepad", NULL};

static pogo_device device_shown(const controls_state *controls) {
    return controls->device ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
}

static void name_buttons(controls_state *controls, pogo_app *app) {
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        const pogo_button button = pogo_bindings_button(pogo_app_bindings(app), 0,
                                                        CONTROLS[i].action, device_shown(controls));
        controls->names[i] = pogo_app_button_label(app, button);
    }
    if (controls->is_listening) {
        controls->names[controls->page.menu.selected - FIRST_CONTROL] = (pogo_button_text){"…"};
    }
}

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    controls_state *controls = &game->screens.controls;
    pogo_menu_item items[] = {
        [DEVICE] = {.label = "Device", .choice = &controls->device, .choices = DEVICE_NAMES},
        [RESET] = {.label = "Reset all"},
        [BACK] = {.label = "Back"},
    };
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        items[FIRST_CONTROL + i] =
            (pogo_menu_item){.label = CONTROLS[i].label, .detail = controls->names[i].text};
    }
    *controls = (controls_state){.device = frame->device == POGO_DEVICE_GAMEPAD};
    page_open(&controls->page, items, COUNT_OF(items), MENU_TOP, WIDE_ROW);
    name_buttons(controls, frame->app);
}

// Escape, or a button of any other device, leaves the control as it was.
static void listen(const pogo_frame *frame) {
    jumper *game = frame->user;
    controls_state *controls = &game->screens.controls;
    if (frame->button == POGO_BUTTON_NONE) {
        return;
    }
    const pogo_binding binding = {.action =
                                      CONTROLS[controls->page.menu.selected - FIRST_CONTROL].action,
                                  .button = frame->button};
    const bool is_changed = frame->button != POGO_KEY_ESCAPE &&
                            pogo_button_device(frame->button) == device_shown(controls) &&
                            pogo_bindings_rebind(pogo_app_bindings(frame->app), binding);
    sounds_play(&game->sounds, is_changed ? SOUND_SELECT : SOUND_BACK, NULL);
    controls->is_listening = false;
}

static void browse(const pogo_frame *frame) {
    jumper *game = frame->user;
    controls_state *controls = &game->screens.controls;
    const pogo_menu_result result = page_update(&controls->page, frame);
    const int32_t row = controls->page.menu.selected;
    if (result == POGO_MENU_BACK || (result == POGO_MENU_CHOSEN && row == BACK)) {
        pogo_scene_pop(frame->app, 0);
    } else if (result == POGO_MENU_CHOSEN && row == RESET) {
        *pogo_app_bindings(frame->app) = game->default_bindings;
    } else if (result == POGO_MENU_CHOSEN) {
        controls->is_listening = true;
    }
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    if (game->screens.controls.is_listening) {
        listen(frame);
    } else {
        browse(frame);
    }
    name_buttons(&game->screens.controls, frame->app);
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const controls_state *controls = &game->screens.controls;
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, "CONTROLS", PANEL_TOP, NOTE_TOP + 38 - PANEL_TOP);
    page_draw(&controls->page, &on);
    if (controls->is_listening) {
        draw_note(&on, NOTE_TOP, COLOR_CRIMSON,
                  controls->device ? "Press the new button,\nor Escape to keep the old."
                                   : "Press the new key,\nor Escape to keep the old.",
                  NULL);
    } else {
        draw_note(&on, NOTE_TOP, COLOR_BARK, "You can also steer by holding the mouse or a finger.",
                  NULL);
    }
}

const pogo_scene CONTROLS_SCREEN = {
    .enter = enter, .update = update, .draw = draw, .is_still = true};
