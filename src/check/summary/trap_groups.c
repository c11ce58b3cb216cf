// Gathers trap cells into places, so that one pit is one finding.
#include <string.h>

#include "check/summary/summary.h"

enum {
    GREATEST_GAP = 2, // cells this near belong together, so that a step or a spike splits no pit
};

typedef struct grouping {
    pogo_vec2 *cells; // in order
    size_t count;
    bool *is_taken;
    size_t *queue;
    size_t queued;
} grouping;

int pogo__compare_places(const void *a, const void *b) {
    const pogo_vec2 *first = a;
    const pogo_vec2 *second = b;
    const float difference = first->x != second->x ? first->x - second->x : first->y - second->y;
    return (difference > 0) - (difference < 0);
}

static void take(grouping *work, size_t index) {
    if (!work->is_taken[index]) {
        work->is_taken[index] = true;
        work->queue[work->queued++] = index;
    }
}

static void take_neighbors(grouping *work, pogo_vec2 cell) {
    for (int32_t y = -GREATEST_GAP; y <= GREATEST_GAP; y++) {
        for (int32_t x = -GREATEST_GAP; x <= GREATEST_GAP; x++) {
            const pogo_vec2 near = {cell.x + (float)x, cell.y + (float)y};
            const pogo_vec2 *found =
                bsearch(&near, work->cells, work->count, sizeof near, pogo__compare_places);
            if (found) {
                take(work, (size_t)(found - work->cells));
            }
        }
    }
}

static pogo_trap gather(grouping *work, size_t first) {
    size_t last = first;
    work->queued = 0;
    take(work, first);
    for (size_t i = 0; i < work->queued; i++) {
        last = work->queue[i] > last ? work->queue[i] : last;
        take_neighbors(work, work->cells[work->queue[i]]);
    }
    return (pogo_trap){work->cells[first], work->cells[last], (int32_t)work->queued};
}

static bool gather_all(grouping *work, pogo__array *traps, pogo_error *error) {
    qsort(work->cells, work->count, sizeof *work->cells, pogo__compare_places);
    for (size_t i = 0; i < work->count; i++) {
        if (work->is_taken[i]) {
            continue;
        }
        pogo_trap *trap = pogo__array_add(traps, 1, sizeof *trap, error);
        if (!trap) {
            return false;
        }
        *trap = gather(work, i);
    }
    return true;
}

bool pogo__traps_group(const pogo_check_report *report, pogo__array *traps, pogo_error *error) {
    const size_t count = (size_t)report->trap_count;
    if (count == 0) {
        return true;
    }
    grouping work = {
        .cells = pogo__allocate(count, sizeof *work.cells, error),
        .count = count,
        .is_taken = pogo__allocate(count, sizeof *work.is_taken, error),
        .queue = pogo__allocate(count, sizeof *work.queue, error),
    };
    bool is_done = false;
    if (work.cells && work.is_taken && work.queue) {
        memcpy(work.cells, report->traps, count * sizeof *work.cells);
        is_done = gather_all(&work, traps, error);
    }
    free(work.cells);
    free(work.is_taken);
    free(work.queue);
    return is_done;
}
