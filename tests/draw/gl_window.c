// Opens an OpenGL window as the library does, and reads its back buffer.
#include "gl_window.h"

#include "scenes.h"

#include "gfx/image.h"
#include "os/leaks.h"
#include "support/test.h"

pogo__gl_window *gl_window;

void gl_window_open(const pogo__backend *backend) {
    assert_true(SDL_InitSubSystem(SDL_INIT_VIDEO));
    SDL_Window *handle =
        compat_create_window("OpenGL test", SCENE_WIDTH, SCENE_HEIGHT, backend->prepare());
    assert_non_null(handle);
    pogo_error error;
    gl_window = backend->open(handle, &error);
    if (!gl_window) {
        fail_msg("%s", error.message);
    }
}

void gl_window_close(void) {
    SDL_Window *handle = gl_window->handle;
    pogo__keep_drivers_loaded();
    pogo__gl_backend.close(gl_window);
    SDL_DestroyWindow(handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

pogo_image *gl_window_draw_sized(pogo_batch *batch, SDL_Point size) {
    pogo_error error;
    if (!pogo__gl_paint(&gl_window->painter, batch, size, &error)) {
        fail_msg("%s", error.message);
    }
    static pogo_color upside_down[SCENE_HEIGHT * SCENE_WIDTH];
    gl_window->painter.gl.ReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, upside_down);
    assert_int_equal(gl_window->painter.gl.GetError(), GL_NO_ERROR);
    pogo_image *picture = pogo_image_create(size.x, size.y, NULL);
    for (ptrdiff_t y = 0; y < size.y; y++) {
        memcpy(&picture->pixels[y * size.x], &upside_down[(size.y - 1 - y) * size.x],
               (size_t)size.x * sizeof(pogo_color));
    }
    return picture;
}

pogo_image *gl_window_draw(pogo_batch *batch) {
    return gl_window_draw_sized(batch, (SDL_Point){SCENE_WIDTH, SCENE_HEIGHT});
}

int open_gl(void **fixture) {
    (void)fixture;
    gl_window_open(&pogo__gl_backend);
    return 0;
}

int open_gles(void **fixture) {
    (void)fixture;
    gl_window_open(&pogo__gles_backend);
    return 0;
}

int close_gl(void **fixture) {
    (void)fixture;
    gl_window_close();
    SDL_Quit();
    return 0;
}
