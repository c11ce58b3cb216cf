// A pool of threads that share out batches of tasks with the thread that calls them.
#ifndef POGO_OS_WORKERS_H
#define POGO_OS_WORKERS_H

#include "os/threads.h"

enum {
    MAX_THREADS = 64,
};

// NULL serves as a pool of the caller alone.
typedef struct pogo__workers pogo__workers;

// No two tasks run at once with the same `thread`, so it can pick scratch memory. It is 0 on the
// caller, and always less than pogo__workers_count.
typedef void pogo__task(void *user, int32_t index, int32_t thread);

// `count` is from 1 to MAX_THREADS, and includes the caller. Where the system has no threads, the
// pool is the caller alone.
pogo__workers *pogo__workers_create(int32_t count, pogo_error *error);
void pogo__workers_free(pogo__workers *workers);

int32_t pogo__workers_count(const pogo__workers *workers);

// Calls `task` once for each index below `count`, and returns when all are done. They start in
// order. It allocates nothing, and does not wait for a worker that is slow to wake.
void pogo__workers_run(pogo__workers *workers, int32_t count, pogo__task *task, void *user);

#endif
