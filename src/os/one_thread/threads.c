// For a system without threads: none can be started, so there is nobody to lock out or wait for.
#include "os/threads.h"

#include "core/memory.h"

bool pogo__has_threads(void) {
    return false;
}

int32_t pogo__processor_count(void) {
    return 1;
}

pogo__mutex *pogo__mutex_create(pogo_error *error) {
    return pogo__allocate(0, 1, error);
}

void pogo__mutex_free(pogo__mutex *mutex) {
    free(mutex);
}

void pogo__mutex_lock(pogo__mutex *mutex) {
    (void)mutex;
}

void pogo__mutex_unlock(pogo__mutex *mutex) {
    (void)mutex;
}

pogo__condition *pogo__condition_create(pogo_error *error) {
    return pogo__allocate(0, 1, error);
}

void pogo__condition_free(pogo__condition *condition) {
    free(condition);
}

void pogo__condition_wait(pogo__condition *condition, pogo__mutex *mutex) {
    (void)condition, (void)mutex;
}

void pogo__condition_wake_all(pogo__condition *condition) {
    (void)condition;
}

pogo__thread *pogo__thread_start(void (*run)(void *user), void *user, pogo_error *error) {
    (void)run, (void)user;
    pogo_error_set(error, POGO_ERROR_UNSUPPORTED, "this system has no threads");
    return NULL;
}

void pogo__thread_join(pogo__thread *thread) {
    (void)thread;
}
