// Paints a band's patches. Pixels pass through up to four stages, each skipped when it has nothing
// to do: resampling, recolouring, shading and blending.
#include "gfx/cpu/band.h"

enum {
    SOURCES_FETCHED_AHEAD = 2, // patches
    // Bytes of the next band to fetch for each group.
    PACE_WHILE_COPYING = 16,
    PACE_WHILE_BLENDING = 48,
};

// Times the groups of one row, this gives those groups in every row.
static const uint64_t EVERY_ROW = UINT64_C(0x1111111111111111);

// One group for each cache line.
static const uint64_t EVERY_OTHER_GROUP = UINT64_C(0x5555555555555555);

void pogo__easel_init(pogo__easel *easel, int32_t target_width) {
    easel->ahead = (pogo__lookahead){0};
    easel->ahead_end = 0;
    easel->resampling.job = NULL;
    easel->recolorings.is_cleared = false;
    pogo__layout_set(&easel->of_scratch, PATCH_WIDTH);
    pogo__layout_set(&easel->of_row, 0);
    pogo__layout_set(&easel->of_target, target_width);
    for (int32_t i = 0; i < SOURCE_LAYOUTS; i++) {
        easel->of_sources[i] = easel->of_row;
    }
}

// Where a ready brush has the pixels for a patch.
static inline pogo__pixels ready_pixels(const pogo__band *band, const pogo__patch *patch,
                                        pogo__easel *easel) {
    const uint32_t golden = 0x9e3779b9;
    const pogo__job *job = &band->jobs[patch->job];
    const int32_t stride = job->brush->stride;
    pogo__layout *layout =
        &easel->of_sources[(uint32_t)stride * golden >> (32 - SOURCE_LAYOUT_BITS)];
    if (layout->stride != stride) {
        pogo__layout_set(layout, stride);
    }
    const int32_t start = (band->top - job->top) * stride + patch->left - job->left;
    return pogo__pixels_make(job->brush->pixels, start, layout);
}

void pogo__band_blend(const pogo__band *band, const pogo__patch *patch, pogo__blit *blit,
                      pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    // A triangle has been recoloured already, since that comes before its corners' colours.
    if (job->brush->material && job->brush->kind != BRUSH_TRIANGLE) {
        pogo__recolor(&easel->scratch, blit->whole | blit->partial, blit->from,
                      job->brush->material, &easel->recolorings);
        blit->from = pogo__scratch_pixels(easel);
    }
    if (job->brush->is_shaded) {
        band->kernels->shade(&easel->scratch, blit->whole | blit->partial, blit->from,
                             job->brush->shade);
        blit->from = pogo__scratch_pixels(easel);
    }
    blit->to = pogo__pixels_make(band->pixels, patch->left, &easel->of_target);
    blit->ahead = &easel->ahead;
    // A large source keeps the memory busy by itself.
    pogo__easel_set_pace(easel, job->brush->is_large ? 0
                                : patch->is_opaque   ? PACE_WHILE_COPYING
                                                     : PACE_WHILE_BLENDING);
    band->kernels->blend[patch->is_opaque ? POGO_BLEND_NONE : job->brush->blend](blit);
}

pogo__pixels pogo__band_fill(const pogo__job *job, pogo__easel *easel) {
    const pogo_color color = pogo__color_premultiply(job->brush->piece->tint);
    for (int32_t i = 0; i < PATCH_WIDTH; i++) {
        memcpy(&easel->scratch.pixels[i], &color, sizeof color);
    }
    return pogo__pixels_make(easel->scratch.pixels, 0, &easel->of_row);
}

// The offsets of `count` pixels from `first` on. Those outside the piece repeat its edge.
static inline void list_offsets(int32_t *offsets, int32_t count, pogo__axis axis, int32_t first,
                                int32_t size) {
    if (first >= 0 && first + count <= size) {
        uint64_t at = pogo__axis_position(&axis, first);
        for (int32_t i = 0; i < count; i++, at += axis.step) {
            offsets[i] = (int32_t)(at >> SAMPLING_FRACTION_BITS);
        }
        for (int32_t i = 0; i < count; i++) {
            offsets[i] = axis.first + offsets[i] * axis.stride;
        }
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        offsets[i] = pogo__axis_offset(&axis, pogo__least(pogo__greatest(first + i, 0), size - 1));
    }
}

static void plan_resampling(pogo__resampling *plan, const pogo__job *job, int32_t top) {
    const pogo__sampling sampling = pogo__sampling_make(job->brush->piece, job->brush->image);
    plan->job = job;
    plan->top = top;
    plan->across = sampling.across;
    plan->grid.pixels = job->brush->image->pixels;
    list_offsets(plan->grid.lines, BAND_ROWS, sampling.down, top - job->top, job->brush->height);
    plan->first_rows = 0;
    for (int32_t row = 0, first = 0; row < BAND_ROWS; row++) {
        first = plan->grid.lines[row] == plan->grid.lines[first] ? first : row;
        plan->first_rows |= (uint64_t)((1 << ROW_GROUPS) - 1) << first * ROW_GROUPS;
        for (int32_t group = 0; group < ROW_GROUPS; group++) {
            plan->layout.offsets[row * ROW_GROUPS + group] =
                first * PATCH_WIDTH + group * GROUP_PIXELS;
        }
    }
}

static pogo__pixels resample(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    pogo__resampling *plan = &easel->resampling;
    if (plan->job != job || plan->top != band->top) {
        plan_resampling(plan, job, band->top);
    }
    list_offsets(plan->grid.columns, PATCH_WIDTH, plan->across, patch->left - job->left,
                 job->brush->width);
    // Later stages work in the scratch, and so need every row to be its own.
    const bool shares_rows =
        patch->shown == UINT64_MAX && !job->brush->is_shaded && !job->brush->material;
    const uint64_t groups = shares_rows ? plan->first_rows : patch->shown;
    if (abs(plan->across.stride) == 1 && pogo__axis_is_enlarged(&plan->across)) {
        band->kernels->stretch(&easel->scratch, groups, &plan->grid);
    } else {
        pogo__pick(&easel->scratch, groups, &plan->grid);
    }
    return pogo__pixels_make(easel->scratch.pixels, 0,
                             shares_rows ? &plan->layout : &easel->of_scratch);
}

static void paint_upright(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    pogo__blit blit;
    if (job->brush->kind == BRUSH_READY) {
        blit.from = ready_pixels(band, patch, easel);
    } else {
        blit.from = job->brush->kind == BRUSH_SOLID ? pogo__band_fill(job, easel)
                                                    : resample(band, patch, easel);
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
    pogo__band_blend(band, patch, &blit, easel);
}

// A large source is not in the cache, and its rows are too far apart for the processor to foresee.
static void fetch_source(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    if (band->jobs[patch->job].brush->is_large) {
        const pogo__pixels source = ready_pixels(band, patch, easel);
        for (uint64_t lines = (patch->shown | patch->shown >> 1) & EVERY_OTHER_GROUP; lines;) {
            PREFETCH_SOON(pogo__group_pixels(source, pogo__take_group(&lines)));
        }
    }
}

void pogo__band_paint(const pogo__band *band, pogo__easel *easel) {
    const size_t count = band->patch_count;
    for (size_t i = 0; i < count; i++) {
        const size_t ahead = i + JOBS_FETCHED_AHEAD < count ? i + JOBS_FETCHED_AHEAD : i;
        PREFETCH_SOON(&band->jobs[band->patches[ahead].job]);
        const pogo__patch *patch = &band->patches[i];
        if (i + SOURCES_FETCHED_AHEAD < count) {
            fetch_source(band, patch + SOURCES_FETCHED_AHEAD, easel);
        }
        const pogo__brush *brush = band->jobs[patch->job].brush;
        if (!pogo__brush_is_scanned(brush)) {
            paint_upright(band, patch, easel);
        } else if (brush->kind == BRUSH_LIGHT) {
            pogo__band_paint_light(band, patch, easel);
        } else {
            pogo__band_paint_quad(band, patch, easel);
        }
    }
}
