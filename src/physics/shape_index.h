// A grid's free-standing shapes, sorted into square buckets that cover its cells.
#ifndef POGO_PHYSICS_SHAPE_INDEX_H
#define POGO_PHYSICS_SHAPE_INDEX_H

#include "physics/piece.h"

// All zero is empty. What lies outside the grid is in the nearest bucket.
typedef struct pogo__shape_index {
    pogo__piece *pieces;
    size_t count;
    uint32_t flags; // of all the pieces together
    pogo_irect cells;
    int32_t shift; // a bucket is 2^shift cells wide
    int32_t columns;
    uint32_t *starts;  // bucket n has entries[starts[n]] up to entries[starts[n + 1]]
    uint32_t *entries; // indices into `pieces`
} pogo__shape_index;

// Indexes the layout's shapes. Free the index even on failure.
bool pogo__shape_index_build(pogo__shape_index *index, const pogo_grid_layout *layout,
                             pogo_error *error);

void pogo__shape_index_free(pogo__shape_index *index);

// The buckets that a box is in, from the first to the last of each axis, both included.
static inline pogo_box shape_index_buckets(const pogo__shape_index *index, pogo_box box) {
    const pogo_irect cells = index->cells;
    const pogo_box span = box_clamp(pogo_box_move(box_cells(box), -cells.x, -cells.y),
                                    (pogo_box){0, 0, cells.width - 1, cells.height - 1});
    return (pogo_box){span.left >> index->shift, span.top >> index->shift,
                      span.right >> index->shift, span.bottom >> index->shift};
}

static inline size_t shape_index_bucket_at(const pogo__shape_index *index, int32_t x, int32_t y) {
    return (size_t)y * (size_t)index->columns + (size_t)x;
}

#endif
