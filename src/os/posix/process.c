// The running program, its user and its terminal, on POSIX.
#define _XOPEN_SOURCE 700
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include "os/system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_IN_HOME "/Library/Application Support"
#else
#define DATA_IN_HOME "/.local/share"
#endif

uint64_t pogo__process_number(void) {
    return (uint64_t)getpid();
}

bool pogo_system_program_path(pogo_disk_path *path) {
    return pogo_disk_full_path("/proc/self/exe", path, NULL);
}

// The XDG specification says to ignore a relative path.
bool pogo__data_folder(char *path, size_t size) {
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] == '/') {
        return (size_t)snprintf(path, size, "%s", chosen) < size;
    }
    const char *home = getenv("HOME");
    return home && home[0] && (size_t)snprintf(path, size, "%s" DATA_IN_HOME, home) < size;
}

pogo_terminal pogo_system_terminal(void) {
    if (!isatty(STDERR_FILENO)) {
        return (pogo_terminal){0};
    }
    const char *type = getenv("TERM");
    const bool is_dumb = type && strcmp(type, "dumb") == 0;
    struct stat output;
    const bool is_piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    struct winsize size;
    return (pogo_terminal){
        .is_present = true,
        .can_redraw = !is_dumb && !is_piped,
        .columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0,
    };
}

void pogo_system_catch_signals(void (*handler)(int number)) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGXFSZ, SIG_IGN);
}
