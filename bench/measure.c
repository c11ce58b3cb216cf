// Runs a row in a child process, so that no row inherits another's heap, drivers or environment.
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    WARM_UP_ROUNDS = 2,
    MIN_ROUNDS = 3,
    MAX_ROUNDS = 2000,
};

static const double QUICK_SECONDS = 0.6;
static const double FULL_SECONDS = 5;

typedef enum task {
    TASK_CHECK = 1,
    TASK_TIME = 2,
} task;

typedef struct report {
    bool is_sound;
    bench_result result;
    pogo_error error;
} report;

void *bench_allocate(size_t size, pogo_error *error) {
    void *block = calloc(1, size);
    if (!block) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    return block;
}

double bench_seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_side(const bench_case *row, void (*side)(void *), void *state) {
    if (!side) {
        return 0;
    }
    const clockid_t clock = row->uses_wall_clock ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    const double start = bench_seconds(clock);
    side(state);
    return bench_seconds(clock) - start;
}

// The sides take turns to go first, so that neither always finds the other's data in the cache.
static void run_round(const bench_case *row, void *state, int32_t number, double *pogo,
                      double *peer) {
    if (row->advance) {
        row->advance(state);
    }
    if (number % 2 == 0) {
        *pogo = time_side(row, row->run_pogo, state);
        *peer = time_side(row, row->run_peer, state);
    } else {
        *peer = time_side(row, row->run_peer, state);
        *pogo = time_side(row, row->run_pogo, state);
    }
}

static int compare(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double bench_median(double *values, int32_t count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return (values[count / 2] + values[(count - 1) / 2]) / 2;
}

static void time_rounds(const bench_case *row, void *state, bool is_quick, bench_result *result) {
    double pogo[MAX_ROUNDS];
    double peer[MAX_ROUNDS];
    const double end = bench_seconds(CLOCK_MONOTONIC) + (is_quick ? QUICK_SECONDS : FULL_SECONDS);
    int32_t count = 0;
    while (count < (row->is_slow ? 1 : MIN_ROUNDS) ||
           (count < MAX_ROUNDS && bench_seconds(CLOCK_MONOTONIC) < end)) {
        run_round(row, state, count, &pogo[count], &peer[count]);
        count++;
    }
    *result = (bench_result){bench_median(pogo, count), bench_median(peer, count), ""};
    if (row->describe) {
        row->describe(state, result->pogo_seconds, result->description, DESCRIPTION_SIZE);
    }
}

static bool perform_rounds(const bench_case *row, void *state, bool is_quick, unsigned tasks,
                           report *made) {
    if (row->is_slow) {
        time_rounds(row, state, is_quick, &made->result);
        return row->check(state, &made->error);
    }
    for (int32_t i = 0; (tasks & TASK_TIME) && i < WARM_UP_ROUNDS; i++) {
        run_round(row, state, i, &made->result.pogo_seconds, &made->result.peer_seconds);
    }
    if ((tasks & TASK_CHECK) && !row->check(state, &made->error)) {
        return false;
    }
    if (!(tasks & TASK_TIME)) {
        return true;
    }
    time_rounds(row, state, is_quick, &made->result);
    return !(tasks & TASK_CHECK) || row->check(state, &made->error);
}

static report perform(const bench_case *row, bool is_quick, unsigned tasks) {
    report made = {0};
    if (row->timing_variable && (tasks & TASK_TIME)) {
        setenv(row->timing_variable, "1", true);
    } else if (row->timing_variable) {
        unsetenv(row->timing_variable);
    }
    void *state = row->create(&(bench_setup){is_quick, row->variant}, &made.error);
    if (!state) {
        return made;
    }
    made.is_sound = row->run_once ? row->run_once(state, &made.result, &made.error)
                                  : perform_rounds(row, state, is_quick, tasks, &made);
    row->destroy(state);
    return made;
}

static report perform_in_child(const bench_case *row, bool is_quick, unsigned tasks) {
    report made = {0};
    FILE *channel = tmpfile();
    fflush(NULL);
    const pid_t child = channel ? fork() : -1;
    if (child == 0) {
        made = perform(row, is_quick, tasks);
        _exit(write(fileno(channel), &made, sizeof made) != sizeof made);
    }
    int status = 0;
    if (child < 0) {
        pogo_error_set(&made.error, POGO_ERROR_IO, "its process could not be started");
    } else if (waitpid(child, &status, 0) != child || status != 0 ||
               pread(fileno(channel), &made, sizeof made, 0) != sizeof made) {
        made.is_sound = pogo_error_set(&made.error, POGO_ERROR_IO, "its process died");
    }
    if (channel) {
        fclose(channel);
    }
    return made;
}

bool measure(const bench_case *row, bool is_quick, bench_result *result, pogo_error *error) {
    report made =
        perform_in_child(row, is_quick, row->timing_variable ? TASK_CHECK : TASK_CHECK | TASK_TIME);
    if (made.is_sound && row->timing_variable) {
        made = perform_in_child(row, is_quick, TASK_TIME);
    }
    *result = made.result;
    *error = made.error;
    return made.is_sound;
}
