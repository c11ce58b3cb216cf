// Threads and locks, which each back end supplies. Where there are no threads, locks do nothing.
#ifndef POGO_OS_THREADS_H
#define POGO_OS_THREADS_H

#include <pogo/base.h>

typedef struct pogo__mutex pogo__mutex;
typedef struct pogo__condition pogo__condition;
typedef struct pogo__thread pogo__thread;

bool pogo__has_threads(void);

// At least 1.
int32_t pogo__processor_count(void);

pogo__mutex *pogo__mutex_create(pogo_error *error);
void pogo__mutex_free(pogo__mutex *mutex);
void pogo__mutex_lock(pogo__mutex *mutex);
void pogo__mutex_unlock(pogo__mutex *mutex);

pogo__condition *pogo__condition_create(pogo_error *error);
void pogo__condition_free(pogo__condition *condition);

// Lets go of `mutex` while it waits. It may wake for no reason, so call it in a loop.
void pogo__condition_wait(pogo__condition *condition, pogo__mutex *mutex);
void pogo__condition_wake_all(pogo__condition *condition);

// Calls `run` on a thread of its own, with a stack of 1 MiB.
pogo__thread *pogo__thread_start(void (*run)(void *user), void *user, pogo_error *error);

// Waits for `run` to return, and frees the thread.
void pogo__thread_join(pogo__thread *thread);

#endif
