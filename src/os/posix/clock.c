// Time on POSIX.
#define _POSIX_C_SOURCE 200809L

#include "os/system.h"

#include <pogo/hash.h>

#include <time.h>

static const double NANOSECONDS = 1e9;

double pogo_system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

void pogo_system_sleep(double seconds) {
    if (seconds > 0) {
        const time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * NANOSECONDS)}, NULL);
    }
}

uint64_t pogo__fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t second = pogo_hash_add(pogo__process_number(), (uint64_t)now.tv_sec);
    return pogo_hash_add(second, (uint64_t)now.tv_nsec);
}
