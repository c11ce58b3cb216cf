// The target is drawn in bands a few rows tall, each of which stays in the cache while every piece
// that touches it is painted. Bands share nothing, so threads may take them in any order.
#ifndef POGO_GFX_CPU_BAND_H
#define POGO_GFX_CPU_BAND_H

#include "gfx/cpu/brush.h"
#include "gfx/cpu/kernels.h"
#include "gfx/cpu/recolor.h"
#include "gfx/cpu/sampling.h"

enum {
    SOURCE_LAYOUT_BITS = 4,
    SOURCE_LAYOUTS = 1 << SOURCE_LAYOUT_BITS,
    JOBS_FETCHED_AHEAD = 8,
    SPARE_COLUMNS = 3, // a patch may start left of the target, and straddles two columns
    MAX_COLUMNS = POGO_IMAGE_MAX_SIDE / PATCH_WIDTH + SPARE_COLUMNS,
};

// A piece in its place.
typedef struct pogo__job {
    const pogo__brush *brush;
    pogo__box box; // clipped
    int32_t left;  // where the brush's top left goes
    int32_t top;
} pogo__job;

// Part of a job in one band.
typedef struct pogo__patch {
    uint32_t job;
    int16_t left;
    bool is_opaque; // set by pogo__band_hide: whether it may simply replace what is under it
    uint8_t hidden_columns; // likewise: of a quad's first eight, those that need no painting
    uint64_t shown;         // likewise: the groups to paint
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
} pogo__band;

// How a job is resampled in one band, which all its patches there share.
typedef struct pogo__resampling {
    const pogo__job *job; // NULL for none yet
    int32_t top;
    pogo__axis across;
    pogo__grid grid;
    uint64_t first_rows; // the groups of the rows that do not repeat the one above
    pogo__layout layout; // of the scratch, with only those rows made
} pogo__resampling;

// What one thread paints with.
typedef struct pogo__easel {
    pogo__scratch scratch;
    pogo__layout of_scratch;
    pogo__layout of_row; // repeats the scratch's first row
    pogo__layout of_target;
    pogo__layout of_sources[SOURCE_LAYOUTS]; // those most recently used
    pogo__lookahead ahead;                   // in the band that this thread draws next
    uintptr_t ahead_end;
    pogo__resampling resampling;
    pogo__recolorings recolorings;
} pogo__easel;

void pogo__easel_init(pogo__easel *easel, int32_t target_width);

// Sets the pace of fetching, which is none once the next band has all been asked for.
static inline void pogo__easel_set_pace(pogo__easel *easel, uintptr_t pace) {
    easel->ahead.pace = easel->ahead.next < easel->ahead_end ? pace : 0;
}

// Finds, from front to back, the groups of each patch that are neither empty nor hidden, and drops
// the patches that have none.
void pogo__band_hide(pogo__band *band, pogo__easel *easel);

// Paints from back to front.
void pogo__band_paint(const pogo__band *band, pogo__easel *easel);

static inline pogo__pixels pogo__scratch_pixels(const pogo__easel *easel) {
    return pogo__pixels_make(easel->scratch.pixels, 0, &easel->of_scratch);
}

// The colour of a solid job, in the scratch.
pogo__pixels pogo__band_fill(const pogo__job *job, pogo__easel *easel);

// Shades a blit if the job needs it, and blends it onto the band at the patch's `left`.
void pogo__band_blend(const pogo__band *band, const pogo__patch *patch, pogo__blit *blit,
                      pogo__easel *easel);

// The part of a job's box that is in the band.
static inline pogo__box pogo__band_box(const pogo__band *band, const pogo__job *job) {
    return (pogo__box){job->box.left, pogo__greatest(job->box.top, band->top), job->box.right,
                       pogo__least(job->box.bottom, band->top + BAND_ROWS)};
}

// A coordinate that slants across the target, as a function of the distance from some point.
typedef struct pogo__gradient {
    double at_origin;
    double per_x;
    double per_y;
} pogo__gradient;

// Its value at the middle of each row's first pixel, for a patch at `corner` from that point.
static inline void pogo__gradient_starts(const pogo__gradient *of, pogo__point corner,
                                         float starts[BAND_ROWS]) {
    const double in_column = of->at_origin + (corner.x + 0.5) * of->per_x;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        starts[row] = (float)(in_column + (corner.y + (row + 0.5)) * of->per_y);
    }
}

// Lays a sheet on the cover at `left`, which sets its shift.
static inline pogo__sight pogo__band_lay(const pogo__band *band, pogo__sheet *sheet, int32_t left,
                                         uint32_t *cover) {
    const uint32_t position = (uint32_t)(left + PATCH_WIDTH);
    sheet->shift = position % PATCH_WIDTH;
    return band->kernels->lay(sheet, &cover[position / PATCH_WIDTH * BAND_ROWS]);
}

// Samples what shows of a rotated sprite, and adds its opaque pixels to the cover. Narrows the
// patch's `shown`, and returns whether it found any.
bool pogo__band_hide_behind_quad(const pogo__band *band, pogo__patch *patch, uint32_t *cover,
                                 pogo__easel *easel);

// Paints a quad or a triangle.
void pogo__band_paint_quad(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel);

void pogo__band_paint_light(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel);

#endif
