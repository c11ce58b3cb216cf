#define _XOPEN_SOURCE 700
#include "support/process.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum {
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNAL_BASE = 128,
    OPEN_FOLDER_LIMIT = 16,
};

static char scratch_folder[] = TEST_SCRATCH_DIR "/XXXXXX";
static pid_t scratch_owner;

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void) {
    if (getpid() == scratch_owner && !getenv("POGO_KEEP_SCRATCH")) {
        nftw(scratch_folder, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
    }
}

test_path scratch_path(const char *name) {
    if (scratch_owner == 0) {
        mkdir(TEST_SCRATCH_DIR, ACCESSPERMS);
        assert_non_null(mkdtemp(scratch_folder));
        scratch_owner = getpid();
        atexit(remove_scratch_folder);
    }
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

test_path scratch_file(const char *name, const void *data, size_t size) {
    test_path path = scratch_path(name);
    char *slash = path.text + strlen(scratch_folder);
    while ((slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        mkdir(path.text, ACCESSPERMS);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

test_path scratch_text(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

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
