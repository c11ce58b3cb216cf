// Reads a frame's events from the window and from pogo_app_send, and minds the app's own keys.
#include "app/app.h"

#include "core/text.h"

#include <math.h>

// A stick at rest still trembles, which must not keep a paused game drawing.
static const float STICK_TREMBLE = 0.3f;

bool pogo_app_send(pogo_app *app, const pogo_device_event *event) {
    pogo__event_queue *queue = &app->queue;
    if (queue->count == EVENT_QUEUE_SIZE) {
        return false;
    }
    pogo_device_event *last = &queue->items[(queue->first + queue->count++) % EVENT_QUEUE_SIZE];
    *last = *event;
    last->text[sizeof last->text - 1] = '\0';
    return true;
}

static bool next_event(pogo_app *app, pogo_device_event *event) {
    pogo__event_queue *queue = &app->queue;
    if (queue->count > 0) {
        *event = queue->items[queue->first];
        queue->first = (queue->first + 1) % EVENT_QUEUE_SIZE;
        queue->count--;
        return true;
    }
    if (!app->window || !pogo__window_poll(app->window, event)) {
        return false;
    }
    const pogo_vec2 size = pogo__window_size(app->window);
    pogo__app_fit_view(app, size);
    event->position = pogo_viewport_to_view(
        &app->viewport, pogo_vec2_make(event->position.x * size.x, event->position.y * size.y));
    return true;
}

static bool take_app_key(pogo_app *app, pogo_button key) {
    const bool *is_down = app->controls.devices.is_down;
    const bool has_alt = is_down[POGO_KEY_LEFT_ALT] || is_down[POGO_KEY_RIGHT_ALT];
    pogo__overlay *overlay = &app->overlay;
    if (key == POGO_KEY_F11 || (key == POGO_KEY_ENTER && has_alt)) {
        pogo_app_set_fullscreen(app, !pogo_app_is_fullscreen(app));
    } else if (key == POGO_KEY_F1) {
        overlay->is_open = !overlay->is_open;
        overlay->is_paused = false;
    } else if (key == POGO_KEY_F2 && overlay->is_open) {
        overlay->is_paused = !overlay->is_paused;
    } else if (key == POGO_KEY_F3 && overlay->is_open) {
        overlay->is_paused = true;
        app->wants_step = true;
    } else {
        return false;
    }
    return true;
}

static void note_event(pogo_app *app, const pogo_device_event *event, pogo_button pressed) {
    pogo_frame *frame = &app->frame;
    if (pressed) {
        frame->button = pressed;
        frame->device = pogo_button_device(pressed);
    }
    if (app->controls.devices.is_typing &&
        (event->kind == POGO_DEVICE_EVENT_TEXT || pressed == POGO_KEY_BACKSPACE)) {
        pogo__text_copy(app->typed, sizeof app->typed, pressed ? "\b" : event->text);
    }
    // A run with a set length is being watched by a script, which will not come back to resume it.
    if (event->kind == POGO_DEVICE_EVENT_FOCUS_LOST ||
        event->kind == POGO_DEVICE_EVENT_PAD_REMOVED) {
        frame->is_interrupted = !app->settings.has_tick_limit;
    }
    app->is_ending = app->is_ending || event->kind == POGO_DEVICE_EVENT_QUIT;
}

// Returns whether the events after it should wait for the next frame.
static bool take_event(pogo_app *app, const pogo_device_event *event, bool is_playing) {
    if (event->kind != POGO_DEVICE_EVENT_AXIS || fabsf(event->value) > STICK_TREMBLE) {
        pogo__app_keep_awake(app, 1);
    }
    if (event->kind == POGO_DEVICE_EVENT_DOWN && take_app_key(app, event->button)) {
        return true;
    }
    const pogo_button pressed = pogo__controls_apply(&app->controls, event);
    note_event(app, event, pressed);
    const uint32_t leaves_play =
        POGO_ACTION_BIT(POGO_ACTION_PAUSE) | POGO_ACTION_BIT(POGO_ACTION_RESTART);
    const bool ends_click = app->controls.menu.released & POGO_ACTION_BIT(POGO_ACTION_POINTER);
    return app->typed[0] || app->frame.is_interrupted ||
           (is_playing ? app->controls.everyone.pressed & leaves_play : pressed || ends_click);
}

static void forget_input(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    frame->input =
        (pogo_input){.pointer_x = frame->menu.pointer_x, .pointer_y = frame->menu.pointer_y};
    frame->menu = frame->input;
    frame->button = POGO_BUTTON_NONE;
    app->typed[0] = '\0';
}

void pogo__app_read_input(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    const bool is_playing =
        frame->run.source == POGO_RUN_PLAYED && !frame->run.is_over && !pogo__app_run_is_held(app);
    forget_input(app);
    // Focus that is lost during a fade is news for the scene that follows it.
    frame->is_interrupted = frame->is_interrupted && app->is_interruption_owed;
    pogo_device_event event;
    while (next_event(app, &event) && !take_event(app, &event, is_playing)) {
    }
    pogo__controls_read_frame(&app->controls, frame->dt, &frame->input, &frame->menu);
    if (frame->input.held || frame->menu.held) {
        pogo__app_keep_awake(app, 1);
    }
    pogo__app_settle_rewind_button(app);
    app->is_interruption_owed = pogo__scenes_are_fading_out(app);
    if (pogo__scenes_are_fading_out(app)) {
        forget_input(app);
    }
}
