// The clock, the terminal and the running program, for command-line tools. None of it belongs in
// a game's `step`.
#ifndef POGO_SYSTEM_H
#define POGO_SYSTEM_H

#include <pogo/disk.h>

POGO_BEGIN_C

// Seconds on a clock that never goes back. Only the difference of two readings has a meaning.
POGO_API double pogo_system_seconds(void);

// Waits for about this long.
POGO_API void pogo_system_sleep(double seconds);

typedef struct pogo_terminal {
    bool is_present; // standard error goes to a terminal
    bool can_redraw; // it takes ANSI escapes, and is not shared with a program that we are piped to
    int32_t columns; // 0 if unknown
} pogo_terminal;

// The terminal on standard error, as it is at this moment.
POGO_API pogo_terminal pogo_system_terminal(void);

// The full path of the running program. False where the system cannot say.
POGO_API bool pogo_system_program_path(pogo_disk_path *path);

// Keeps the system from ending the program halfway through its work. Ctrl-C and `kill` call
// `handler` with SIGINT or SIGTERM, and passing a limit on file size is an ordinary failure to
// write. As any signal handler, it should only set a `volatile sig_atomic_t`.
POGO_API void pogo_system_catch_signals(void (*handler)(int number));

// Runs a program and waits for it to end. `arguments` ends with NULL, and the first is sought in
// PATH; no shell reads them. It shares our standard streams, and is asked to stop if we catch a
// signal. `status` gets its exit code, or -1 if it was killed. Fails with POGO_ERROR_NOT_FOUND if
// there is no such program.
POGO_API bool pogo_system_run(const char *const *arguments, int *status, pogo_error *error);

POGO_END_C

#endif
