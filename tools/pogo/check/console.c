// The POSIX part of `pogo check`.
#define _POSIX_C_SOURCE 200809L

#include "console.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum {
    MILLISECONDS_A_SECOND = 1000,
    NANOSECONDS_A_MILLISECOND = 1000 * 1000,
    MILLISECONDS_BETWEEN_LINES = 100,
    LONGEST_LINE = 80,
    SIGNAL_STATUS = 128, // as shells have it, plus the signal's number
};

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t caught_signal;

static int64_t milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MILLISECONDS_A_SECOND + now.tv_nsec / NANOSECONDS_A_MILLISECOND;
}

// A line that wrapped could not be erased.
static size_t usable_columns(void) {
    struct winsize size;
    const bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known && size.ws_col < LONGEST_LINE ? size.ws_col : LONGEST_LINE;
}

progress_line progress_make(void) {
    const char *terminal = getenv("TERM");
    const bool can_erase = !terminal || strcmp(terminal, "dumb") != 0;
    // What reads a pipe may be writing to the same terminal.
    struct stat output;
    const bool is_piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    return (progress_line){.is_wanted = isatty(STDERR_FILENO) && can_erase && !is_piped};
}

void progress_show(progress_line *line, const char *format, ...) {
    if (!line->is_wanted || milliseconds_now() < line->due_at) {
        return;
    }
    char text[LONGEST_LINE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, usable_columns(), format, values);
    va_end(values);
    fprintf(stderr, ERASE_LINE "%s", text);
    line->is_shown = true;
    line->due_at = milliseconds_now() + MILLISECONDS_BETWEEN_LINES;
}

void progress_erase(progress_line *line) {
    if (line->is_shown) {
        fputs(ERASE_LINE, stderr);
        line->is_shown = false;
    }
}

static void note_signal(int number) {
    caught_signal = number;
}

void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

int interruption_status(void) {
    return caught_signal != 0 ? SIGNAL_STATUS + caught_signal : 0;
}

bool is_regular_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}
