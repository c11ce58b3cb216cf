// Chooses a window's back end, and another if that one fails. A batch is drawn from images and
// texts that are all in memory, so a change loses nothing, not even the frame.
#include "platform/window_private.h"

#include "core/memory.h"
#include "os/leaks.h"
#include "os/page.h"

enum {
    MAX_CANDIDATES = 4,
    MAX_LOSSES = 3, // after so many, a device is given up
};

// Best first.
static const pogo__backend *const CANDIDATES[][MAX_CANDIDATES + 1] = {
    [RENDERER_GPU] = {&pogo__gl_backend, &pogo__gles_backend, &pogo__sdl_backend},
    [RENDERER_CPU] = {&pogo__cpu_backend},
    [RENDERER_GL] = {&pogo__gl_backend, &pogo__gles_backend},
    [RENDERER_GLES] = {&pogo__gles_backend},
    [RENDERER_SDL] = {&pogo__sdl_backend},
    [RENDERER_BEST] = {&pogo__gl_backend, &pogo__gles_backend, &pogo__sdl_backend,
                       &pogo__cpu_backend},
};

static void close_backend(pogo__window *window) {
    pogo__keep_drivers_loaded();
    if (window->drawer) {
        window->backend->close(window->drawer);
    }
    window->drawer = NULL;
}

void pogo__window_close(pogo__window *window) {
    close_backend(window);
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    window->handle = NULL;
}

// Each back end gets a window of its own, since a window's pixel format can be set only once.
static bool open_with(pogo__window *window, const pogo__backend *backend, const char *title,
                      SDL_Point size, pogo_error *error) {
    pogo__window_close(window);
    window->backend = backend;
    window->handle = compat_create_window(title, size.x, size.y,
                                          backend->prepare() | SDL_WINDOW_HIDDEN |
                                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (!window->handle) {
        return pogo__sdl_fail("open a window", error);
    }
    window->drawer = backend->open(window->handle, error);
    return window->drawer != NULL;
}

static bool open_first(pogo__window *window, pogo__renderer renderer, const char *title,
                       SDL_Point size, pogo_error *failure) {
    for (const pogo__backend *const *next = CANDIDATES[renderer]; *next; next++) {
        if (*next == &pogo__gl_backend && pogo__has_page()) {
            continue;
        }
        if (open_with(window, *next, title, size, failure)) {
            return true;
        }
        if (failure->code != POGO_ERROR_DEVICE) {
            break;
        }
    }
    return false;
}

bool pogo__window_open(pogo__window *window, const pogo__window_options *options, SDL_Point size,
                       pogo_error *error) {
    const bool is_free_choice = options->renderer == RENDERER_BEST;
    const pogo__renderer renderer =
        is_free_choice && pogo__gpu_is_absent() ? RENDERER_CPU : options->renderer;
    pogo_error failure = {0};
    bool is_open = open_first(window, renderer, options->title, size, &failure);
    // Pogo's own renderer is faster than a driver that pretends.
    if (is_open && is_free_choice && pogo__window_uses_gpu(window) &&
        pogo__window_is_software(window)) {
        is_open = open_first(window, RENDERER_CPU, options->title, size, &failure);
    }
    if (!is_open && pogo__window_uses_gpu(window) && failure.code == POGO_ERROR_DEVICE) {
        return pogo_error_set(error, failure.code, "cannot draw with the GPU%s: %s",
                              options->no_gpu_advice ? options->no_gpu_advice : "",
                              failure.message);
    }
    window->first_backend = window->backend;
    return is_open || pogo_error_set(error, failure.code, "%s", failure.message);
}

// A page's canvas keeps its kind of context for good, so SDL's renderer could not have it.
static const pogo__backend *fallback_for(const pogo__backend *backend) {
    if (!backend->uses_gpu) {
        return NULL;
    }
    return backend == &pogo__sdl_backend || pogo__has_page() ? &pogo__cpu_backend
                                                             : &pogo__sdl_backend;
}

// Changes to `wanted`, or else to the best below it, in the same window.
static bool change_to(pogo__window *window, const pogo__backend *wanted, pogo_error *error) {
    close_backend(window);
    for (; wanted && !window->drawer; wanted = fallback_for(wanted)) {
        window->backend = wanted;
        wanted->prepare();
        window->drawer = wanted->open(window->handle, error);
    }
    return window->drawer != NULL;
}

// Counts a loss of the device, and gives the back end to go on with.
static const pogo__backend *count_loss(pogo__window *window) {
    if (++window->losses < MAX_LOSSES) {
        return window->backend;
    }
    window->losses = 0;
    return fallback_for(window->backend);
}

static bool recover(pogo__window *window, pogo_error *error) {
    const pogo__gpu_news news = window->gpu_news;
    window->gpu_news = GPU_UNCHANGED;
    if (news == GPU_RESTORED) {
        return change_to(window, window->first_backend, error);
    }
    if (news == GPU_WITHHELD || !window->drawer) {
        return change_to(window, &pogo__cpu_backend, error);
    }
    if (!pogo__window_uses_gpu(window) ||
        (news == GPU_UNCHANGED && !window->backend->is_lost(window->drawer))) {
        return true;
    }
    return change_to(window, count_loss(window), error);
}

static bool present_somehow(pogo__window *window, pogo_batch *batch, pogo_error *failure) {
    while (!window->backend->present(window->drawer, batch, failure)) {
        // A device that is lost in the middle of a frame makes any call fail.
        const pogo__backend *next = window->backend->is_lost(window->drawer)
                                        ? count_loss(window)
                                        : fallback_for(window->backend);
        if (failure->code != POGO_ERROR_DEVICE || !next || !change_to(window, next, failure)) {
            return false;
        }
    }
    return true;
}

bool pogo__window_present(pogo__window *window, pogo_batch *batch, pogo_error *error) {
    const bool used_gpu = pogo__window_uses_gpu(window);
    pogo_error failure;
    window->is_stale = false;
    if (!recover(window, &failure) || !present_somehow(window, batch, &failure)) {
        return pogo_error_set(error, failure.code, "%s", failure.message);
    }
    if (used_gpu && !pogo__window_uses_gpu(window)) {
        pogo_batch_set_threads(batch, 0, NULL);
    }
    return true;
}

pogo_vec2 pogo__window_size(pogo__window *window) {
    const SDL_Point size =
        window->drawer ? window->backend->measure(window->drawer) : (SDL_Point){0};
    return pogo_vec2_make((float)SDL_max(size.x, 1), (float)SDL_max(size.y, 1));
}

bool pogo__window_uses_gpu(const pogo__window *window) {
    return window->backend->uses_gpu;
}

bool pogo__window_is_software(const pogo__window *window) {
    return !window->drawer || window->backend->is_software(window->drawer);
}
