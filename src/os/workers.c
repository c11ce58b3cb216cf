#include "os/workers.h"

#include "core/memory.h"

typedef struct worker {
    pogo__workers *pool;
    pogo__thread *thread;
    int32_t number;
} worker;

struct pogo__workers {
    pogo__mutex *lock; // held to read or change the batch, and `is_stopping`
    pogo__condition *has_tasks;
    pogo__condition *is_done;
    struct {
        pogo__task *task;
        void *user;
        int32_t count;
        int32_t started;
        int32_t finished;
    } batch;
    bool is_stopping;
    int32_t count;
    worker members[MAX_THREADS]; // the first stands for the caller
};

// Is called, and returns, with the lock held.
static void take_tasks(pogo__workers *workers, int32_t thread) {
    while (workers->batch.started < workers->batch.count) {
        const int32_t index = workers->batch.started++;
        pogo__mutex_unlock(workers->lock);
        workers->batch.task(workers->batch.user, index, thread);
        pogo__mutex_lock(workers->lock);
        if (++workers->batch.finished == workers->batch.count) {
            pogo__condition_wake_all(workers->is_done);
        }
    }
}

static void serve(void *user) {
    const worker *self = user;
    pogo__workers *workers = self->pool;
    pogo__mutex_lock(workers->lock);
    while (!workers->is_stopping) {
        if (workers->batch.started < workers->batch.count) {
            take_tasks(workers, self->number);
        } else {
            pogo__condition_wait(workers->has_tasks, workers->lock);
        }
    }
    pogo__mutex_unlock(workers->lock);
}

static bool start_threads(pogo__workers *workers, int32_t count, pogo_error *error) {
    for (; workers->count < count; workers->count++) {
        worker *member = &workers->members[workers->count];
        *member = (worker){.pool = workers, .number = workers->count};
        member->thread = pogo__thread_start(serve, member, error);
        if (!member->thread) {
            return false;
        }
    }
    return true;
}

static void stop_threads(pogo__workers *workers) {
    pogo__mutex_lock(workers->lock);
    workers->is_stopping = true;
    pogo__condition_wake_all(workers->has_tasks);
    pogo__mutex_unlock(workers->lock);
    for (int32_t i = 1; i < workers->count; i++) {
        pogo__thread_join(workers->members[i].thread);
    }
}

pogo__workers *pogo__workers_create(int32_t count, pogo_error *error) {
    pogo__workers *workers = pogo__allocate(1, sizeof *workers, error);
    if (!workers) {
        return NULL;
    }
    workers->count = 1;
    workers->lock = pogo__mutex_create(error);
    workers->has_tasks = workers->lock ? pogo__condition_create(error) : NULL;
    workers->is_done = workers->has_tasks ? pogo__condition_create(error) : NULL;
    if (!workers->is_done || !start_threads(workers, pogo__has_threads() ? count : 1, error)) {
        pogo__workers_free(workers);
        return NULL;
    }
    return workers;
}

void pogo__workers_free(pogo__workers *workers) {
    if (!workers) {
        return;
    }
    if (workers->count > 1) {
        stop_threads(workers);
    }
    pogo__condition_free(workers->is_done);
    pogo__condition_free(workers->has_tasks);
    pogo__mutex_free(workers->lock);
    free(workers);
}

int32_t pogo__workers_count(const pogo__workers *workers) {
    return workers ? workers->count : 1;
}

void pogo__workers_run(pogo__workers *workers, int32_t count, pogo__task *task, void *user) {
    if (pogo__workers_count(workers) == 1 || count <= 1) {
        for (int32_t index = 0; index < count; index++) {
            task(user, index, 0);
        }
        return;
    }
    pogo__mutex_lock(workers->lock);
    workers->batch.task = task;
    workers->batch.user = user;
    workers->batch.count = count;
    workers->batch.started = 0;
    workers->batch.finished = 0;
    pogo__condition_wake_all(workers->has_tasks);
    take_tasks(workers, 0);
    while (workers->batch.finished < count) {
        pogo__condition_wait(workers->is_done, workers->lock);
    }
    pogo__mutex_unlock(workers->lock);
}
