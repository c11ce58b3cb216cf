// The benchmark runs Pogo and a peer on the same work, turn and turn about.
//
// To add rows, write cases/<name>.c and define in it `const bench_case bench_<name>[]`, ending with
// a row of zeros. Each row runs in a process of its own.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <pogo/base.h>

#include <time.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    DESCRIPTION_SIZE = 256,
};

typedef struct bench_result {
    double pogo_seconds; // the median round
    double peer_seconds;
    char description[DESCRIPTION_SIZE];
} bench_result;

typedef struct bench_setup {
    bool is_quick;
    int32_t variant; // the row's own
} bench_setup;

typedef struct bench_case {
    const char *name;
    const char *peer; // what Pogo is held against; NULL if nothing
    double reach;     // the least that peer / Pogo should be; 0 if it is only reported
    int32_t variant;  // tells apart rows that share their functions

    // Makes the state that the other functions are given.
    void *(*create)(const bench_setup *setup, pogo_error *error);
    void (*destroy)(void *state);

    // One round is `advance`, which is not timed and may be NULL, and then each side once.
    void (*advance)(void *state);
    void (*run_pogo)(void *state);
    void (*run_peer)(void *state); // NULL if there is no peer

    // Whether both sides' latest results are right. Asked before the timing, and again after it.
    bool (*check)(void *state, pogo_error *error);

    // Optional: writes further figures, given the median seconds of Pogo's side.
    void (*describe)(void *state, double seconds, char *text, size_t size);

    // Optional: an environment variable that is set to 1 for the timing. The check then has a
    // process of its own, without it, in which it must run both sides itself.
    const char *timing_variable;

    // In place of rounds and `check`, for a row with no peer that times and checks itself.
    bool (*run_once)(void *state, bench_result *result, pogo_error *error);

    bool is_slow;         // so it has no warm-up, and may have only one round
    bool uses_wall_clock; // rather than the thread's CPU time
} bench_case;

// A block of zeros, or NULL and an error.
void *bench_allocate(size_t size, pogo_error *error);

double bench_seconds(clockid_t clock);

// Leaves the values sorted.
double bench_median(double *values, int32_t count);

#endif
