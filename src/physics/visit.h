// Walks the pieces of a world that are in a region. Every sweep and query is one such walk, so it
// is inlined into each with its visitor.
#ifndef POGO_PHYSICS_VISIT_H
#define POGO_PHYSICS_VISIT_H

#include "physics/grid.h"

#if defined(__GNUC__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

typedef struct pogo__visit {
    pogo_box region; // not empty
    uint32_t mask;
    const pogo_solid *ignored; // may be NULL
    void *user;
} pogo__visit;

typedef void pogo__visitor(void *user, const pogo__piece *piece);

static inline bool visit_wants(const pogo__visit *visit, const pogo__piece *piece) {
    return (piece->flags & visit->mask) && pogo_box_overlaps(piece->box, visit->region);
}

static ALWAYS_INLINE void visit_tiles(const pogo_grid *grid, pogo_box region,
                                      const pogo__visit *visit, pogo__visitor *visitor) {
    const pogo_box cells = box_cells(region);
    const uint8_t wanted = summarize_flags(visit->mask);
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        const uint8_t *summary = &grid->summaries[grid_cell_at(grid, cells.left, y)];
        for (int32_t x = cells.left; x <= cells.right; x++, summary++) {
            if (!(*summary & wanted)) {
                continue;
            }
            const pogo__piece piece = grid_tile_at(grid, x, y);
            if (visit_wants(visit, &piece)) {
                visitor(visit->user, &piece);
            }
        }
    }
}

// A piece in several buckets is visited from the one where it first meets the region.
static inline bool is_first_bucket(const pogo__shape_index *index, const pogo__piece *piece,
                                   pogo_box region, size_t bucket) {
    const pogo_box span = shape_index_buckets(index, box_clamp(piece->box, region));
    return shape_index_bucket_at(index, span.left, span.top) == bucket;
}

static ALWAYS_INLINE void visit_shapes(const pogo__shape_index *index, const pogo__visit *visit,
                                       pogo__visitor *visitor) {
    const pogo_box span = shape_index_buckets(index, visit->region);
    for (int32_t y = span.top; y <= span.bottom; y++) {
        for (int32_t x = span.left; x <= span.right; x++) {
            const size_t bucket = shape_index_bucket_at(index, x, y);
            for (uint32_t i = index->starts[bucket]; i < index->starts[bucket + 1]; i++) {
                const pogo__piece *piece = &index->pieces[index->entries[i]];
                if (visit_wants(visit, piece) &&
                    is_first_bucket(index, piece, visit->region, bucket)) {
                    visitor(visit->user, piece);
                }
            }
        }
    }
}

static ALWAYS_INLINE void visit_grid(const pogo_grid *grid, const pogo__visit *visit,
                                     pogo__visitor *visitor) {
    pogo_box inside = visit->region;
    if (!box_contains(grid->box, inside)) {
        inside = box_clamp(inside, grid->box);
        for (size_t side = 0; side < SIDE_COUNT; side++) {
            if (visit_wants(visit, &grid->walls[side])) {
                visitor(visit->user, &grid->walls[side]);
            }
        }
    }
    if (!box_is_empty(inside)) {
        visit_tiles(grid, inside, visit, visitor);
    }
    if (grid->shapes.flags & visit->mask) {
        visit_shapes(&grid->shapes, visit, visitor);
    }
}

// Calls `visitor` once for each piece that has a flag in the mask and a box in the region.
static ALWAYS_INLINE void visit_world(const pogo_world *world, pogo__visit visit,
                                      pogo__visitor *visitor) {
    if (world->grid) {
        visit_grid(world->grid, &visit, visitor);
    }
    for (size_t i = 0; i < world->solid_count; i++) {
        const pogo_solid *solid = &world->solids[i];
        if (pogo_box_overlaps(solid->box, visit.region) &&
            (public_flags(solid->flags) & visit.mask) && solid != visit.ignored &&
            !box_is_empty(solid->box)) {
            const pogo__piece piece = {.box = solid->box,
                                       .flags = public_flags(solid->flags),
                                       .index = (int32_t)i,
                                       .source = POGO_SOURCE_SOLID};
            visitor(visit.user, &piece);
        }
    }
}

#endif
