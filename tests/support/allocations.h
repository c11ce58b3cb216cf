// Counts the heap allocations made by Pogo and the test, and makes a chosen one fail.
// The linker routes malloc, calloc and realloc through here; shared libraries are not affected.
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <pogo/base.h>

// How many allocations have been asked for since the program began.
size_t allocations_made(void);

// Runs `attempt` with its first allocation failing, then its second, and so on until it needs no
// more. Asserts that each such run fails with POGO_ERROR_MEMORY and that the last one succeeds.
// `attempt` frees whatever it makes; the sanitised build reports any leak.
void fail_each_allocation(bool (*attempt)(void *user, pogo_error *error), void *user);

// The same for an attempt too slow to repeat so often: of each `stride` allocations, only the first
// is failed, unless POGO_TEST_CASES is set for a long run.
void fail_some_allocations(bool (*attempt)(void *user, pogo_error *error), void *user,
                           size_t stride);

#endif
