// Proving many seeds, and summing up how it went.
#include "survey.h"
#include "prover.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_SEEDS = 10 * 1000 * 1000,
    BAR_WIDTH = 30,
    BAR_UPDATES = 200,
    MICROSECONDS = 1000 * 1000,
};

typedef struct survey {
    jumper_course_id course; // the first
    uint32_t count;
    uint32_t proven;
    uint32_t regenerated;
    uint32_t *microseconds; // of processor time, for each seed proven
    uint32_t *states;
} survey;

// Reads a number, and returns what follows it; NULL if there is none or it is too large.
static const char *read_seed(const char *text, uint64_t *seed) {
    if (*text < '0' || *text > '9') {
        return NULL;
    }
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return errno == 0 ? end : NULL;
}

static bool read_range(const char *text, survey *plan, pogo_error *error) {
    const char *rest = read_seed(text, &plan->course.seed);
    uint64_t last = plan->course.seed;
    if (rest && strncmp(rest, "..", 2) == 0) {
        rest = read_seed(rest + 2, &last);
    }
    if (!rest || *rest || last < plan->course.seed) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "\"%s\" is not a range of seeds from low to high, such as 1..100",
                              text);
    }
    if (last - plan->course.seed >= MAX_SEEDS) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s is more than %d seeds", text,
                              MAX_SEEDS);
    }
    plan->count = (uint32_t)(last - plan->course.seed) + 1;
    return true;
}

static bool read_options(const jumper_survey_options *options, survey *plan, pogo_error *error) {
    plan->course.level = options->level == 0 ? 1 : options->level;
    plan->course.is_endless = options->is_endless;
    if (options->level < 0 || (options->level > JUMPER_LAST_LEVEL && !options->is_endless)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "there is no level %" PRId32 "; they go from 1 to %d", options->level,
                              JUMPER_LAST_LEVEL);
    }
    return read_range(options->seeds, plan, error);
}

static void draw_bar(FILE *terminal, uint32_t done, uint32_t count) {
    if (!terminal || done % (count / BAR_UPDATES + 1) != 0) {
        return;
    }
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)done * BAR_WIDTH / count);
    fprintf(terminal, "\r[%s] %" PRIu32 "/%" PRIu32, bar, done, count);
    fflush(terminal);
}

static void erase_bar(FILE *terminal) {
    if (terminal) {
        fputs("\r\033[K", terminal);
        fflush(terminal);
    }
}

// Carries on past a seed that cannot be proven, and leaves the last such in `failure`.
static bool prove_all(survey *run, jumper_prover *prover, FILE *terminal, pogo_error *failure) {
    jumper_course_id id = run->course;
    for (uint32_t i = 0; i < run->count; i++, id.seed++) {
        draw_bar(terminal, i, run->count);
        const clock_t began = clock();
        const jumper_proof *proof = jumper_prover_work(prover, id, 0, failure);
        if (proof) {
            const double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
            run->microseconds[run->proven] = (uint32_t)(seconds * MICROSECONDS);
            run->states[run->proven++] = proof->expanded;
            run->regenerated += proof->course.attempt > 0;
        } else if (failure->code != POGO_ERROR_LIMIT) {
            return false;
        }
    }
    return true;
}

static int compare_numbers(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

static void print_summary(const survey *run, FILE *file) {
    fprintf(file, "level=%" PRId32 " seeds=%" PRIu32 " proven=%" PRIu32 " regenerated=%" PRIu32,
            run->course.level, run->count, run->proven, run->regenerated);
    if (run->proven > 0) {
        qsort(run->microseconds, run->proven, sizeof(uint32_t), compare_numbers);
        qsort(run->states, run->proven, sizeof(uint32_t), compare_numbers);
        const uint32_t median = run->proven / 2;
        const uint32_t worst = run->proven - 1;
        fprintf(file,
                " median_ms=%.2f worst_ms=%.2f median_states=%" PRIu32 " worst_states=%" PRIu32,
                run->microseconds[median] / 1e3, run->microseconds[worst] / 1e3,
                run->states[median], run->states[worst]);
    }
    fputc('\n', file);
}

bool jumper_survey(const jumper_survey_options *options, pogo_error *error) {
    survey run = {0};
    if (!read_options(options, &run, error)) {
        return false;
    }
    run.microseconds = calloc(run.count, sizeof(uint32_t));
    run.states = calloc(run.count, sizeof(uint32_t));
    jumper_prover *prover = jumper_prover_create(NULL);
    pogo_error failure = {POGO_ERROR_MEMORY, "out of memory"};
    const bool has_run = run.microseconds && run.states && prover &&
                         prove_all(&run, prover, options->progress, &failure);
    erase_bar(options->progress);
    if (has_run) {
        print_summary(&run, options->summary);
    }
    jumper_prover_free(prover);
    free(run.states);
    free(run.microseconds);
    return run.proven == run.count || pogo_error_set(error, failure.code, "%s", failure.message);
}
