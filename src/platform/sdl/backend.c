// The back end on SDL's renderer, for a GPU whose OpenGL is missing or too old.
#include "platform/backend.h"

#include "core/memory.h"
#include "platform/gl/api.h"

#include <pogo/sdl.h>

#include <string.h>

typedef struct sdl_window {
    SDL_Renderer *renderer;
    pogo_sdl_backend *submitter;
} sdl_window;

static SDL_WindowFlags prepare(void) {
    SDL_GL_ResetAttributes();
    return 0;
}

static void close_window(void *self) {
    sdl_window *window = self;
    pogo_sdl_backend_free(window->submitter);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    free(window);
}

static void *open_window(SDL_Window *handle, pogo_error *error) {
    sdl_window *window = pogo__allocate(1, sizeof *window, error);
    if (!window) {
        return NULL;
    }
    window->renderer = compat_create_renderer(handle);
    if (window->renderer) {
        window->submitter = pogo_sdl_backend_create(window->renderer, error);
    } else {
        pogo__sdl_fail("start SDL's renderer", error);
    }
    if (!window->submitter) {
        close_window(window);
        return NULL;
    }
    return window;
}

static bool is_software(const void *self) {
    const char *name = SDL_GetRendererName(((const sdl_window *)self)->renderer);
    return pogo__is_software_name(strstr(name, "opengl") ? pogo__gl_string(GL_RENDERER) : name);
}

// SDL tells of it by an event.
static bool is_lost(void *self) {
    (void)self;
    return false;
}

static SDL_Point measure(void *self) {
    SDL_Point size = {0};
    SDL_GetRenderOutputSize(((sdl_window *)self)->renderer, &size.x, &size.y);
    return size;
}

static bool present(void *self, pogo_batch *batch, pogo_error *error) {
    const sdl_window *window = self;
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    if (!pogo_sdl_backend_submit(window->submitter, batch, error)) {
        // If the device went in the middle of this frame, only the frame is lost.
        return SDL_HasEvents(SDL_EVENT_RENDER_DEVICE_RESET, SDL_EVENT_RENDER_DEVICE_LOST);
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

const pogo__backend pogo__sdl_backend = {
    .uses_gpu = true,
    .prepare = prepare,
    .open = open_window,
    .close = close_window,
    .is_software = is_software,
    .is_lost = is_lost,
    .measure = measure,
    .present = present,
};
