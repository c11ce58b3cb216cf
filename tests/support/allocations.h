// Counts the heap allocations made by Pogo and the test, and makes a chosen one fail.
// The linker routes malloc, calloc, realloc, arrays and arenas through here; shared libraries are
// not affected.
#ifndef TESTS_SUPPORT_ALLOCATIONS_H
#define TESTS_SUPPORT_ALLOCATIONS_H

#include <pogo/base.h>

// How many allocations have been asked for since the program began.
size_t allocations_made(void);

// It frees whatever it makes; the sanitised build reports any leak.
typedef bool allocating_attempt(void *user, pogo_error *error);

// Runs `attempt` with its first allocation failing, then its second, and so on until it needs no
// more; and then once for each path of calls that asks an array or an arena for room. Asserts that
// each such run fails with POGO_ERROR_MEMORY, and that a run with no failure succeeds.
void fail_each_allocation(allocating_attempt *attempt, void *user);

// The same for an attempt too slow to repeat so often: only the first of each `stride` allocations
// is failed, and the first by each path of calls, unless POGO_TEST_CASES is set for a long run.
void fail_some_allocations(allocating_attempt *attempt, void *user, size_t stride);

// Whether the attempt that is running has met its failure. For one that may rightly carry on.
bool allocation_has_failed(void);

#endif
