// The pool of threads.
#include "os/workers.h"

#include <stdatomic.h>

#include "support/allocations.h"
#include "support/test.h"

enum {
    THREADS = 4,
    MOST_TASKS = 200,
};

typedef struct tally {
    int32_t runs[MOST_TASKS];
    atomic_int users[THREADS];
    atomic_bool has_clashed;
} tally;

static void count_run(void *user, int32_t index, int32_t thread) {
    tally *seen = user;
    if (thread < 0 || thread >= THREADS || atomic_fetch_add(&seen->users[thread], 1) != 0) {
        seen->has_clashed = true;
        return;
    }
    seen->runs[index]++;
    atomic_fetch_sub(&seen->users[thread], 1);
}

static void assert_each_task_runs_once(pogo__workers *workers) {
    const size_t allocations = allocations_made();
    for (int32_t count = 0; count <= MOST_TASKS; count++) {
        tally seen = {0};
        pogo__workers_run(workers, count, count_run, &seen);
        assert_false(seen.has_clashed);
        for (int32_t i = 0; i < MOST_TASKS; i++) {
            assert_int_equal(seen.runs[i], i < count);
        }
    }
    assert_int_equal(allocations_made(), allocations);
}

TEST(each_task_runs_once_whatever_the_pool) {
    assert_each_task_runs_once(NULL);
    for (int32_t count = 1; count <= THREADS; count++) {
        pogo__workers *workers = pogo__workers_create(count, NULL);
        assert_int_equal(pogo__workers_count(workers), count);
        assert_each_task_runs_once(workers);
        pogo__workers_free(workers);
    }
}

typedef struct meeting {
    pogo__mutex *lock;
    pogo__condition *has_grown;
    uint32_t present; // a bit for each thread
} meeting;

static void wait_for_all(void *user, int32_t index, int32_t thread) {
    (void)index;
    meeting *all = user;
    pogo__mutex_lock(all->lock);
    all->present |= 1U << thread;
    pogo__condition_wake_all(all->has_grown);
    while (all->present != (1U << THREADS) - 1) {
        pogo__condition_wait(all->has_grown, all->lock);
    }
    pogo__mutex_unlock(all->lock);
}

// No task can end until all have begun, so run one at a time they would hang.
TEST(tasks_run_at_the_same_time) {
    pogo__workers *workers = pogo__workers_create(THREADS, NULL);
    meeting all = {.lock = pogo__mutex_create(NULL), .has_grown = pogo__condition_create(NULL)};
    pogo__workers_run(workers, THREADS, wait_for_all, &all);
    assert_int_equal(all.present, (1U << THREADS) - 1);
    pogo__condition_free(all.has_grown);
    pogo__mutex_free(all.lock);
    pogo__workers_free(workers);
}

static bool make_pool(void *user, pogo_error *error) {
    (void)user;
    pogo__workers *workers = pogo__workers_create(THREADS, error);
    const bool is_made = workers != NULL;
    pogo__workers_free(workers);
    return is_made;
}

TEST(making_a_pool_survives_running_out_of_memory) {
    fail_each_allocation(make_pool, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_whatever_the_pool),
        cmocka_unit_test(tasks_run_at_the_same_time),
        cmocka_unit_test(making_a_pool_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
