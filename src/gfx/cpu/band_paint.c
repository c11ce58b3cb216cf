// Paints a band's patches. Pixels pass through up to three stages, each skipped when it has nothing
// to do: resampling, shading and blending.
#include "gfx/cpu/band.h"
#include "gfx/cpu/sampling.h"

enum {
    MAX_PIXELS_FETCHED = BAND_ROWS * PATCH_WIDTH, // so that a sparse frame fetches little
};

// Times the groups of one row, this gives those groups in every row.
static const uint64_t EVERY_ROW = UINT64_C(0x1111111111111111);

void pogo__band_blend(const pogo__band *band, const pogo__patch *patch, pogo__blit *blit,
                      pogo__scratch *scratch) {
    const pogo__job *job = &band->jobs[patch->job];
    if (job->brush->is_shaded) {
        band->kernels->shade(scratch, blit->whole | blit->partial, blit->from, job->brush->shade);
        blit->from = pogo__scratch_pixels(scratch);
    }
    blit->target = band->pixels;
    blit->start = patch->left;
    blit->stride = band->width;
    if (patch->is_opaque || job->brush->blend == POGO_BLEND_NONE) {
        band->kernels->copy(blit);
    } else if (job->brush->blend == POGO_BLEND_ADD) {
        band->kernels->add(blit);
    } else {
        band->kernels->over(blit);
    }
}

pogo__pixels pogo__band_fill(const pogo__job *job, pogo__scratch *scratch) {
    const pogo_color color = pogo__color_premultiply(job->brush->piece->tint);
    for (int32_t i = 0; i < PATCH_WIDTH; i++) {
        memcpy(&scratch->pixels[i], &color, sizeof color);
    }
    return (pogo__pixels){.pixels = scratch->pixels};
}

// The offsets of `count` pixels from `first` on. Those outside the piece repeat its edge.
static inline void list_offsets(int32_t *offsets, int32_t count, pogo__axis axis, int32_t first,
                                int32_t size) {
    for (int32_t i = 0; i < count; i++) {
        offsets[i] = pogo__axis_offset(&axis, pogo__least(pogo__greatest(first + i, 0), size - 1));
    }
}

static pogo__pixels resample(const pogo__band *band, const pogo__patch *patch,
                             pogo__scratch *scratch) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__sampling sampling = pogo__sampling_make(job->brush->piece, job->brush->image);
    pogo__grid grid;
    grid.pixels = job->brush->image->pixels;
    list_offsets(grid.lines, BAND_ROWS, sampling.down, band->top - job->top, job->brush->height);
    list_offsets(grid.columns, PATCH_WIDTH, sampling.across, patch->left - job->left,
                 job->brush->width);
    if (abs(sampling.across.stride) == 1 && pogo__axis_is_enlarged(&sampling.across)) {
        band->kernels->stretch(scratch, patch->shown, &grid);
    } else {
        pogo__pick(scratch, patch->shown, &grid);
    }
    return pogo__scratch_pixels(scratch);
}

static void paint_upright(const pogo__band *band, const pogo__patch *patch,
                          pogo__scratch *scratch) {
    const pogo__job *job = &band->jobs[patch->job];
    pogo__blit blit;
    if (job->brush->kind == BRUSH_READY) {
        const int32_t start = (band->top - job->top) * job->brush->stride + patch->left - job->left;
        blit.from = (pogo__pixels){job->brush->pixels, start, job->brush->stride};
    } else {
        blit.from = job->brush->kind == BRUSH_SOLID ? pogo__band_fill(job, scratch)
                                                    : resample(band, patch, scratch);
    }
    blit.partial = 0;
    uint32_t inside[BAND_ROWS];
    blit.inside = inside;
    if (patch->left < job->box.left || patch->left + PATCH_WIDTH > job->box.right) {
        const uint32_t columns =
            pogo__columns_between(job->box.left - patch->left, job->box.right - patch->left);
        for (int32_t row = 0; row < BAND_ROWS; row++) {
            inside[row] = columns;
        }
        blit.partial = patch->shown & pogo__groups_touched(~columns) * EVERY_ROW;
    }
    blit.whole = patch->shown ^ blit.partial;
    pogo__band_blend(band, patch, &blit, scratch);
}

// Memory is slower than the painting, so the next band is fetched meanwhile, a little at each
// patch.
void pogo__band_paint(const pogo__band *band) {
    pogo__scratch scratch;
    const size_t share = band->next_pixel_count / (band->patch_count + 1);
    const size_t step = share < MAX_PIXELS_FETCHED ? share : MAX_PIXELS_FETCHED;
    size_t fetched = 0;
    for (size_t i = 0; i < band->patch_count; i++) {
        for (; fetched < (i + 1) * step; fetched += CACHE_LINE_SIZE / sizeof(pogo_color)) {
            PREFETCH_LATER(&band->next_pixels[fetched]);
        }
        const pogo__patch *patch = &band->patches[i];
        if (band->jobs[patch->job].brush->kind == BRUSH_QUAD) {
            pogo__band_paint_quad(band, patch, &scratch);
        } else {
            paint_upright(band, patch, &scratch);
        }
    }
}
