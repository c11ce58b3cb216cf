// The OpenGL back ends: a context from SDL, and a painter on it.
#include "platform/gl/backend.h"

#include "os/page.h"

enum {
    CHANNEL_BITS = 8,
};

static void ask_for(int profile, int major, int minor) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, CHANNEL_BITS);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

static SDL_WindowFlags prepare_gl(void) {
    ask_for(SDL_GL_CONTEXT_PROFILE_CORE, 3, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // for macOS
    return SDL_WINDOW_OPENGL;
}

static SDL_WindowFlags prepare_gles(void) {
    ask_for(SDL_GL_CONTEXT_PROFILE_ES, 3, 0);
    return SDL_WINDOW_OPENGL;
}

// A context tells of its loss only if that was asked for, and some drivers refuse to be asked.
static SDL_GLContext create_context(SDL_Window *handle) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    SDL_GLContext context = SDL_GL_CreateContext(handle);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
    return context ? context : SDL_GL_CreateContext(handle);
}

static void close_window(void *self) {
    pogo__gl_window *window = self;
    pogo__gl_painter_free(&window->painter);
    if (window->context) {
        SDL_GL_DestroyContext(window->context);
    }
    free(window);
}

static void *open_window(SDL_Window *handle, bool is_es, pogo_error *error) {
    pogo__gl_window *window = pogo__allocate(1, sizeof *window, error);
    if (!window) {
        return NULL;
    }
    window->handle = handle;
    window->context = create_context(handle);
    if (window->context
            ? !pogo__gl_painter_init(&window->painter, is_es, error)
            : !pogo__sdl_fail(is_es ? "start OpenGL ES 3.0" : "start OpenGL 3.3", error)) {
        close_window(window);
        return NULL;
    }
    window->is_software = pogo__is_software_name(pogo__gl_string(GL_RENDERER));
    if (!pogo__has_page()) {
        SDL_GL_SetSwapInterval(1);
    }
    return window;
}

static void *open_gl(SDL_Window *handle, pogo_error *error) {
    return open_window(handle, false, error);
}

static void *open_gles(SDL_Window *handle, pogo_error *error) {
    return open_window(handle, true, error);
}

static bool is_software(const void *self) {
    return ((const pogo__gl_window *)self)->is_software;
}

// The program may have a context of its own.
static void make_current(const pogo__gl_window *window) {
    if (SDL_GL_GetCurrentContext() != window->context) {
        SDL_GL_MakeCurrent(window->handle, window->context);
    }
}

static bool is_lost(void *self) {
    const pogo__gl_window *window = self;
    make_current(window);
    return pogo__gl_is_lost(&window->painter.gl);
}

static SDL_Point measure(void *self) {
    SDL_Point size = {0};
    compat_gl_size(((pogo__gl_window *)self)->handle, &size.x, &size.y);
    return (SDL_Point){SDL_max(size.x, 1), SDL_max(size.y, 1)};
}

static bool present(void *self, pogo_batch *batch, pogo_error *error) {
    pogo__gl_window *window = self;
    make_current(window);
    if (!pogo__gl_paint(&window->painter, batch, measure(window), error)) {
        return false;
    }
    SDL_GL_SwapWindow(window->handle);
    return true;
}

#define SHARED                                                                                     \
    .uses_gpu = true, .close = close_window, .is_software = is_software, .is_lost = is_lost,       \
    .measure = measure, .present = present

const pogo__backend pogo__gl_backend = {.prepare = prepare_gl, .open = open_gl, SHARED};
const pogo__backend pogo__gles_backend = {.prepare = prepare_gles, .open = open_gles, SHARED};
