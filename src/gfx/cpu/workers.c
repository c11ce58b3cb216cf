// The CPU renderer's threads, on POSIX.
#define _POSIX_C_SOURCE 200809L

#include "gfx/cpu/workers.h"

#include "core/memory.h"

#include <pthread.h>
#include <unistd.h>

enum {
    STACK_SIZE = 1 << 20, // a band takes 70 KB, and some C libraries' default is little more
};

struct pogo__workers {
    pthread_mutex_t lock;
    pthread_cond_t has_task;
    pthread_cond_t is_idle;
    void (*task)(void *user); // NULL once it is too late to join in
    void *user;
    uint64_t task_number;
    int32_t busy;
    bool is_stopping;
    int32_t count;
    pthread_t threads[MAX_THREADS];
};

int32_t pogo__processor_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int32_t)count : 1;
#else
    return 1;
#endif
}

static void *serve(void *argument) {
    pogo__workers *workers = argument;
    uint64_t done = 0;
    pthread_mutex_lock(&workers->lock);
    while (!workers->is_stopping) {
        void (*const task)(void *) = workers->task;
        if (!task || done == workers->task_number) {
            pthread_cond_wait(&workers->has_task, &workers->lock);
            continue;
        }
        done = workers->task_number;
        workers->busy++;
        pthread_mutex_unlock(&workers->lock);
        task(workers->user);
        pthread_mutex_lock(&workers->lock);
        workers->busy--;
        pthread_cond_signal(&workers->is_idle);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static bool start_threads(pogo__workers *workers, int32_t count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (workers->count < count &&
           pthread_create(&workers->threads[workers->count], &attributes, serve, workers) == 0) {
        workers->count++;
    }
    pthread_attr_destroy(&attributes);
    return workers->count == count;
}

pogo__workers *pogo__workers_create(int32_t count, pogo_error *error) {
    pogo__workers *workers = pogo__allocate(1, sizeof *workers, error);
    if (!workers) {
        return NULL;
    }
    *workers = (pogo__workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                               .has_task = PTHREAD_COND_INITIALIZER,
                               .is_idle = PTHREAD_COND_INITIALIZER};
    if (!start_threads(workers, count)) {
        pogo__workers_free(workers);
        pogo_error_set(error, POGO_ERROR_DEVICE, "the system would not start a drawing thread");
        return NULL;
    }
    return workers;
}

void pogo__workers_free(pogo__workers *workers) {
    if (!workers) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->is_stopping = true;
    pthread_cond_broadcast(&workers->has_task);
    pthread_mutex_unlock(&workers->lock);
    for (int32_t i = 0; i < workers->count; i++) {
        pthread_join(workers->threads[i], NULL);
    }
    pthread_cond_destroy(&workers->is_idle);
    pthread_cond_destroy(&workers->has_task);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

void pogo__workers_run(pogo__workers *workers, void (*task)(void *user), void *user) {
    if (!workers) {
        task(user);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->task = task;
    workers->user = user;
    workers->task_number++;
    pthread_cond_broadcast(&workers->has_task);
    pthread_mutex_unlock(&workers->lock);

    task(user);

    pthread_mutex_lock(&workers->lock);
    workers->task = NULL;
    while (workers->busy > 0) {
        pthread_cond_wait(&workers->is_idle, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
}
