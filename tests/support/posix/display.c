// Runs Xvfb, and programs that stay running while a test works them.
#include "support/display.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "os/leaks.h"
#include "os/system.h"
#include "support/test.h"

enum {
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNAL_BASE = 128,
    PATIENCE_SECONDS = 60,
    DISPLAY_NAME_SIZE = 32,
};

static const double POLL_SECONDS = 0.01;

static background_program server;
static pid_t server_owner;

background_program start_arguments(const char *const *arguments) {
    background_program program = {.out = tmpfile(), .err = tmpfile()};
    assert_true(program.out && program.err);
    program.pid = fork();
    assert_true(program.pid >= 0);
    if (program.pid == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(program.out), STDOUT_FILENO);
        dup2(fileno(program.err), STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(STATUS_NOT_FOUND);
    }
    return program;
}

// Leaves the file's position alone, since the program shares it.
static void read_so_far(FILE *file, char text[TEST_OUTPUT_SIZE]) {
    const ssize_t count = pread(fileno(file), text, TEST_OUTPUT_SIZE - 1, 0);
    text[count > 0 ? count : 0] = '\0';
}

run_result finish_program(background_program *program, int signal_number) {
    if (signal_number) {
        kill(program->pid, signal_number);
    }
    int status = 0;
    assert_int_equal(waitpid(program->pid, &status, 0), program->pid);
    run_result result;
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNAL_BASE + WTERMSIG(status);
    read_so_far(program->out, result.out);
    read_so_far(program->err, result.err);
    fclose(program->out);
    fclose(program->err);
    return result;
}

static bool comes_true(bool (*is_done)(void *user), void *user) {
    const double deadline = pogo_system_seconds() + PATIENCE_SECONDS;
    while (!is_done(user)) {
        if (pogo_system_seconds() > deadline) {
            return false;
        }
        pogo_system_sleep(POLL_SECONDS);
    }
    return true;
}

void await_condition(bool (*is_done)(void *user), void *user) {
    assert_true(comes_true(is_done, user));
}

typedef struct awaited_output {
    const background_program *program;
    const char *text;
    char seen[TEST_OUTPUT_SIZE];
} awaited_output;

static bool has_printed_or_ended(void *user) {
    awaited_output *awaited = user;
    siginfo_t ending = {0};
    waitid(P_PID, (id_t)awaited->program->pid, &ending, WEXITED | WNOHANG | WNOWAIT);
    read_so_far(awaited->program->out, awaited->seen);
    return ending.si_pid != 0 || strstr(awaited->seen, awaited->text);
}

void await_output(const background_program *program, const char *text) {
    awaited_output awaited = {.program = program, .text = text};
    comes_true(has_printed_or_ended, &awaited);
    if (!strstr(awaited.seen, text)) {
        char errors[TEST_OUTPUT_SIZE];
        read_so_far(program->err, errors);
        fail_msg("\"%s\" never came; there was only:\n%s%s", text, awaited.seen, errors);
    }
}

static void stop_server(void) {
    if (getpid() == server_owner) {
        finish_program(&server, SIGTERM);
    }
}

bool display_start(void) {
    if (server_owner) {
        return true;
    }
    if (RUN("sh", "-c", "command -v Xvfb && command -v xdotool").status != 0) {
        return false;
    }
    // Without -noreset the server would restart, and refuse clients, whenever its last one left.
    server = START("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp",
                   "-noreset");
    server_owner = getpid();
    atexit(stop_server);
    await_output(&server, "\n");
    char number[TEST_OUTPUT_SIZE];
    read_so_far(server.out, number);
    char name[DISPLAY_NAME_SIZE];
    snprintf(name, sizeof name, ":%ld", strtol(number, NULL, 0));
    setenv("DISPLAY", name, true);
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    pogo__keep_drivers_loaded();
    return true;
}

void run_xdotool(const char *const *arguments) {
    const run_result result = run_arguments(arguments);
    if (result.status != 0) {
        fail_msg("xdotool %s failed: %s", arguments[1], result.err);
    }
}

// Takes a pattern for the title, and leaves the window's id in its place.
static bool find_window(void *user) {
    test_path *search = user;
    const run_result found = RUN("xdotool", "search", "--onlyvisible", "--name", search->text);
    if (found.status == 0) {
        snprintf(search->text, sizeof search->text, "%lu", strtoul(found.out, NULL, 0));
    }
    return found.status == 0;
}

test_path focus_window(const char *title) {
    test_path search;
    snprintf(search.text, sizeof search.text, "^%s$", title);
    await_condition(find_window, &search);
    XDOTOOL("windowfocus", "--sync", search.text);
    return search;
}
