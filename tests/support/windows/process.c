#include "os/win32/win32.h"

#include <errno.h>

#include "support/process.h"
#include "support/test.h"

// Windows deletes it once it is closed. Text mode reads a line's end as a test expects it.
static FILE *open_capture(const char *name) {
    test_path path = scratch_path("");
    path.text[strlen(path.text) - 1] = '\0';
    strcat(path.text, name); // beside the scratch folder, which a test may list
    FILE *file = fopen(path.text, "w+tD");
    assert_non_null(file);
    return file;
}

static void read_and_close(FILE *file, char text[TEST_OUTPUT_SIZE]) {
    rewind(file);
    text[fread(text, 1, TEST_OUTPUT_SIZE - 1, file)] = '\0';
    fclose(file);
}

run_result run_arguments(const char *const *arguments) {
    FILE *out = open_capture(".out");
    FILE *err = open_capture(".err");
    run_result result;
    const bool has_run = pogo__win32_run(arguments, out, err, &result.status);
    const int cause = errno;
    read_and_close(out, result.out);
    read_and_close(err, result.err);
    if (!has_run && cause != ENOENT) {
        fail_msg("%s did not start: %s", arguments[0], strerror(cause));
    } else if (!has_run) {
        posix_only(arguments[0]);
    }
    return result;
}
