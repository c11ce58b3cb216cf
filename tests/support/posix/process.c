#define _XOPEN_SOURCE 700
#include "support/process.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum {
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNAL_BASE = 128,
};

static void read_and_close(FILE *file, char text[TEST_OUTPUT_SIZE]) {
    rewind(file);
    text[fread(text, 1, TEST_OUTPUT_SIZE - 1, file)] = '\0';
    fclose(file);
}

run_result run_arguments(const char *const *arguments) {
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out && err);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        _exit(STATUS_NOT_FOUND);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    run_result result;
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNAL_BASE + WTERMSIG(status);
    read_and_close(out, result.out);
    read_and_close(err, result.err);
    return result;
}
