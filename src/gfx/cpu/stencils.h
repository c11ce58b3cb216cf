// Knows ahead of drawing which pixels of a sprite are empty and which are opaque, and keeps small
// sprites ready scaled and flipped.
#ifndef POGO_GFX_CPU_STENCILS_H
#define POGO_GFX_CPU_STENCILS_H

#include "gfx/batch.h"

// An upright sprite at one size and flip, with a bit for each pixel that it covers on the target.
// Bit i of word [column * height + row] stands for the pixel at column * PATCH_WIDTH + i. A band's
// worth of words may be read before and after each plane.
typedef struct pogo__stencil {
    const uint32_t *visible;
    const uint32_t *opaque;
    const pogo_color *pixels; // row by row, if it is small and needed resampling; or NULL
    bool is_opaque;           // all over
} pogo__stencil;

// A cache of fixed size, so that it never allocates in a frame.
typedef struct pogo__stencils pogo__stencils;

pogo__stencils *pogo__stencils_create(pogo_error *error);
void pogo__stencils_free(pogo__stencils *stencils);

// Starts a frame. Stencils found earlier are no longer valid.
void pogo__stencils_begin(pogo__stencils *stencils);

// NULL if the piece has not been seen before, or there is no room or time to study it.
const pogo__stencil *pogo__stencils_find(pogo__stencils *stencils, const pogo__piece *piece,
                                         const pogo_image *image);

#endif
