// Windows always has a display. Working a program from outside takes X11's tools.
#include "support/display.h"

#include "support/test.h"

#include <pogo/system.h>

static const double PATIENCE_SECONDS = 60;
static const double POLL_SECONDS = 0.01;

#define NO_XDOTOOL "a Windows program cannot run xdotool; ./dev windows presses real keys itself"

bool display_start(void) {
    unsetenv("SDL_VIDEODRIVER");
    setenv("SDL_AUDIODRIVER", "dummy", true);
    return true;
}

background_program start_arguments(const char *const *arguments) {
    (void)arguments;
    NEEDS_POSIX(NO_XDOTOOL);
    return (background_program){0};
}

void await_output(const background_program *program, const char *text) {
    posix_only("await_output", program, text);
}

run_result finish_program(background_program *program, int signal_number) {
    return (run_result){.status = posix_only("finish_program", program, signal_number)};
}

void await_condition(bool (*is_done)(void *user), void *user) {
    const double deadline = pogo_system_seconds() + PATIENCE_SECONDS;
    while (!is_done(user)) {
        assert_true(pogo_system_seconds() < deadline);
        pogo_system_sleep(POLL_SECONDS);
    }
}

test_path focus_window(const char *title) {
    (void)title;
    NEEDS_POSIX(NO_XDOTOOL);
    return (test_path){""};
}

void run_xdotool(const char *const *arguments) {
    (void)arguments;
    NEEDS_POSIX(NO_XDOTOOL);
}
