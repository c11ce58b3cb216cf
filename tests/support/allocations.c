#include "support/allocations.h"

#include <pogo/hash.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <unwind.h>

#include "core/memory.h"
#include "support/test.h"

enum {
    PATH_DEPTH = 7, // this file's frames, and enough callers to see past a wrapper or two
    MOST_PATHS = 4096,
};

typedef struct counter {
    atomic_size_t count;
    atomic_size_t doomed; // the number of the one that fails; 0 for none
} counter;

static counter heap;     // calls of malloc, calloc and realloc
static counter requests; // those, and calls for room in an array or an arena
static atomic_bool has_failed;

// The first request that came by each path of calls.
static struct {
    atomic_bool is_on;
    atomic_flag lock;
    size_t count;
    uint64_t paths[MOST_PATHS];
    size_t firsts[MOST_PATHS];
} survey = {.lock = ATOMIC_FLAG_INIT};

typedef struct call_path {
    uintptr_t frames[PATH_DEPTH];
    size_t depth;
} call_path;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *user) {
    call_path *path = user;
    path->frames[path->depth++] = _Unwind_GetIP(context);
    return path->depth < PATH_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void note_path(size_t request) {
    call_path path = {0};
    _Unwind_Backtrace(add_frame, &path);
    const uint64_t hash = pogo_hash_bytes(0, path.frames, sizeof path.frames);
    while (atomic_flag_test_and_set(&survey.lock)) {
    }
    size_t place = 0;
    while (place < survey.count && survey.paths[place] != hash) {
        place++;
    }
    if (place == survey.count && place < MOST_PATHS) {
        survey.paths[place] = hash;
        survey.firsts[place] = request;
        survey.count++;
    }
    atomic_flag_clear(&survey.lock);
}

static bool is_refused(bool is_from_heap) {
    const size_t request = ++requests.count;
    if (survey.is_on) {
        note_path(request);
    }
    if ((is_from_heap && ++heap.count == heap.doomed) || request == requests.doomed) {
        has_failed = true;
        return true;
    }
    return false;
}

static bool has_room(pogo_error *error) {
    return !is_refused(false) || pogo__out_of_memory(error);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size) {
    return is_refused(true) ? NULL : __real_malloc(size);
}

WRAP(void *, calloc, size_t count, size_t size) {
    return is_refused(true) ? NULL : __real_calloc(count, size);
}

WRAP(void *, realloc, void *block, size_t size) {
    return is_refused(true) ? NULL : __real_realloc(block, size);
}

WRAP(void *, pogo__array_add, pogo__array *array, size_t count, size_t size, pogo_error *error) {
    return has_room(error) ? __real_pogo__array_add(array, count, size, error) : NULL;
}

WRAP(bool, pogo__array_append, pogo__array *array, const void *items, size_t count, size_t size,
     pogo_error *error) {
    return (count == 0 || has_room(error)) &&
           __real_pogo__array_append(array, items, count, size, error);
}

WRAP(void *, pogo__arena_allocate, pogo__arena *arena, size_t count, size_t size,
     pogo_error *error) {
    return has_room(error) ? __real_pogo__arena_allocate(arena, count, size, error) : NULL;
}

WRAP(void *, pogo__arena_copy, pogo__arena *arena, const void *data, size_t size,
     pogo_error *error) {
    return has_room(error) ? __real_pogo__arena_copy(arena, data, size, error) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

size_t allocations_made(void) {
    return heap.count;
}

bool allocation_has_failed(void) {
    return has_failed;
}

// Fails the `turn`th of those that `counted` counts. Returns whether the attempt came so far.
static bool fail_one(allocating_attempt *attempt, void *user, counter *counted, size_t turn) {
    pogo_error error = {0};
    counted->doomed = counted->count + turn;
    const bool succeeded = attempt(user, &error);
    counted->doomed = 0;
    const bool was_reached = atomic_exchange(&has_failed, false);
    if (!was_reached && !succeeded) {
        fail_msg("failed with all the memory it asked for: %s", error.message);
    }
    if (was_reached && (succeeded || error.code != POGO_ERROR_MEMORY)) {
        fail_msg("%s %zu failed, but the error was \"%s\"",
                 counted == &heap ? "allocation" : "request", turn, error.message);
    }
    return was_reached;
}

// An array or an arena seldom goes to the heap, and which of its callers then meets the failure
// depends on the input. So each path of calls is refused once.
static void fail_each_path(allocating_attempt *attempt, void *user) {
    const size_t before = requests.count;
    pogo_error error = {0};
    survey.count = 0;
    survey.is_on = true;
    const bool succeeded = attempt(user, &error);
    survey.is_on = false;
    if (!succeeded) {
        fail_msg("failed with all the memory it asked for: %s", error.message);
    }
    assert_true(survey.count < MOST_PATHS);
    for (size_t i = 0; i < survey.count; i++) {
        fail_one(attempt, user, &requests, survey.firsts[i] - before);
    }
}

void fail_each_allocation(allocating_attempt *attempt, void *user) {
    fail_some_allocations(attempt, user, 1);
}

void fail_some_allocations(allocating_attempt *attempt, void *user, size_t stride) {
    size_t turn = 1;
    while (fail_one(attempt, user, &heap, turn)) {
        turn += getenv("POGO_TEST_CASES") ? 1 : stride;
    }
    assert_true(turn > 1);
    fail_each_path(attempt, user);
}
