// The inside of a window, for the files that make it up.
#ifndef POGO_PLATFORM_WINDOW_PRIVATE_H
#define POGO_PLATFORM_WINDOW_PRIVATE_H

#include <pogo/input.h>
#include <pogo/sdl.h>

#include "platform/sdl_compat.h"
#include "platform/window.h"

enum {
    WINDOW_FINGERS = 10,
};

typedef struct pogo__finger_slot {
    int64_t id;
    bool is_down;
} pogo__finger_slot;

struct pogo__window {
    SDL_Window *handle;
    SDL_Renderer *renderer; // with `backend`, only on the GPU
    pogo_sdl_backend *backend;
    pogo_image *picture;     // only on the CPU
    SDL_Point windowed_size; // from before it was last made fullscreen
    bool is_stale;
    bool has_lost_gpu; // as when its driver is updated; the next frame makes a renderer afresh
    bool has_gamepads;
    SDL_Gamepad *pads[POGO_MAX_PLAYERS];
    compat_pad_style pad_style; // of the gamepad that was last used or plugged in
    pogo__finger_slot fingers[WINDOW_FINGERS];
    SDL_Rect typing_area; // as the system was last told it
    char *untaken_text;   // the rest of a text that one event could not hold, or NULL
};

// Sets a device error that ends with SDL's own message, and returns false.
bool pogo__window_fail(const char *what, pogo_error *error);

// As pogo__window_poll, for the events of a web page.
bool pogo__window_poll_page(pogo__window *window, pogo_device_event *event);

// Whether it is certain, without the cost of loading a driver, that there is no GPU.
bool pogo__gpu_is_absent(void);

#endif
