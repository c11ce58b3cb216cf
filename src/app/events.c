// Reads a frame's events, and minds the app's own keys.
#include "app/events.h"

#include "app/retail.h"
#include "core/text.h"

#include <math.h>

// A stick at rest still trembles, which must not keep a paused game drawing.
static const float STICK_TREMBLE = 0.3f;

bool pogo__events_send(pogo__event_reader *reader, const pogo_device_event *event) {
    pogo__event_queue *queue = &reader->queue;
    if (queue->count == EVENT_QUEUE_SIZE) {
        return false;
    }
    pogo_device_event *last = &queue->items[(queue->first + queue->count++) % EVENT_QUEUE_SIZE];
    *last = *event;
    last->text[sizeof last->text - 1] = '\0';
    return true;
}

static bool next_event(pogo__event_reader *reader, pogo_device_event *event) {
    pogo__event_queue *queue = &reader->queue;
    if (queue->count > 0) {
        *event = queue->items[queue->first];
        queue->first = (queue->first + 1) % EVENT_QUEUE_SIZE;
        queue->count--;
        return true;
    }
    return pogo__display_poll(reader->display, event);
}

static bool take_app_key(pogo__event_reader *reader, pogo_button key) {
    const bool *is_down = reader->controls->devices.is_down;
    const bool has_alt = is_down[POGO_KEY_LEFT_ALT] || is_down[POGO_KEY_RIGHT_ALT];
    if (key == POGO_KEY_F11 || (key == POGO_KEY_ENTER && has_alt)) {
        pogo__display_set_fullscreen(reader->display,
                                     !pogo__display_is_fullscreen(reader->display));
        return true;
    }
    return !pogo__is_retail() && pogo__overlay_take_key(reader->overlay, key);
}

static void note_event(pogo__event_reader *reader, const pogo_device_event *event,
                       pogo_button pressed) {
    pogo_frame *frame = reader->frame;
    if (pressed) {
        frame->button = pressed;
        frame->device = pogo_button_device(pressed);
    }
    if (reader->controls->devices.is_typing &&
        (event->kind == POGO_DEVICE_EVENT_TEXT || pressed == POGO_KEY_BACKSPACE)) {
        pogo__text_copy(reader->typed, sizeof reader->typed, pressed ? "\b" : event->text);
    }
    // A run with a set length is being watched by a script, which will not come back to resume it.
    if (event->kind == POGO_DEVICE_EVENT_FOCUS_LOST ||
        event->kind == POGO_DEVICE_EVENT_PAD_REMOVED) {
        frame->is_interrupted = !reader->status->settings->has_tick_limit;
    }
    if (event->kind == POGO_DEVICE_EVENT_QUIT) {
        reader->status->is_ending = true;
    }
}

// Returns whether the events after it should wait for the next frame.
static bool take_event(pogo__event_reader *reader, const pogo_device_event *event,
                       bool is_playing) {
    if (event->kind != POGO_DEVICE_EVENT_AXIS || fabsf(event->value) > STICK_TREMBLE) {
        pogo__status_keep_awake(reader->status, 1);
    }
    if (event->kind == POGO_DEVICE_EVENT_DOWN && take_app_key(reader, event->button)) {
        return true;
    }
    const pogo_button pressed = pogo__controls_apply(reader->controls, event);
    note_event(reader, event, pressed);
    const uint32_t leaves_play =
        POGO_ACTION_BIT(POGO_ACTION_PAUSE) | POGO_ACTION_BIT(POGO_ACTION_RESTART);
    const bool ends_click = reader->controls->menu.released & POGO_ACTION_BIT(POGO_ACTION_POINTER);
    return reader->typed[0] || reader->frame->is_interrupted ||
           (is_playing ? reader->controls->everyone.pressed & leaves_play : pressed || ends_click);
}

static void forget_input(pogo__event_reader *reader) {
    pogo_frame *frame = reader->frame;
    frame->input =
        (pogo_input){.pointer_x = frame->menu.pointer_x, .pointer_y = frame->menu.pointer_y};
    frame->menu = frame->input;
    frame->button = POGO_BUTTON_NONE;
    reader->typed[0] = '\0';
}

static pogo__rewind_rival rewind_rival(const pogo__event_reader *reader, bool can_rewind) {
    const pogo_scene *top = pogo__scenes_top(reader->scenes);
    if (!can_rewind) {
        return RIVAL_MENU_ALONE;
    }
    return top && top->has_menu ? RIVAL_MENU : RIVAL_NONE;
}

void pogo__events_read(pogo__event_reader *reader, bool is_run_held) {
    pogo_frame *frame = reader->frame;
    const bool can_rewind = frame->run.can_rewind && !is_run_held;
    const bool is_playing =
        frame->run.source == POGO_RUN_PLAYED && !is_run_held && !frame->run.is_over;
    forget_input(reader);
    // Focus that is lost during a fade is news for the scene that follows it.
    frame->is_interrupted = frame->is_interrupted && reader->is_interruption_owed;
    pogo_device_event event;
    while (next_event(reader, &event) && !take_event(reader, &event, is_playing)) {
    }
    pogo__controls_read_frame(reader->controls, frame->dt, &frame->input, &frame->menu);
    if (frame->input.held || frame->menu.held) {
        pogo__status_keep_awake(reader->status, 1);
    }
    pogo__rewind_button_settle(&reader->rewind_button, frame, &reader->controls->menu_bindings,
                               rewind_rival(reader, can_rewind));
    reader->is_interruption_owed = pogo__scenes_are_fading_out(reader->scenes);
    if (pogo__scenes_are_fading_out(reader->scenes)) {
        forget_input(reader);
    }
}
