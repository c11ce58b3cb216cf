// Stores, finds and walks the runs of level/cells.h.
#include "level/cells.h"

#include "level/builder.h"

#include <string.h>

enum {
    LONGEST_GAP = 8, // empty cells that cost less to keep than a new run does
};

static const pogo__run *runs_of(const pogo__cells *cells) {
    return cells->runs.items;
}

static bool add_run(pogo__cells *cells, pogo__run run, const uint32_t *words, pogo_error *error) {
    run.first = (int32_t)cells->words.count;
    uint32_t *copy = pogo__array_add(&cells->words, (size_t)run.length, sizeof *copy, error);
    pogo__run *added = copy ? pogo__array_add(&cells->runs, 1, sizeof *added, error) : NULL;
    if (!added) {
        return false;
    }
    memcpy(copy, words, (size_t)run.length * sizeof *copy);
    *added = run;
    return true;
}

// Each gives the first word from `start` on that is filled, or empty; `count` if there is none.
static int32_t next_filled(const uint32_t *words, int32_t start, int32_t count) {
    while (start < count && words[start] == 0) {
        start++;
    }
    return start;
}

static int32_t next_empty(const uint32_t *words, int32_t start, int32_t count) {
    while (start < count && words[start] != 0) {
        start++;
    }
    return start;
}

bool pogo__cells_add_row(pogo__cells *cells, int32_t x, int32_t y, const uint32_t *words,
                         int32_t count, pogo_error *error) {
    for (int32_t next = next_filled(words, 0, count); next < count;) {
        const int32_t start = next;
        int32_t end = start;
        while (next < count && next - end < LONGEST_GAP) {
            end = next_empty(words, next, count);
            cells->count += end - next;
            next = next_filled(words, end, count);
        }
        const pogo__run run = {.x = x + start, .y = y, .length = end - start};
        if (!add_run(cells, run, words + start, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__cells_stack(pogo__cells *cells, int32_t x, int32_t y, uint32_t word,
                       pogo__placement placement, pogo_error *error) {
    pogo__placement *added = pogo__array_add(&cells->placements, 1, sizeof *added, error);
    if (!added) {
        return false;
    }
    *added = placement;
    return pogo__cells_add_row(cells, x, y, &word, 1, error);
}

static int compare_runs(const void *left, const void *right) {
    const pogo__run *a = left;
    const pogo__run *b = right;
    if (a->y != b->y) {
        return a->y < b->y ? -1 : 1;
    }
    if (a->x != b->x) {
        return a->x < b->x ? -1 : 1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

void pogo__sort_if_needed(pogo__array *array, size_t item_size,
                          int (*compare)(const void *, const void *)) {
    const char *items = array->items;
    for (size_t i = 1; i < array->count; i++) {
        if (compare(items + (i - 1) * item_size, items + i * item_size) > 0) {
            qsort(array->items, array->count, item_size, compare);
            return;
        }
    }
}

const pogo__run *pogo__cells_sort(pogo__cells *cells) {
    pogo__sort_if_needed(&cells->runs, sizeof(pogo__run), compare_runs);
    const pogo__run *runs = runs_of(cells);
    for (size_t i = 1; i < cells->runs.count && cells->placements.count == 0; i++) {
        if (runs[i].y == runs[i - 1].y && runs[i].x < runs[i - 1].x + runs[i - 1].length) {
            return &runs[i];
        }
    }
    return NULL;
}

void pogo__cells_free(pogo__cells *cells) {
    pogo__array_free(&cells->runs);
    pogo__array_free(&cells->words);
    pogo__array_free(&cells->placements);
}

int32_t pogo__cells_seek(const pogo__cells *cells, int64_t x, int64_t y) {
    int32_t low = 0;
    int32_t high = (int32_t)cells->runs.count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        const pogo__run *run = &runs_of(cells)[middle];
        if (run->y < y || (run->y == y && run->x + run->length <= x)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static uint32_t word_at(const pogo__cells *cells, int32_t index) {
    return ((const uint32_t *)cells->words.items)[index];
}

pogo_cell pogo__cells_read(const pogo__cells *cells, const pogo__run *run, int32_t word) {
    const uint32_t bits = word_at(cells, word);
    pogo_cell cell = {.x = run->x + (word - run->first), .y = run->y, .opacity = 1};
    if (!cells->tiles) {
        cell.value = (int32_t)bits;
    } else if (bits != 0) {
        cell.tile = ((const pogo_tile *const *)cells->tiles->items)[(bits >> LEVEL_FLIP_BITS) - 1];
        cell.flip = bits & ((1U << LEVEL_FLIP_BITS) - 1);
    }
    if (cells->placements.count > 0) {
        const pogo__placement *placements = cells->placements.items;
        cell.offset = placements[word].offset;
        cell.opacity = placements[word].opacity;
    }
    return cell;
}

static int64_t right_of(pogo_irect area) {
    return (int64_t)area.x + area.width;
}

static int64_t bottom_of(pogo_irect area) {
    return (int64_t)area.y + area.height;
}

// The words of a run that lie within the area's columns, from `begin` up to `end`.
static void clip_run(const pogo__run *run, pogo_irect area, int32_t *begin, int32_t *end) {
    const int64_t skipped = (int64_t)area.x - run->x;
    const int64_t reach = right_of(area) - run->x;
    *begin = run->first + (skipped > 0 ? (int32_t)skipped : 0);
    *end = run->first + (reach < run->length ? (int32_t)reach : run->length);
}

// Moves to the next run that meets the area, jumping over what lies to either side of it.
static bool enter_next_run(pogo_cell_walk *walk) {
    const pogo__cells *cells = walk->cells;
    const pogo_irect area = walk->area;
    int32_t index = walk->run + 1;
    while (area.width > 0 && index < (int32_t)cells->runs.count) {
        const pogo__run *run = &runs_of(cells)[index];
        if (run->y >= bottom_of(area)) {
            break;
        }
        if (run->y < area.y || run->x + run->length <= area.x) {
            index = pogo__cells_seek(cells, area.x, run->y < area.y ? area.y : run->y);
        } else if (run->x >= right_of(area)) {
            index = pogo__cells_seek(cells, area.x, run->y + 1);
        } else {
            walk->run = index;
            clip_run(run, area, &walk->next, &walk->end);
            return true;
        }
    }
    return false;
}

bool pogo_cell_walk_next(pogo_cell_walk *walk, pogo_cell *cell) {
    const pogo__cells *cells = walk->cells;
    while (cells && (walk->next < walk->end || enter_next_run(walk))) {
        const int32_t word = walk->next++;
        if (word_at(cells, word) != 0) {
            *cell = pogo__cells_read(cells, &runs_of(cells)[walk->run], word);
            return true;
        }
    }
    return false;
}

typedef struct visitor {
    const pogo__cells *cells;
    pogo_irect area;
    bool leftward;
    void (*visit)(const pogo_cell *cell, void *user);
    void *user;
} visitor;

static void visit_run(const visitor *v, const pogo__run *run) {
    int32_t begin = 0;
    int32_t end = 0;
    clip_run(run, v->area, &begin, &end);
    for (int32_t i = 0; i < end - begin; i++) {
        const int32_t word = v->leftward ? end - 1 - i : begin + i;
        if (word_at(v->cells, word) != 0) {
            const pogo_cell cell = pogo__cells_read(v->cells, run, word);
            v->visit(&cell, v->user);
        }
    }
}

static void visit_row(const visitor *v, int32_t y) {
    const pogo__run *runs = runs_of(v->cells);
    const int32_t begin = pogo__cells_seek(v->cells, v->area.x, y);
    int32_t end = begin;
    while (end < (int32_t)v->cells->runs.count && runs[end].y == y &&
           runs[end].x < right_of(v->area)) {
        end++;
    }
    for (int32_t i = 0; i < end - begin; i++) {
        visit_run(v, &runs[v->leftward ? end - 1 - i : begin + i]);
    }
}

void pogo__cells_visit(const pogo__cells *cells, pogo_irect area, pogo__cell_order order,
                       void (*visit)(const pogo_cell *cell, void *user), void *user) {
    const visitor v = {cells, area, order.leftward, visit, user};
    // The runs of the rows that are still to come.
    int32_t begin = pogo__cells_seek(cells, INT64_MIN, area.y);
    int32_t end = pogo__cells_seek(cells, INT64_MIN, bottom_of(area));
    while (begin < end) {
        const int32_t y = runs_of(cells)[order.upward ? end - 1 : begin].y;
        visit_row(&v, y);
        if (order.upward) {
            end = pogo__cells_seek(cells, INT64_MIN, y);
        } else {
            begin = pogo__cells_seek(cells, INT64_MIN, y + 1);
        }
    }
}
