// The inside of a batch: how drawing adds to its record, and how a back end walks that.
#ifndef POGO_GFX_BATCH_H
#define POGO_GFX_BATCH_H

#include "core/hints.h"
#include "core/memory.h"
#include "gfx/pair.h"
#include "gfx/record.h"
#include "gfx/standing.h"

#include <string.h>

// Where drawing goes, and the settings that it is recorded with.
typedef struct pogo__pen {
    pogo__mapping mapping;
    pogo__box clip;
    pogo_blend blend;
    // There is a camera, and a pixel of art is a whole number of the target's.
    bool watches_standing;
    int32_t layer;
    uint32_t material; // these two as in a run
    uint32_t canvas;
    pogo_viewport viewport;
    pogo__box view; // the part of the target that the viewport covers
    pogo_camera camera;
} pogo__pen;

// A frame's nth canvas uses the nth image, which only ever grows, so a steady frame allocates none.
typedef struct pogo__canvases {
    pogo__array images; // of pointers
    uint32_t count;     // begun in this frame
    pogo__array ended;  // their numbers, in the order in which they must be drawn
    int32_t depth;
    pogo__pen outer_pens[POGO_CANVAS_MAX_DEPTH + 1]; // lights take one more than a game may
} pogo__canvases;

struct pogo_batch {
    pogo__array pieces;
    pogo__run *open_run; // the run that the next piece may join, if any
    int32_t culled;
    pogo__pen pen;

    pogo__array runs;
    pogo__array vertices;
    pogo__array materials;
    pogo__array uniforms;
    pogo__canvases canvases;
    bool is_sorted;
    bool has_flash; // some piece may have one
    bool is_out_of_memory;
    const char *mistake; // the game's first in this frame, if any

    struct pogo__cpu *cpu; // the CPU renderer's memory and threads, made when first needed
    pogo__standing standing;
};

// Reading.

// Puts the runs in the order in which they are drawn. Fails if memory ran out since the batch
// began, or on the game's mistake. The functions below need a finished batch.
bool pogo__batch_finish(pogo_batch *batch, pogo_error *error);

// Passes are drawn in order, and the last is the target's.
static inline size_t pogo__batch_pass_count(const pogo_batch *batch) {
    return batch->canvases.ended.count + 1;
}

pogo__pass pogo__batch_pass(const pogo_batch *batch, size_t index);

static inline const pogo__piece *pogo__batch_pieces(const pogo_batch *batch, const pogo__run *run) {
    return (const pogo__piece *)batch->pieces.items + run->first;
}

static inline const pogo__vertex *pogo__batch_vertices(const pogo_batch *batch,
                                                       const pogo__piece *piece) {
    return (const pogo__vertex *)batch->vertices.items + piece->first_vertex;
}

// NULL if the run has none.
static inline const pogo__material *pogo__batch_material(const pogo_batch *batch,
                                                         const pogo__run *run) {
    const pogo__material *materials = batch->materials.items;
    return run->material ? &materials[run->material - 1] : NULL;
}

// Recording.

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

// Gives the pen the settings of a batch just begun.
void pogo__batch_reset_pen(pogo_batch *batch, const pogo_batch_options *options, uint32_t canvas);

// Sets no camera, no material and this blend, which may be private, and returns the pen to go back
// to.
pogo__pen pogo__batch_borrow_pen(pogo_batch *batch, pogo_blend blend);
void pogo__batch_return_pen(pogo_batch *batch, const pogo__pen *pen);

// Makes the frame fail with this message, which must be static.
void pogo__batch_refuse(pogo_batch *batch, const char *mistake);

// Makes room for `more` items in one of the batch's arrays, or makes the frame fail.
bool pogo__batch_reserve(pogo_batch *batch, pogo__array *array, size_t more, size_t item_size);

// Makes room for one more piece, in an open run that suits it.
bool pogo__batch_make_room(pogo_batch *batch, const pogo_image *image, pogo__run_kind kind);

// Adds a piece for the caller to place, and returns it; or NULL if it cannot be seen. Inline,
// because every sprite comes this way.
static ALWAYS_INLINE pogo__piece *pogo__batch_add_piece(pogo_batch *batch, pogo__shape shape,
                                                        const pogo__look *look) {
    if (look->tint.a == 0 && batch->pen.blend != POGO_BLEND_NONE) {
        batch->culled++;
        return NULL;
    }
    const pogo__run_kind kind = shape == SHAPE_LIGHT      ? RUN_LIGHTS
                                : shape == SHAPE_TRIANGLE ? RUN_TRIANGLES
                                                          : RUN_PIECES;
    const pogo__run *run = batch->open_run;
    const bool has_room = run && run->image == look->image && run->kind == kind &&
                          batch->pieces.count < batch->pieces.capacity;
    if (!has_room && !pogo__batch_make_room(batch, look->image, kind)) {
        return NULL;
    }
    batch->open_run->count++;
    pogo__piece *piece = (pogo__piece *)batch->pieces.items + batch->pieces.count++;
    PREFETCH_SOON(pogo__ahead_of(piece));
    piece->source = look->source;
    piece->tint = look->tint;
    piece->flash = look->flash;
    piece->flip = look->flip & ((1U << FLIP_BITS) - 1);
    piece->shape = (uint16_t)shape;
    return piece;
}

// Adds an upright piece, unless it is out of sight.
static ALWAYS_INLINE void pogo__batch_add_box(pogo_batch *batch, pogo__box box,
                                              const pogo__look *look) {
    if (pogo__box_is_empty(pogo__box_intersection(box, batch->pen.clip))) {
        batch->culled++;
        return;
    }
    pogo__piece *piece = pogo__batch_add_piece(batch, SHAPE_BOX, look);
    if (piece) {
        piece->box = box;
    }
}

// Adds a quad with these corners on the target, unless it is out of sight.
static ALWAYS_INLINE void pogo__batch_add_quad(pogo_batch *batch,
                                               const pogo__pair corners[QUAD_CORNERS],
                                               const pogo__look *look) {
    pogo__quad quad;
    pogo__pair all = pogo__pair_both(0);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        all = pogo__pair_add(all, pogo__pair_abs(corners[i]));
        quad.corners[i] = pogo__pair_narrow(pogo__pair_round(corners[i], 1.0 / SUBPIXELS));
    }
    // Most quads have a corner in sight, which spares finding their bounds.
    const pogo__box clip = batch->pen.clip;
    const bool is_seen =
        (pogo__pair_less(pogo__pair_make(clip.left, clip.top), corners[0]) &
         pogo__pair_less(corners[0], pogo__pair_make(clip.right, clip.bottom))) == BOTH_LANES;
    if (!pogo__is_within_reach((pogo__point){pogo__pair_x(all), pogo__pair_y(all)}) ||
        (!is_seen &&
         (pogo__box_is_empty(clip) || pogo__box_is_empty(pogo__quad_bounds(&quad, clip))))) {
        batch->culled++;
        return;
    }
    pogo__piece *piece = pogo__batch_add_piece(batch, SHAPE_QUAD, look);
    if (piece) {
        piece->quad = quad;
    }
}

// Canvases.

void pogo__canvases_next_frame(pogo__canvases *canvases);
void pogo__canvases_free(pogo__canvases *canvases);

static inline pogo_image *pogo__canvas_image(const pogo_batch *batch, uint32_t number) {
    return ((pogo_image **)batch->canvases.images.items)[number - 1];
}

// Whether a canvas's image is this batch's, and has been drawn to in this frame.
bool pogo__canvas_is_ready(const pogo_batch *batch, const pogo_image *image);

// As pogo_batch_begin_canvas, for the library's own use, and so with no limit but an image's. It
// starts as `color`, and must be ended even if it fails.
void pogo__canvas_begin(pogo_batch *batch, int32_t width, int32_t height, pogo_color color);

// A canvas with what the layers up to this one have inside the clip so far, pixel for pixel.
pogo_sprite pogo__canvas_capture(pogo_batch *batch);

// Stretches a canvas, unless it could not be made, over a box.
void pogo__batch_add_canvas(pogo_batch *batch, const pogo_sprite *canvas, pogo__box box);

#endif
