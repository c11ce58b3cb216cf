// The back end that needs no GPU: it hands the CPU renderer's pixels to the window.
#include "platform/backend.h"

#include "core/memory.h"
#include "gfx/image.h"
#include "os/page.h"

#include <string.h>

typedef struct cpu_window {
    SDL_Window *handle;
    pogo_image *picture;
} cpu_window;

// X11 takes pixels directly, and SDL would otherwise load OpenGL to pass them on.
static SDL_WindowFlags prepare(void) {
    SDL_GL_ResetAttributes();
    if (pogo__video_driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return 0;
}

static void *open_window(SDL_Window *handle, pogo_error *error) {
    cpu_window *window = pogo__allocate(1, sizeof *window, error);
    if (window) {
        window->handle = handle;
    }
    return window;
}

static void close_window(void *self) {
    pogo_image_free(((cpu_window *)self)->picture);
    free(self);
}

static bool is_software(const void *self) {
    (void)self;
    return true;
}

static bool is_lost(void *self) {
    (void)self;
    return false;
}

static SDL_Point measure(void *self) {
    SDL_Point size = {0};
    if (pogo__has_page()) {
        pogo__page_measure(&size.x, &size.y);
        return size;
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(((cpu_window *)self)->handle);
    return surface ? (SDL_Point){surface->w, surface->h} : size;
}

// A new picture is clear, which shows as black wherever the view leaves bars.
static bool render(cpu_window *window, pogo_batch *batch, SDL_Point size, pogo_error *error) {
    const pogo_image *picture = window->picture;
    if (!picture || picture->width != size.x || picture->height != size.y) {
        pogo_image_free(window->picture);
        window->picture = pogo_image_create(size.x, size.y, error);
    }
    return window->picture && pogo_batch_render(batch, window->picture, error);
}

// Nearly every desktop wants this one, and compilers vectorise it where SDL does not.
static void copy_row_as_xrgb(const uint8_t *restrict from, uint32_t *restrict to, size_t width) {
    for (size_t x = 0; x < width; x++) {
        uint32_t abgr = 0;
        memcpy(&abgr, from + x * sizeof abgr, sizeof abgr);
        to[x] = (abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff);
    }
}

static void copy_to_surface(const pogo_image *picture, SDL_Surface *surface) {
    const uint8_t *from = (const uint8_t *)picture->pixels;
    const int pitch = picture->width * (int)sizeof(pogo_color);
    if (SDL_BYTEORDER != SDL_LIL_ENDIAN ||
        compat_surface_format(surface) != SDL_PIXELFORMAT_XRGB8888) {
        SDL_ConvertPixels(picture->width, picture->height, SDL_PIXELFORMAT_RGBA32, from, pitch,
                          compat_surface_format(surface), surface->pixels, surface->pitch);
        return;
    }
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        void *to = (uint8_t *)surface->pixels + y * surface->pitch;
        copy_row_as_xrgb(from + y * pitch, to, (size_t)picture->width);
    }
}

// A canvas takes the pixels as they are, where SDL would copy them twice.
static bool present_in_page(cpu_window *window, pogo_batch *batch, pogo_error *error) {
    const SDL_Point size = measure(window);
    if (!render(window, batch, (SDL_Point){SDL_max(size.x, 1), SDL_max(size.y, 1)}, error)) {
        return false;
    }
    pogo__page_show(window->picture->pixels, window->picture->width, window->picture->height);
    return true;
}

static bool present(void *self, pogo_batch *batch, pogo_error *error) {
    cpu_window *window = self;
    if (pogo__has_page()) {
        return present_in_page(window, batch, error);
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface) {
        return pogo__sdl_fail("draw in the window", error);
    }
    if (!render(window, batch, (SDL_Point){surface->w, surface->h}, error)) {
        return false;
    }
    copy_to_surface(window->picture, surface);
    SDL_UpdateWindowSurface(window->handle);
    return true;
}

const pogo__backend pogo__cpu_backend = {
    .prepare = prepare,
    .open = open_window,
    .close = close_window,
    .is_software = is_software,
    .is_lost = is_lost,
    .measure = measure,
    .present = present,
};
