// Runs another program, on POSIX.
#define _XOPEN_SOURCE 700

#include <pogo/system.h>

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

static bool fail(const char *program, int cause, pogo_error *error) {
    return pogo_error_set(error, cause == ENOENT ? POGO_ERROR_NOT_FOUND : POGO_ERROR_IO,
                          "%s: cannot run it: %s", program, strerror(cause));
}

bool pogo_system_run(const char *const *arguments, int *status, pogo_error *error) {
    // posix_spawnp changes none of them, though its prototype is older than const.
    char *const *writable;
    memcpy((void *)&writable, (const void *)&arguments, sizeof writable);
    pid_t child;
    const int cause = posix_spawnp(&child, arguments[0], NULL, NULL, writable, environ);
    if (cause != 0) {
        return fail(arguments[0], cause, error);
    }
    int ending;
    while (waitpid(child, &ending, 0) < 0) {
        if (errno != EINTR) {
            return fail(arguments[0], errno, error);
        }
        kill(child, SIGTERM);
    }
    *status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    return true;
}
