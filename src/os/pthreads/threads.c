// Threads and locks on POSIX threads.
#define _POSIX_C_SOURCE 200809L

#include "os/threads.h"

#include <pthread.h>
#include <unistd.h>

#include "core/memory.h"

enum {
    STACK_SIZE = 1 << 20, // drawing takes 70 KB, and some C libraries' default is little more
};

struct pogo__mutex {
    pthread_mutex_t native;
};

struct pogo__condition {
    pthread_cond_t native;
};

struct pogo__thread {
    pthread_t native;
    void (*run)(void *user);
    void *user;
};

bool pogo__has_threads(void) {
    return true;
}

int32_t pogo__processor_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int32_t)count : 1;
#else
    return 1;
#endif
}

pogo__mutex *pogo__mutex_create(pogo_error *error) {
    pogo__mutex *mutex = pogo__allocate(1, sizeof *mutex, error);
    if (mutex && pthread_mutex_init(&mutex->native, NULL) != 0) {
        free(mutex);
        pogo__out_of_memory(error);
        return NULL;
    }
    return mutex;
}

void pogo__mutex_free(pogo__mutex *mutex) {
    if (mutex) {
        pthread_mutex_destroy(&mutex->native);
        free(mutex);
    }
}

void pogo__mutex_lock(pogo__mutex *mutex) {
    pthread_mutex_lock(&mutex->native);
}

void pogo__mutex_unlock(pogo__mutex *mutex) {
    pthread_mutex_unlock(&mutex->native);
}

pogo__condition *pogo__condition_create(pogo_error *error) {
    pogo__condition *condition = pogo__allocate(1, sizeof *condition, error);
    if (condition && pthread_cond_init(&condition->native, NULL) != 0) {
        free(condition);
        pogo__out_of_memory(error);
        return NULL;
    }
    return condition;
}

void pogo__condition_free(pogo__condition *condition) {
    if (condition) {
        pthread_cond_destroy(&condition->native);
        free(condition);
    }
}

void pogo__condition_wait(pogo__condition *condition, pogo__mutex *mutex) {
    pthread_cond_wait(&condition->native, &mutex->native);
}

void pogo__condition_wake_all(pogo__condition *condition) {
    pthread_cond_broadcast(&condition->native);
}

static void *enter(void *argument) {
    const pogo__thread *thread = argument;
    thread->run(thread->user);
    return NULL;
}

static bool launch(pogo__thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool is_started = pthread_create(&thread->native, &attributes, enter, thread) == 0;
    pthread_attr_destroy(&attributes);
    return is_started;
}

pogo__thread *pogo__thread_start(void (*run)(void *user), void *user, pogo_error *error) {
    pogo__thread *thread = pogo__allocate(1, sizeof *thread, error);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->user = user;
    if (!launch(thread)) {
        free(thread);
        pogo_error_set(error, POGO_ERROR_DEVICE, "the system would not start a thread");
        return NULL;
    }
    return thread;
}

void pogo__thread_join(pogo__thread *thread) {
    pthread_join(thread->native, NULL);
    free(thread);
}
