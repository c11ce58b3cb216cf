// Threads and locks on Windows.
#include "os/win32/win32.h"

#include <process.h>

#include "core/memory.h"
#include "os/threads.h"

enum {
    STACK_SIZE = 1 << 20,
};

// These two are ready when zeroed, and hold nothing to release.
struct pogo__mutex {
    SRWLOCK native;
};

struct pogo__condition {
    CONDITION_VARIABLE native;
};

struct pogo__thread {
    HANDLE native;
    void (*run)(void *user);
    void *user;
};

bool pogo__has_threads(void) {
    return true;
}

int32_t pogo__processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors > 1 ? (int32_t)system.dwNumberOfProcessors : 1;
}

pogo__mutex *pogo__mutex_create(pogo_error *error) {
    return pogo__allocate(1, sizeof(pogo__mutex), error);
}

void pogo__mutex_free(pogo__mutex *mutex) {
    free(mutex);
}

void pogo__mutex_lock(pogo__mutex *mutex) {
    AcquireSRWLockExclusive(&mutex->native);
}

void pogo__mutex_unlock(pogo__mutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->native);
}

pogo__condition *pogo__condition_create(pogo_error *error) {
    return pogo__allocate(1, sizeof(pogo__condition), error);
}

void pogo__condition_free(pogo__condition *condition) {
    free(condition);
}

void pogo__condition_wait(pogo__condition *condition, pogo__mutex *mutex) {
    SleepConditionVariableSRW(&condition->native, &mutex->native, INFINITE, 0);
}

void pogo__condition_wake_all(pogo__condition *condition) {
    WakeAllConditionVariable(&condition->native);
}

static unsigned __stdcall enter(void *argument) {
    const pogo__thread *thread = argument;
    thread->run(thread->user);
    return 0;
}

pogo__thread *pogo__thread_start(void (*run)(void *user), void *user, pogo_error *error) {
    pogo__thread *thread = pogo__allocate(1, sizeof *thread, error);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->user = user;
    thread->native = (HANDLE)_beginthreadex(NULL, STACK_SIZE, enter, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->native) {
        free(thread);
        pogo_error_set(error, POGO_ERROR_DEVICE, "the system would not start a thread");
        return NULL;
    }
    return thread;
}

void pogo__thread_join(pogo__thread *thread) {
    WaitForSingleObject(thread->native, INFINITE);
    CloseHandle(thread->native);
    free(thread);
}
