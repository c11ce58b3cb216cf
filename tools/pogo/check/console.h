// What `pogo check` needs of the system: a progress line, and Ctrl-C.
#ifndef POGO_TOOL_CHECK_CONSOLE_H
#define POGO_TOOL_CHECK_CONSOLE_H

#include <pogo/base.h>

// A line on standard error that is written over. It is shown only on a terminal.
typedef struct progress_line {
    bool is_wanted;
    bool is_shown;
    double due_at; // by pogo_system_seconds
} progress_line;

progress_line progress_make(void);

// Replaces the line, unless that was done a moment ago.
void progress_show(progress_line *line, const char *format, ...) POGO_PRINTF(2, 3);
void progress_erase(progress_line *line);

// From here on Ctrl-C and `kill` only take note, so that a file being written is finished.
void catch_interruptions(void);

// The exit status that tells of an interruption, or 0 if there has been none.
int interruption_status(void);

#endif
