// A piece, with all that is needed to draw it worked out once for every band.
#ifndef POGO_GFX_CPU_JOB_H
#define POGO_GFX_CPU_JOB_H

#include "gfx/cpu/stencils.h"

typedef enum pogo__job_kind {
    JOB_READY,     // its pixels can be read from `pixels` as they are
    JOB_RESAMPLED, // it is scaled or flipped
    JOB_SOLID,
    JOB_QUAD,
} pogo__job_kind;

typedef struct pogo__job {
    const pogo__piece *piece;
    const pogo__run *run;
    const uint32_t *visible; // the planes of a stencil, or NULL if all may be visible
    const uint32_t *opaque;  // NULL if `hides_box` speaks for all
    const pogo_color *pixels;
    int32_t stride;
    pogo__box box; // clipped
    int32_t left;  // these three are not
    int32_t top;
    int32_t height;
    uint8_t kind;  // a pogo__job_kind
    uint8_t blend; // a pogo_blend
    bool hides_box;
    bool is_shaded;
} pogo__job;

void pogo__job_prepare(pogo__job *job, const pogo__piece *piece, const pogo__run *run,
                       pogo__box clipped, pogo__stencils *stencils);

#endif
