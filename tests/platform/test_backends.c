// Which back end a window gets, and that a game goes on when one fails.
#include "app/rig.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdlib.h>

#include "platform/gl/backend.h"
#include "platform/window_private.h"
#include "support/allocations.h"
#include "support/display.h"
#include "support/files.h"
#include "support/test.h"

enum {
    SKIPPED = 77,
    GROUND = 0x38b764, // at the bottom right of Walker's view
};

// Mesa reads its overrides once, so a test of them runs this program again, with `--open`.
static const char *own_path;

static pogo__window *open_with(const char *renderer) {
    rig_reset();
    rig.has_window = true;
    OPEN("--renderer", renderer, "--scale=1");
    run_frames(2);
    return rig_window();
}

static const char *name_of(const pogo__backend *backend) {
    return backend == &pogo__gl_backend     ? "gl"
           : backend == &pogo__gles_backend ? "gles"
           : backend == &pogo__sdl_backend  ? "sdl"
                                            : "cpu";
}

// What the X server has, which is what the player sees.
static unsigned long display_pixel(int x, int y) {
    Display *display = XOpenDisplay(NULL);
    XImage *image = XGetImage(display, DefaultRootWindow(display), x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long rgb = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    XCloseDisplay(display);
    return rgb;
}

static bool shows_the_game(void *user) {
    const pogo__window *window = user;
    run_frames(1);
    SDL_Point corner;
    SDL_GetWindowPosition(window->handle, &corner.x, &corner.y);
    return display_pixel(corner.x + 319, corner.y + 179) == GROUND &&
           display_pixel(corner.x + 319, corner.y) != GROUND;
}

static void assert_shown_by(pogo__window *window, const char *name) {
    run_frames(1);
    assert_string_equal(name_of(window->backend), name);
    await_condition(shows_the_game, window);
}

TEST(each_renderer_can_be_asked_for) {
    static const char *const NAMES[] = {"gl", "gles", "sdl", "cpu"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_shown_by(open_with(NAMES[i]), NAMES[i]);
    }
    assert_shown_by(open_with("gpu"), "gl");
}

TEST(an_old_opengl_gives_way_to_the_next_back_end) {
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", true);
    assert_contains(RUN(own_path, "--open", "gpu").out, "shown by gles\n");
    setenv("MESA_GLES_VERSION_OVERRIDE", "2.0", true);
    assert_contains(RUN(own_path, "--open", "gpu").out, "shown by sdl\n");
    const run_result refused = RUN(WALKER, "--renderer=gl", "--ticks=1");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "cannot draw with the GPU (try --renderer cpu)");
    unsetenv("MESA_GL_VERSION_OVERRIDE");
    unsetenv("MESA_GLES_VERSION_OVERRIDE");
}

static GLenum GL_APIENTRY report_a_reset(void) {
    return 0x8255; // GL_UNKNOWN_CONTEXT_RESET
}

// llvmpipe never loses a context, so its answer is replaced. The browser's tests lose a real one.
static void lose_context(const pogo__window *window) {
    pogo__gl *gl = &((pogo__gl_window *)window->drawer)->painter.gl;
    assert_true(gl->GetGraphicsResetStatus != report_a_reset && !pogo__gl_is_lost(gl));
    gl->GetGraphicsResetStatus = report_a_reset;
}

TEST(a_lost_device_is_started_afresh_until_it_has_been_lost_three_times) {
    pogo__window *window = open_with("gl");
    const uint32_t tick = rig.frame->run.tick;
    static const char *const AFTER[] = {"gl", "gl", "sdl", "sdl", "sdl", "cpu"};
    for (size_t i = 0; i < COUNT_OF(AFTER); i++) {
        if (window->backend == &pogo__gl_backend) {
            lose_context(window);
        } else {
            SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_LOST});
        }
        assert_shown_by(window, AFTER[i]);
    }
    assert_true(rig.frame->run.tick > tick);
}

static void present_a_canvas(pogo__window *window) {
    pogo_batch *batch = rig.frame->batch;
    pogo_batch_begin_canvas(batch, 64, 64);
    pogo_batch_end_canvas(batch);
    assert_true(pogo__window_present(window, batch, NULL));
}

TEST(a_frame_that_opengl_cannot_draw_goes_to_the_next_back_end) {
    pogo__window *window = open_with("gl");
    ((pogo__gl_window *)window->drawer)->painter.textures.max_side = 16;
    present_a_canvas(window);
    assert_shown_by(window, "sdl");
}

static GLenum GL_APIENTRY lose_context_now(GLenum target) {
    (void)target;
    lose_context(rig_window());
    return 0;
}

TEST(a_device_lost_in_the_middle_of_a_frame_is_started_afresh) {
    pogo__window *window = open_with("gl");
    ((pogo__gl_window *)window->drawer)->painter.gl.CheckFramebufferStatus = lose_context_now;
    present_a_canvas(window);
    assert_int_equal(window->losses, 1);
    assert_shown_by(window, "gl");
}

// A back end that there is no memory for may give way to the next.
static bool open_and_free(void *options, pogo_error *error) {
    pogo__window *window = pogo__window_create(options, error);
    const bool is_open = window != NULL;
    pogo__window_free(window);
    if (!is_open) {
        assert_contains(error->message, "out of memory");
    }
    return !allocation_has_failed() || pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

TEST(a_window_opens_or_says_why_whichever_allocation_fails) {
    static const pogo__renderer RENDERERS[] = {RENDERER_CPU, RENDERER_SDL, RENDERER_GLES};
    rig_reset();
    for (size_t i = 0; i < COUNT_OF(RENDERERS); i++) {
        pogo__window_options options = {"Short", {32, 32}, .scale = 1, .renderer = RENDERERS[i]};
        fail_each_allocation(open_and_free, &options);
    }
}

TEST(the_games_own_mistake_is_not_blamed_on_the_back_end) {
    pogo__window *window = open_with("gl");
    pogo_batch_end_canvas(rig.frame->batch);
    pogo_error error;
    assert_false(pogo__window_present(window, rig.frame->batch, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    assert_shown_by(window, "gl");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_renderer_can_be_asked_for),
        cmocka_unit_test(an_old_opengl_gives_way_to_the_next_back_end),
        cmocka_unit_test(a_lost_device_is_started_afresh_until_it_has_been_lost_three_times),
        cmocka_unit_test(a_frame_that_opengl_cannot_draw_goes_to_the_next_back_end),
        cmocka_unit_test(a_device_lost_in_the_middle_of_a_frame_is_started_afresh),
        cmocka_unit_test(a_window_opens_or_says_why_whichever_allocation_fails),
        cmocka_unit_test(the_games_own_mistake_is_not_blamed_on_the_back_end),
    };
    if (!display_start()) {
        return SKIPPED;
    }
    own_path = argv[0];
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    if (argc == 3 && strcmp(argv[1], "--open") == 0) {
        pogo__window *window = open_with(argv[2]);
        await_condition(shows_the_game, window);
        printf("shown by %s\n", name_of(window->backend));
        return rig_close(NULL);
    }
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
