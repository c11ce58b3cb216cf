// Turns the events of the window and of pogo_app_send into a frame's input.
#ifndef POGO_APP_EVENTS_H
#define POGO_APP_EVENTS_H

#include "app/display.h"
#include "app/overlay.h"
#include "app/rewind_button.h"
#include "app/scenes.h"
#include "input/controls.h"

enum {
    EVENT_QUEUE_SIZE = 128,
};

typedef struct pogo__event_queue {
    pogo_device_event items[EVENT_QUEUE_SIZE];
    size_t first;
    size_t count;
} pogo__event_queue;

typedef struct pogo__event_reader {
    pogo_frame *frame;
    pogo__status *status;
    pogo__display *display;
    pogo__controls *controls;
    pogo__overlay *overlay;
    const pogo__scenes *scenes;

    pogo__event_queue queue;
    pogo__rewind_button rewind_button;
    char typed[POGO_TYPED_SIZE];
    bool is_interruption_owed;
} pogo__event_reader;

// False if the queue is full.
bool pogo__events_send(pogo__event_reader *reader, const pogo_device_event *event);

// Gives the frame its input.
void pogo__events_read(pogo__event_reader *reader, bool is_run_held);

#endif
