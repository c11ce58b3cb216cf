// The inside of a window, for the files that make it up.
#ifndef POGO_PLATFORM_WINDOW_PRIVATE_H
#define POGO_PLATFORM_WINDOW_PRIVATE_H

#include <pogo/input.h>

#include "platform/backend.h"
#include "platform/window.h"

enum {
    WINDOW_FINGERS = 10,
};

typedef struct pogo__finger_slot {
    int64_t id;
    bool is_down;
} pogo__finger_slot;

// What events have told of the GPU since the last frame.
typedef enum pogo__gpu_news {
    GPU_UNCHANGED,
    GPU_LOST,     // as when its driver is updated; it may be started afresh
    GPU_WITHHELD, // a browser has taken it, and may or may not give it back
    GPU_RESTORED,
} pogo__gpu_news;

struct pogo__window {
    SDL_Window *handle;
    const pogo__backend *backend;
    void *drawer;                       // the back end's `self`
    const pogo__backend *first_backend; // the one that it opened with
    pogo__gpu_news gpu_news;
    int32_t losses;          // of this back end's device
    SDL_Point windowed_size; // from before it was last made fullscreen
    bool is_stale;
    bool has_gamepads;
    SDL_Gamepad *pads[POGO_MAX_PLAYERS];
    compat_pad_style pad_style; // of the gamepad that was last used or plugged in
    pogo__finger_slot fingers[WINDOW_FINGERS];
    SDL_Rect typing_area; // as the system was last told it
    char *untaken_text;   // the rest of a text that one event could not hold, or NULL
};

// Opens it hidden, with the best back end that the options allow. Close it even if this fails.
bool pogo__window_open(pogo__window *window, const pogo__window_options *options, SDL_Point size,
                       pogo_error *error);
void pogo__window_close(pogo__window *window);

// As pogo__window_poll, for the events of a web page.
bool pogo__window_poll_page(pogo__window *window, pogo_device_event *event);

#endif
