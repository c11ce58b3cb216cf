// Runs the built programs as a user would.
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include "support/files.h"

typedef struct run_result {
    int status; // the exit status, or 128 plus the signal that ended it
    char out[TEST_OUTPUT_SIZE];
    char err[TEST_OUTPUT_SIZE];
} run_result;

// Runs a program with no shell and no input, and waits for it. `arguments` ends with NULL.
run_result run_arguments(const char *const *arguments);
#define RUN(...) run_arguments((const char *const[]){__VA_ARGS__, NULL})

#endif
