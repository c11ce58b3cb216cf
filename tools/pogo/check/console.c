#include "console.h"

#include <pogo/system.h>

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>

#define ERASE_LINE "\r\033[K"

enum {
    LONGEST_LINE = 80,
    SIGNAL_STATUS = 128, // as shells have it, plus the signal's number
};

static const double SECONDS_BETWEEN_LINES = 0.1;

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t caught_signal;

// A line that wrapped could not be erased.
static size_t usable_columns(void) {
    const int32_t columns = pogo_system_terminal().columns;
    return columns > 0 && columns < LONGEST_LINE ? (size_t)columns : LONGEST_LINE;
}

progress_line progress_make(void) {
    return (progress_line){.is_wanted = pogo_system_terminal().can_redraw};
}

void progress_show(progress_line *line, const char *format, ...) {
    if (!line->is_wanted || pogo_system_seconds() < line->due_at) {
        return;
    }
    char text[LONGEST_LINE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, usable_columns(), format, values);
    va_end(values);
    fprintf(stderr, ERASE_LINE "%s", text);
    line->is_shown = true;
    line->due_at = pogo_system_seconds() + SECONDS_BETWEEN_LINES;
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
    pogo_system_catch_signals(note_signal);
}

int interruption_status(void) {
    return caught_signal != 0 ? SIGNAL_STATUS + caught_signal : 0;
}
