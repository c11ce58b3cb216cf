// The web page that the program runs in. On the web, src/os/web/library.js supplies these calls.
// Anywhere else there is no page, and they do nothing.
#ifndef POGO_OS_PAGE_H
#define POGO_OS_PAGE_H

#include <pogo/base.h>

// src/os/web/page/events.js has the same numbers.
typedef enum pogo__page_event {
    PAGE_NOTHING,
    PAGE_KEY_DOWN, // the value is the key's number in USB
    PAGE_KEY_UP,
    PAGE_TEXT,         // one character, or '\b'
    PAGE_BUTTONS,      // the value has a bit for each on-screen button that is held
    PAGE_HIDDEN,       // the player has gone to another tab or program
    PAGE_RESIZED,      // which clears the canvas
    PAGE_GPU_RESTORED, // WebGL is back after a loss, with none of what it held
    PAGE_GPU_LOST,
} pogo__page_event;

bool pogo__has_page(void);

// Gives the browser its turn, and returns when it wants a frame, which a hidden tab never does.
// The result is the display's seconds since the last one. Every call between main and this one
// must be direct: see cmake/PogoWeb.cmake.
double pogo__page_wait_for_frame(void);

// The next event. `text` gets a zero-terminated character, for which `size` must have room.
pogo__page_event pogo__page_poll(uint32_t *value, char *text, size_t size);

// Whether WebGL is missing, or would be drawn by the CPU.
bool pogo__page_lacks_gpu(void);

// The size of the canvas, in real pixels.
void pogo__page_measure(int *width, int *height);

// Shows premultiplied RGBA pixels over black, which makes them opaque.
void pogo__page_show(void *pixels, int32_t width, int32_t height);

// A browser allows fullscreen only just after a key or a touch, and otherwise ignores the request.
void pogo__page_set_fullscreen(bool is_fullscreen);
bool pogo__page_is_fullscreen(void);

void pogo__page_set_typing(bool is_typing);

// Where text that is being composed goes, in fractions of the canvas.
void pogo__page_place_typing(float x, float y);

// Which actions get a button on a touch screen, as bits. `names` has one for each action, or NULL.
void pogo__page_offer_buttons(uint32_t actions, const char *const *names, bool is_playing);

#endif
