// The ways of getting a batch into a window. Each is one table of functions.
#ifndef POGO_PLATFORM_BACKEND_H
#define POGO_PLATFORM_BACKEND_H

#include <pogo/batch.h>

#include "platform/sdl_compat.h"

// `error` is never NULL. POGO_ERROR_DEVICE means that another back end may do better.
typedef struct pogo__backend {
    bool uses_gpu;
    // Called before a window is made for it, whose extra flags it gives.
    SDL_WindowFlags (*prepare)(void);
    // Gives the `self` of the calls below, or NULL.
    void *(*open)(SDL_Window *window, pogo_error *error);
    void (*close)(void *self);
    bool (*is_software)(const void *self);
    // Whether the device has gone, with all that it held.
    bool (*is_lost)(void *self);
    // The size to draw at, in real pixels.
    SDL_Point (*measure)(void *self);
    // Shows a batch on black.
    bool (*present)(void *self, pogo_batch *batch, pogo_error *error);
} pogo__backend;

extern const pogo__backend pogo__gl_backend;   // OpenGL 3.3
extern const pogo__backend pogo__gles_backend; // OpenGL ES 3.0, which on the web is WebGL2
extern const pogo__backend pogo__sdl_backend;  // SDL's renderer, such as Direct3D or Metal
extern const pogo__backend pogo__cpu_backend;

// Sets a device error that ends with SDL's own message, and returns false.
bool pogo__sdl_fail(const char *what, pogo_error *error);

bool pogo__video_driver_is(const char *name);

// Whether it is certain, without the cost of loading a driver, that there is no GPU.
bool pogo__gpu_is_absent(void);

// Whether a renderer or an OpenGL driver of this name draws on the CPU.
bool pogo__is_software_name(const char *name);

#endif
