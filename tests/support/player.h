// Works an offscreen app as a player would.
#ifndef TESTS_SUPPORT_PLAYER_H
#define TESTS_SUPPORT_PLAYER_H

#include <pogo/app.h>
#include <pogo/menu.h>

#include "support/test.h"

enum {
    PLAYER_FADE_FRAMES = 30,
};

static inline void player_wait(pogo_app *app, int32_t frames) {
    for (int32_t i = 0; i < frames; i++) {
        assert_true(pogo_app_frame(app, POGO_TICK_SECONDS));
    }
}

// Sends an event down, and after some frames up.
static inline void player_send(pogo_app *app, pogo_device_event event, int32_t frames) {
    event.kind = POGO_DEVICE_EVENT_DOWN;
    assert_true(pogo_app_send(app, &event));
    player_wait(app, frames);
    event.kind = POGO_DEVICE_EVENT_UP;
    assert_true(pogo_app_send(app, &event));
    player_wait(app, 1);
}

static inline void player_hold(pogo_app *app, pogo_button button, int32_t frames) {
    player_send(app, (pogo_device_event){.button = button}, frames);
}

static inline void player_press(pogo_app *app, pogo_button button) {
    player_hold(app, button, 1);
}

// Moves down a menu to the row with this label, and presses Enter.
static inline void player_pick(pogo_app *app, const pogo_menu *menu, const char *label) {
    for (int32_t i = 0; strcmp(menu->items[menu->selected].label, label) != 0; i++) {
        if (i == menu->count) {
            fail_msg("there is no %s to pick", label);
        }
        player_press(app, POGO_KEY_DOWN);
    }
    player_press(app, POGO_KEY_ENTER);
}

// Presses Enter, and waits out any fade.
static inline void player_choose(pogo_app *app) {
    player_press(app, POGO_KEY_ENTER);
    player_wait(app, PLAYER_FADE_FRAMES);
}

#endif
