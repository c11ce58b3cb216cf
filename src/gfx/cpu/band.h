// The target is drawn in bands a few rows tall, each of which stays in the cache while every piece
// that touches it is painted. Bands share nothing, so threads may take them in any order.
#ifndef POGO_GFX_CPU_BAND_H
#define POGO_GFX_CPU_BAND_H

#include "gfx/cpu/kernels.h"
#include "gfx/cpu/stencils.h"

enum {
    PATCH_WIDTH = 4 * WORD_PIXELS,
};

// A piece, with all that is needed to draw it.
typedef struct pogo__job {
    const pogo__piece *piece;
    const pogo__run *run;
    const pogo__stencil *stencil; // may be NULL
    pogo__box box;                // clipped
} pogo__job;

// The part of a job in one band. An upright job is also cut every PATCH_WIDTH from its own left
// edge, so that a patch fits the scratch rows and hidden stretches of a wide picture are skipped.
typedef struct pogo__patch {
    uint32_t job;
    uint16_t left;
    uint16_t right;
    uint16_t rows;  // set by pogo__band_hide: a bit for each row of the band that shows
    bool is_opaque; // likewise: whether it may simply replace what is under it
} pogo__patch;

typedef struct pogo__band {
    const pogo_batch *batch;
    const pogo__kernels *kernels;
    const pogo__job *jobs;
    pogo__patch *patches; // from back to front
    size_t patch_count;
    int32_t top;
    int32_t width;
    pogo_color *pixels; // the band's first row
    uint32_t *cover;    // pogo__band_cover_words of working memory
} pogo__band;

// Rows in which pixels are prepared before they are blended.
typedef struct pogo__scratch {
    _Alignas(64) pogo_color rows[BAND_ROWS][PATCH_WIDTH];
} pogo__scratch;

size_t pogo__band_cover_words(int32_t width);

// Finds, from front to back, the rows of each patch that are neither empty nor hidden.
void pogo__band_hide(const pogo__band *band);

// Paints what shows, from back to front.
void pogo__band_paint(const pogo__band *band);

// The stages that upright pieces and quads share. Shading does nothing if the job needs none.
void pogo__band_shade(const pogo__band *band, const pogo__job *job, const pogo__rows *rows);
void pogo__band_blend(const pogo__band *band, const pogo__patch *patch, const pogo__rows *rows);

// Fills a row with the colour of a solid job.
void pogo__band_fill(const pogo__job *job, pogo_color *row, int32_t width);

void pogo__band_paint_quad(const pogo__band *band, const pogo__patch *patch,
                           pogo__scratch *scratch);

#endif
