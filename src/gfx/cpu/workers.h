// Threads that wait to share a task with the thread that made them.
#ifndef POGO_GFX_CPU_WORKERS_H
#define POGO_GFX_CPU_WORKERS_H

#include <pogo/base.h>

enum {
    MAX_THREADS = 64,
};

typedef struct pogo__workers pogo__workers;

// At least 1.
int32_t pogo__processor_count(void);

// Starts `count` threads, fewer than MAX_THREADS.
pogo__workers *pogo__workers_create(int32_t count, pogo_error *error);
void pogo__workers_free(pogo__workers *workers);

// Calls `task` on this thread and on each worker that wakes before that call returns, then waits
// for them. So the task must take its work from a shared list until none is left. `workers` may be
// NULL.
void pogo__workers_run(pogo__workers *workers, void (*task)(void *user), void *user);

#endif
