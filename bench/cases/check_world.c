// Checking a maze of 100 rooms, and of 1,000, with eight keys and a pick-up.
#include <pogo/check.h>

#include <stdio.h>
#include <stdlib.h>

#include "../../tests/cross/maze.h"
#include "bench.h"

enum {
    COLUMNS = 10,
    QUICK_SIDE = 2,
    SEED = 1,
};

typedef struct trial {
    random_world maze;
    pogo_check_report report;
    pogo_error error;
} trial;

static void destroy(void *state) {
    trial *made = state;
    if (made) {
        random_world_close(&made->maze);
        free(made);
    }
}

// The variant is the number of rows.
static void *create(const bench_setup *setup, pogo_error *error) {
    trial *made = bench_allocate(sizeof *made, error);
    if (!made) {
        return NULL;
    }
    made->maze = setup->is_quick ? maze_open(QUICK_SIDE, QUICK_SIDE, SEED)
                                 : maze_open(COLUMNS, setup->variant, SEED);
    if (!made->maze.rules) {
        pogo_error_set(error, made->maze.error.code, "%s", made->maze.error.message);
        destroy(made);
        return NULL;
    }
    return made;
}

static void run(void *state) {
    trial *made = state;
    pogo_check *check = pogo_check_create(made->maze.rules, NULL, &made->error);
    made->report = check ? *pogo_check_describe(check) : (pogo_check_report){0};
    pogo_check_free(check);
}

static bool is_right(void *state, pogo_error *error) {
    const pogo_check_report *report = &((const trial *)state)->report;
    return (report->verdict == POGO_VERDICT_SOLVED &&
            report->rooms_reached == report->room_count) ||
           pogo_error_set(error, POGO_ERROR_FORMAT,
                          "the maze was not solved, or a room was missed");
}

static void describe(void *state, double seconds, char *text, size_t size) {
    (void)seconds;
    const pogo_check_report *report = &((const trial *)state)->report;
    snprintf(text, size, "%d rooms, a route of %u ticks: %.0f steps, %.1f MB", report->room_count,
             report->ticks, (double)report->steps, (double)report->memory * 1e-6);
}

#define ROW(row_name, rows)                                                                        \
    {                                                                                              \
        .name = (row_name), .variant = (rows), .create = create, .destroy = destroy,               \
        .run_pogo = run, .check = is_right, .describe = describe, .is_slow = true                  \
    }

const bench_case bench_check_world[] = {
    ROW("check_world_100", 10),
    ROW("check_world_1000", 100),
    {0},
};
