// The window, and getting a batch into it.
#ifndef POGO_PLATFORM_WINDOW_H
#define POGO_PLATFORM_WINDOW_H

#include <pogo/batch.h>
#include <pogo/devices.h>

// In the order of --renderer's words.
typedef enum pogo__renderer {
    RENDERER_GPU, // the first of RENDERER_GL and RENDERER_SDL that starts
    RENDERER_CPU,
    RENDERER_GL, // OpenGL, or else OpenGL ES
    RENDERER_GLES,
    RENDERER_SDL,
    RENDERER_BEST, // the GPU, unless there is none or its driver is software
} pogo__renderer;

typedef struct pogo__window_options {
    const char *title;
    pogo_vec2 view_size;
    int32_t scale;          // 0 means the largest that sits well on the desktop
    bool needs_whole_scale; // any other would only add bars
    pogo__renderer renderer;
    bool is_fullscreen;
    // Optional words for two errors, since only the caller knows what its user can do about them.
    const char *no_display_advice;
    const char *no_gpu_advice;
} pogo__window_options;

typedef struct pogo__window pogo__window;

pogo__window *pogo__window_create(const pogo__window_options *options, pogo_error *error);
void pogo__window_free(pogo__window *window);

// The multiple of the view that sits well in `desktop`, the part of a screen that panels leave.
float pogo__window_scale_for(const pogo__window_options *options, pogo_vec2 desktop);

// The size to draw at, in real pixels.
pogo_vec2 pogo__window_size(pogo__window *window);

// Shows a batch that was begun at that size, on black.
bool pogo__window_present(pogo__window *window, pogo_batch *batch, pogo_error *error);

// The next event, with its position as a fraction of the window. False when there are no more.
bool pogo__window_poll(pogo__window *window, pogo_device_event *event);

// Whether the picture has been lost or resized since it was last presented.
bool pogo__window_is_stale(const pogo__window *window);

// Whether it is minimised or wholly covered.
bool pogo__window_is_hidden(const pogo__window *window);

// The least time between frames, in seconds.
double pogo__window_frame_interval(const pogo__window *window);

// Whether the CPU does the drawing, be it as Pogo's renderer or as a driver such as llvmpipe.
bool pogo__window_is_software(const pogo__window *window);

bool pogo__window_uses_gpu(const pogo__window *window);
bool pogo__window_is_fullscreen(const pogo__window *window);
void pogo__window_set_fullscreen(pogo__window *window, bool is_fullscreen);
void pogo__window_set_typing(pogo__window *window, bool is_typing);

// Tells the input method where the text is, in fractions of the window.
void pogo__window_set_typing_area(pogo__window *window, pogo_rect area);

void pogo__window_set_icon(pogo__window *window, const pogo_image *icon);

// Runs both motors of a gamepad, if that one is there and has them. `strength` is from 0 to 1.
void pogo__window_rumble(pogo__window *window, int32_t pad, float strength, float seconds);

// What the player's keyboard or gamepad calls a button; NULL where the US or Xbox name will do.
const char *pogo__window_button_label(const pogo__window *window, pogo_button button);

#endif
