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

pogo_image *gl_window_draw(pogo_batch *batch) {
    pogo_error error;
    if (!pogo__gl_paint(&gl_window->painter, batch, (SDL_Point){SCENE_WIDTH, SCENE_HEIGHT},
                        &error)) {
        fail_msg("%s", error.message);
    }
    static pogo_color rows[SCENE_HEIGHT][SCENE_WIDTH];
    gl_window->painter.gl.ReadPixels(0, 0, SCENE_WIDTH, SCENE_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE,
                                     rows);
    assert_int_equal(gl_window->painter.gl.GetError(), GL_NO_ERROR);
    pogo_image *picture = pogo_image_create(SCENE_WIDTH, SCENE_HEIGHT, NULL);
    for (int32_t y = 0; y < SCENE_HEIGHT; y++) {
        memcpy(&picture->pixels[y * SCENE_WIDTH], rows[SCENE_HEIGHT - 1 - y], sizeof *rows);
    }
    return picture;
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
