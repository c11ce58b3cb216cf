// Builds the index of a grid's free-standing shapes.
#include "physics/shape_index.h"

#include "core/memory.h"

enum {
    FINEST_SHIFT = 2,
    ENTRIES_PER_SHAPE = 8,
};

static size_t count_buckets(const pogo__shape_index *index) {
    return shape_index_bucket_at(index, 0, ((index->cells.height - 1) >> index->shift) + 1);
}

static uint64_t count_entries(const pogo__shape_index *index) {
    uint64_t entries = 0;
    for (size_t i = 0; i < index->count; i++) {
        const pogo_box span = shape_index_buckets(index, index->pieces[i].box);
        entries += (uint64_t)(span.right - span.left + 1) * (uint64_t)(span.bottom - span.top + 1);
    }
    return entries;
}

// Takes the smallest buckets at which huge shapes do not swell the index. Returns its entries.
static size_t choose_bucket_size(pogo__shape_index *index) {
    for (index->shift = FINEST_SHIFT;; index->shift++) {
        index->columns = ((index->cells.width - 1) >> index->shift) + 1;
        const uint64_t entries = count_entries(index);
        if (entries <= (uint64_t)index->count * ENTRIES_PER_SHAPE + count_buckets(index)) {
            return (size_t)entries;
        }
    }
}

// Counts a piece into its buckets or, once `starts` holds their ends, enters it in them.
static void spread(pogo__shape_index *index, uint32_t piece, bool enter) {
    const pogo_box span = shape_index_buckets(index, index->pieces[piece].box);
    for (int32_t y = span.top; y <= span.bottom; y++) {
        for (int32_t x = span.left; x <= span.right; x++) {
            uint32_t *start = &index->starts[shape_index_bucket_at(index, x, y)];
            if (enter) {
                index->entries[--*start] = piece;
            } else {
                ++*start;
            }
        }
    }
}

static bool fill_buckets(pogo__shape_index *index, pogo_error *error) {
    const size_t entries = choose_bucket_size(index);
    const size_t buckets = count_buckets(index);
    index->starts = pogo__allocate(buckets + 1, sizeof *index->starts, error);
    index->entries = pogo__allocate(entries, sizeof *index->entries, error);
    if (!index->starts || !index->entries) {
        return false;
    }
    for (uint32_t i = 0; i < index->count; i++) {
        spread(index, i, false);
    }
    for (size_t i = 1; i <= buckets; i++) {
        index->starts[i] += index->starts[i - 1];
    }
    for (uint32_t i = (uint32_t)index->count; i > 0; i--) {
        spread(index, i - 1, true);
    }
    return true;
}

bool pogo__shape_index_build(pogo__shape_index *index, const pogo_grid_layout *layout,
                             pogo_error *error) {
    if (layout->shape_count == 0) {
        return true;
    }
    index->pieces = pogo__allocate(layout->shape_count, sizeof *index->pieces, error);
    if (!index->pieces) {
        return false;
    }
    for (size_t i = 0; i < layout->shape_count; i++) {
        pogo__piece piece = pogo__piece_from_shape(&layout->shapes[i]);
        piece.source = POGO_SOURCE_SHAPE;
        piece.index = (int32_t)i;
        if (piece.flags) {
            index->pieces[index->count++] = piece;
            index->flags |= piece.flags;
        }
    }
    index->cells = layout->bounds;
    index->cells.width = fixed_max(index->cells.width, 1);
    index->cells.height = fixed_max(index->cells.height, 1);
    return fill_buckets(index, error);
}

void pogo__shape_index_free(pogo__shape_index *index) {
    free(index->pieces);
    free(index->starts);
    free(index->entries);
}
