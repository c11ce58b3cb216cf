// Gets a frame into the window, through the GPU or as pixels from the CPU renderer.
#include "platform/window_private.h"

#include "gfx/image.h"
#include "os/page.h"

#include <string.h>

pogo_vec2 pogo__window_size(pogo__window *window) {
    int width = 0;
    int height = 0;
    if (window->renderer) {
        SDL_GetRenderOutputSize(window->renderer, &width, &height);
    } else if (pogo__has_page()) {
        pogo__page_measure(&width, &height);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
        width = surface ? surface->w : 0;
        height = surface ? surface->h : 0;
    }
    return pogo_vec2_make((float)SDL_max(width, 1), (float)SDL_max(height, 1));
}

static bool present_on_gpu(pogo__window *window, pogo_batch *batch, pogo_error *error) {
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    if (!pogo_sdl_backend_submit(window->backend, batch, error)) {
        // If the device went in the middle of this frame, only the frame is lost.
        return SDL_HasEvents(SDL_EVENT_RENDER_DEVICE_RESET, SDL_EVENT_RENDER_DEVICE_LOST);
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

// A new picture is clear, which shows as black wherever the view leaves bars.
static bool fit_picture(pogo__window *window, int width, int height, pogo_error *error) {
    const pogo_image *picture = window->picture;
    if (!picture || picture->width != width || picture->height != height) {
        pogo_image_free(window->picture);
        window->picture = pogo_image_create(width, height, error);
    }
    return window->picture != NULL;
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
static bool present_in_page(pogo__window *window, pogo_batch *batch, pogo_error *error) {
    const pogo_vec2 size = pogo__window_size(window);
    if (!fit_picture(window, (int)size.x, (int)size.y, error) ||
        !pogo_batch_render(batch, window->picture, error)) {
        return false;
    }
    pogo__page_show(window->picture->pixels, window->picture->width, window->picture->height);
    return true;
}

static bool present_on_cpu(pogo__window *window, pogo_batch *batch, pogo_error *error) {
    if (pogo__has_page()) {
        return present_in_page(window, batch, error);
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface) {
        return pogo__window_fail("draw in the window", error);
    }
    if (!fit_picture(window, surface->w, surface->h, error) ||
        !pogo_batch_render(batch, window->picture, error)) {
        return false;
    }
    copy_to_surface(window->picture, surface);
    SDL_UpdateWindowSurface(window->handle);
    return true;
}

// With no renderer to be had, the CPU draws from here on.
static bool replace_renderer(pogo__window *window, pogo_error *error) {
    window->has_lost_gpu = false;
    pogo_sdl_backend_free(window->backend);
    SDL_DestroyRenderer(window->renderer);
    window->renderer = compat_create_renderer(window->handle);
    window->backend = window->renderer ? pogo_sdl_backend_create(window->renderer, error) : NULL;
    return window->backend || !window->renderer;
}

bool pogo__window_present(pogo__window *window, pogo_batch *batch, pogo_error *error) {
    if (window->renderer && window->has_lost_gpu && !replace_renderer(window, error)) {
        return false;
    }
    window->is_stale = false;
    return window->renderer ? present_on_gpu(window, batch, error)
                            : present_on_cpu(window, batch, error);
}
