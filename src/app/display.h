// Where the view is shown: in a window, or with none, only in screenshots.
#ifndef POGO_APP_DISPLAY_H
#define POGO_APP_DISPLAY_H

#include "app/settings.h"
#include "platform/window.h"

typedef struct pogo__display {
    pogo__window *window; // NULL if headless or offscreen
    pogo_vec2 view_size;
    pogo_scaling scaling;
    pogo_viewport viewport; // of the window, or of screenshots if there is none
    pogo_vec2 picture_size; // these two are for screenshots
    pogo_image *picture;
    pogo_image *icon;      // one that was given before the window opened
    pogo_rect typing_area; // in view pixels; all zero until the game says
    bool is_fullscreen;    // as last asked for
} pogo__display;

// Settles the sizes of the view and of screenshots.
void pogo__display_set_view(pogo__display *display, pogo_vec2 view_size, int32_t scale);

bool pogo__display_open(pogo__display *display, const char *title, const pogo__settings *settings,
                        pogo_error *error);
void pogo__display_close(pogo__display *display);

// Fits the viewport to a window or picture of that size.
void pogo__display_fit(pogo__display *display, pogo_vec2 target_size);

// The window's next event, with its position in view pixels. False when there are no more.
bool pogo__display_poll(pogo__display *display, pogo_device_event *event);

// Keeps the input method's pop-up by the typing area, wherever that now lies in the window.
void pogo__display_place_typing(pogo__display *display);

bool pogo__display_is_hidden(const pogo__display *display);
bool pogo__display_uses_gpu(const pogo__display *display);
bool pogo__display_is_fullscreen(const pogo__display *display);
void pogo__display_set_fullscreen(pogo__display *display, bool is_fullscreen);
void pogo__display_set_icon(pogo__display *display, const pogo_image *icon);

#endif
