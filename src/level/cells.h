// Sparse storage for a layer's cells: chunks one row high, called runs, sorted by row and column.
// Memory follows what is there, and a walk meets the cells in the order in which they are drawn.
#ifndef POGO_LEVEL_CELLS_H
#define POGO_LEVEL_CELLS_H

#include <pogo/level.h>

#include "core/memory.h"

typedef struct pogo__run {
    int32_t x;
    int32_t y;
    int32_t length;
    int32_t first; // its first word
} pogo__run;

// What a freely placed tile has besides its word.
typedef struct pogo__placement {
    pogo_vec2 offset;
    float opacity;
} pogo__placement;

typedef struct pogo__cells {
    pogo__array runs;
    pogo__array words;        // uint32_t, in the order added; 0 is an empty cell
    pogo__array placements;   // none, or one for each word, and then each run is one cell long
    const pogo__array *tiles; // the file's, if the words are tiles; NULL if they are values
    int32_t count;            // of words that are not 0
} pogo__cells;

// Adds one row of words, leaving out its long empty stretches.
bool pogo__cells_add_row(pogo__cells *cells, int32_t x, int32_t y, const uint32_t *words,
                         int32_t count, pogo_error *error);

// Adds one word over whatever its cell holds.
bool pogo__cells_stack(pogo__cells *cells, int32_t x, int32_t y, uint32_t word,
                       pogo__placement placement, pogo_error *error);

// Makes the cells ready to read. Returns a run that overlaps another, unless they are stacked.
const pogo__run *pogo__cells_sort(pogo__cells *cells);

// Sorts an array, at the cost of one pass if it is in order.
void pogo__sort_if_needed(pogo__array *array, size_t item_size,
                          int (*compare)(const void *, const void *));

void pogo__cells_free(pogo__cells *cells);

// The first run that is in a row past `y`, or in that row and reaches `x` or beyond.
int32_t pogo__cells_seek(const pogo__cells *cells, int64_t x, int64_t y);

// What the word numbered `word` of a run stands for.
pogo_cell pogo__cells_read(const pogo__cells *cells, const pogo__run *run, int32_t word);

// As pogo_cell_walk_next over an area, but with rows, or the cells in each, taken backward.
// Not for stacked cells.
typedef struct pogo__cell_order {
    bool leftward;
    bool upward;
} pogo__cell_order;
void pogo__cells_visit(const pogo__cells *cells, pogo_irect area, pogo__cell_order order,
                       void (*visit)(const pogo_cell *cell, void *user), void *user);

#endif
