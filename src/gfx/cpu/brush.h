// How a piece is drawn, worked out once for every band. It says nothing of where, so a crowd of
// like sprites shares one.
#ifndef POGO_GFX_CPU_BRUSH_H
#define POGO_GFX_CPU_BRUSH_H

#include "gfx/cpu/pixel.h"
#include "gfx/cpu/stencils.h"

typedef enum pogo__brush_kind {
    BRUSH_READY,     // its pixels can be read from `pixels` as they are
    BRUSH_RESAMPLED, // it is scaled or flipped
    BRUSH_SOLID,
    BRUSH_QUAD, // from here on, their outlines are scanned
    BRUSH_TRIANGLE,
    BRUSH_LIGHT,
} pogo__brush_kind;

typedef struct pogo__brush {
    const pogo__piece *piece; // the first that uses it
    const pogo_image *image;
    const uint32_t *visible; // the planes of a stencil, or NULL if all may be visible
    const uint32_t *opaque;  // NULL if `hides_box` speaks for all
    const pogo_color *pixels;
    const pogo__material *material; // if it has a palette or grading that applies
    int32_t stride;
    int32_t width;
    int32_t height;
    pogo__shade shade; // if `is_shaded`
    uint8_t kind;      // a pogo__brush_kind
    uint8_t blend;     // a pogo_blend
    bool hides_box;
    bool can_hide; // its source's opaque pixels stay so, and replace what is under them
    bool is_shaded;
    bool is_large; // ready, but with too many pixels to stay in the cache
} pogo__brush;

void pogo__brush_prepare(pogo__brush *brush, const pogo__piece *piece, const pogo__run *run,
                         const pogo__material *material, pogo__stencils *stencils);

static inline bool pogo__brush_is_scanned(const pogo__brush *brush) {
    return brush->kind >= BRUSH_QUAD;
}

// Whether a brush serves another piece of the same run.
static inline bool pogo__brush_suits(const pogo__brush *brush, const pogo__piece *piece) {
    const pogo__piece *first = brush->piece;
    return memcmp(&piece->source, &first->source, sizeof piece->source) == 0 &&
           pogo__color_equal(piece->tint, first->tint) && piece->flip == first->flip &&
           pogo__color_equal(piece->flash, first->flash) && piece->shape == SHAPE_BOX &&
           piece->box.right - piece->box.left == brush->width &&
           piece->box.bottom - piece->box.top == brush->height;
}

#endif
