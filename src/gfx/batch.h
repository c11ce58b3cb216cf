// The inside of a batch: what drawing records, and the back ends read.
#ifndef POGO_GFX_BATCH_H
#define POGO_GFX_BATCH_H

#include "core/hints.h"
#include "core/memory.h"
#include "gfx/standing.h"

#include <pogo/batch.h>

#include <string.h>

enum {
    QUAD_CORNERS = 4,
    FLIP_BITS = 3,
    QUAD_NUMBER_BITS = 29,
};

// Pixels of an image. No width means none: the piece is one solid colour.
typedef struct pogo__source {
    uint16_t x;
    uint16_t y;
    uint16_t width;
    uint16_t height;
} pogo__source;

// A convex shape on the target; a triangle repeats a corner. With a source it is a parallelogram,
// whose corners are the picture's top left, top right, bottom right and bottom left.
typedef struct pogo__quad {
    pogo_vec2 corners[QUAD_CORNERS];
} pogo__quad;

// One sprite or part of a shape, in the target's pixels.
typedef struct pogo__piece {
    pogo__box box; // an upright piece fills it, before clipping; a quad is drawn within it
    pogo__source source;
    pogo_color tint;                      // straight alpha
    unsigned int flip : FLIP_BITS;        // pogo_flip bits
    unsigned int quad : QUAD_NUMBER_BITS; // its number from 1, or 0 for an upright piece
} pogo__piece;

// Consecutive pieces that are drawn in the same way.
typedef struct pogo__run {
    const pogo_image *image; // NULL if all are solid
    pogo__box clip;
    int32_t layer;
    pogo_blend blend;
    pogo_color flash;
    uint32_t first;
    uint32_t count;
} pogo__run;

struct pogo_batch {
    pogo__array pieces;
    pogo__array quads;
    pogo__array runs;
    pogo__run *open_run; // the run that the next piece may join, if any
    bool is_sorted;
    bool is_out_of_memory;
    int32_t culled;

    pogo_viewport viewport;
    pogo__box view; // the part of the target that the viewport covers
    pogo_camera camera;
    pogo__mapping mapping;
    bool
        watches_standing; // there is a camera, and a pixel of art is a whole number of the target's
    pogo__box clip;
    int32_t layer;
    pogo_blend blend;

    struct pogo__cpu *cpu; // the CPU renderer's memory and threads, made when first needed
    pogo__standing standing;
};

// How a piece is filled.
typedef struct pogo__look {
    const pogo_image *image; // NULL for a solid colour
    pogo__source source;
    pogo_color tint;
    pogo_color flash;
    uint32_t flip;
} pogo__look;

static inline bool pogo__color_equal(pogo_color a, pogo_color b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

// Makes room for one more piece, in an open run that suits it.
bool pogo__batch_make_room(pogo_batch *batch, const pogo_image *image, pogo_color flash);

// Adds an upright piece, unless it is out of sight. Returns it, or NULL. Inline, because every
// sprite comes this way.
static ALWAYS_INLINE pogo__piece *pogo__batch_add_box(pogo_batch *batch, pogo__box box,
                                                      const pogo__look *look) {
    if (pogo__box_is_empty(pogo__box_intersection(box, batch->clip)) ||
        (look->tint.a == 0 && batch->blend != POGO_BLEND_NONE)) {
        batch->culled++;
        return NULL;
    }
    const pogo__run *run = batch->open_run;
    const bool has_room = run && run->image == look->image &&
                          pogo__color_equal(run->flash, look->flash) &&
                          batch->pieces.count < batch->pieces.capacity;
    if (!has_room && !pogo__batch_make_room(batch, look->image, look->flash)) {
        return NULL;
    }
    batch->open_run->count++;
    pogo__piece *piece = (pogo__piece *)batch->pieces.items + batch->pieces.count++;
    PREFETCH_SOON(pogo__ahead_of(piece));
    *piece = (pogo__piece){box, look->source, look->tint, look->flip & ((1U << FLIP_BITS) - 1), 0};
    return piece;
}

// Adds a quad with these corners on the target, unless it is out of sight.
void pogo__batch_add_quad(pogo_batch *batch, const pogo__point corners[QUAD_CORNERS],
                          const pogo__look *look);

// Puts the runs in the order in which they are drawn. Fails if memory ran out since the batch
// began.
bool pogo__batch_finish(pogo_batch *batch, pogo_error *error);

static inline const pogo__piece *pogo__batch_pieces(const pogo_batch *batch, const pogo__run *run) {
    return (const pogo__piece *)batch->pieces.items + run->first;
}

static inline const pogo__quad *pogo__batch_quad(const pogo_batch *batch,
                                                 const pogo__piece *piece) {
    return (const pogo__quad *)batch->quads.items + (piece->quad - 1);
}

// Runs that a GPU can draw at once. A run with a flash is always alone, and takes two calls a
// piece.
typedef struct pogo__call {
    const pogo__run *runs;
    size_t run_count;
    const pogo_image *image; // NULL if all are solid
} pogo__call;

// Moves `call`, which starts as all zero, on to the next of a finished batch. False at the end.
bool pogo__batch_next_call(const pogo_batch *batch, pogo__call *call);

#endif
