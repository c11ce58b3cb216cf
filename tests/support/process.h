// Runs the built programs as a user would, and gives tests somewhere to write.
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include <stddef.h>

enum {
    TEST_PATH_SIZE = 1024,
    TEST_OUTPUT_SIZE = 32768,
};

typedef struct test_path {
    char text[TEST_PATH_SIZE];
} test_path;

typedef struct run_result {
    int status; // the exit status, or 128 plus the signal that ended it
    char out[TEST_OUTPUT_SIZE];
    char err[TEST_OUTPUT_SIZE];
} run_result;

// Runs a program with no shell and no input, and waits for it. `arguments` ends with NULL.
run_result run_arguments(const char *const *arguments);
#define RUN(...) run_arguments((const char *const[]){__VA_ARGS__, NULL})

// A path in a folder of this process's own, which starts empty and is removed at exit.
test_path scratch_path(const char *name);

// Writes a file in the scratch folder, making the folders in `name`, and returns its path.
test_path scratch_file(const char *name, const void *data, size_t size);
test_path scratch_text(const char *name, const char *text);

#endif
