#include "support/allocations.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "support/test.h"

static atomic_size_t made;
static atomic_size_t doomed; // the number of the allocation that fails; 0 for none

static bool next_one_fails(void) {
    return ++made == doomed;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return next_one_fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return next_one_fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return next_one_fails() ? NULL : __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

size_t allocations_made(void) {
    return made;
}

void fail_each_allocation(bool (*attempt)(void *user, pogo_error *error), void *user) {
    fail_some_allocations(attempt, user, 1);
}

void fail_some_allocations(bool (*attempt)(void *user, pogo_error *error), void *user,
                           size_t stride) {
    for (size_t turn = 1;; turn += getenv("POGO_TEST_CASES") ? 1 : stride) {
        pogo_error error = {0};
        doomed = made + turn;
        const bool succeeded = attempt(user, &error);
        const bool was_reached = made >= doomed;
        doomed = 0;
        if (!was_reached) {
            assert_true(turn > 1);
            if (!succeeded) {
                fail_msg("failed with all the memory it asked for: %s", error.message);
            }
            return;
        }
        if (succeeded || error.code != POGO_ERROR_MEMORY) {
            fail_msg("allocation %zu failed, but the error was \"%s\"", turn, error.message);
        }
    }
}
