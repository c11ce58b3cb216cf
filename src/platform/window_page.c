// What a window gets from its web page rather than from SDL: keys, text and on-screen buttons.
#include "platform/window_private.h"

#include "os/page.h"

static bool translate(pogo__page_event from, uint32_t value, pogo_device_event *to) {
    switch (from) {
    case PAGE_KEY_DOWN:
    case PAGE_KEY_UP:
        to->kind = from == PAGE_KEY_DOWN ? POGO_DEVICE_EVENT_DOWN : POGO_DEVICE_EVENT_UP;
        to->button = (pogo_button)value;
        return true;
    case PAGE_TEXT:
        to->kind = POGO_DEVICE_EVENT_TEXT;
        return true;
    case PAGE_BUTTONS:
        to->kind = POGO_DEVICE_EVENT_ACTIONS;
        to->actions = value;
        return true;
    case PAGE_HIDDEN:
        to->kind = POGO_DEVICE_EVENT_FOCUS_LOST;
        return true;
    default:
        return false;
    }
}

bool pogo__window_poll_page(pogo__window *window, pogo_device_event *event) {
    for (;;) {
        *event = (pogo_device_event){0};
        uint32_t value = 0;
        const pogo__page_event from = pogo__page_poll(&value, event->text, sizeof event->text);
        if (from == PAGE_NOTHING || translate(from, value, event)) {
            return from != PAGE_NOTHING;
        }
        window->is_stale = true;
        if (from == PAGE_GPU_LOST || from == PAGE_GPU_RESTORED) {
            window->gpu_news = from == PAGE_GPU_LOST ? GPU_WITHHELD : GPU_RESTORED;
        }
    }
}
