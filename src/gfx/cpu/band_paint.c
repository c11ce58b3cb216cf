// Paints a band's patches. Pixels pass through up to three stages, each skipped when it has nothing
// to do: resampling, shading and blending.
#include "gfx/cpu/band.h"
#include "gfx/cpu/sampling.h"

static bool needs_shading(const pogo__job *job) {
    return !pogo__color_equal(job->piece->tint, POGO_WHITE) || job->run->flash.a != 0;
}

void pogo__band_shade(const pogo__band *band, const pogo__job *job, const pogo__rows *rows) {
    if (needs_shading(job)) {
        band->kernels->shade(rows, pogo__shade_make(job->piece->tint, job->run->flash));
    }
}

void pogo__band_blend(const pogo__band *band, const pogo__patch *patch, const pogo__rows *rows) {
    const pogo_blend blend = band->jobs[patch->job].run->blend;
    if (patch->is_opaque || blend == POGO_BLEND_NONE) {
        band->kernels->copy(rows);
    } else if (blend == POGO_BLEND_ADD) {
        band->kernels->add(rows);
    } else {
        band->kernels->over(rows);
    }
}

void pogo__band_fill(const pogo__job *job, pogo_color *row, int32_t width) {
    const pogo_color color = pogo__color_premultiply(job->piece->tint);
    for (int32_t i = 0; i < width; i++) {
        memcpy(&row[i], &color, sizeof color);
    }
}

// The number of the lowest set bit.
static int32_t lowest_row(uint32_t rows) {
#if defined(__GNUC__)
    return __builtin_ctz(rows);
#else
    int32_t row = 0;
    while (!(rows >> row & 1)) {
        row++;
    }
    return row;
#endif
}

static pogo__row target_row(const pogo__band *band, const pogo__patch *patch, int32_t row,
                            const pogo_color *from) {
    return (pogo__row){&band->pixels[row * band->width + patch->left], from,
                       patch->right - patch->left};
}

static void paint_solid(const pogo__band *band, const pogo__patch *patch, pogo__scratch *scratch) {
    pogo__band_fill(&band->jobs[patch->job], scratch->rows[0], patch->right - patch->left);
    pogo__rows out;
    out.count = 0;
    for (uint32_t rows = patch->rows; rows; rows &= rows - 1) {
        out.rows[out.count++] = target_row(band, patch, lowest_row(rows), scratch->rows[0]);
    }
    pogo__band_blend(band, patch, &out);
}

// Blends straight from the image, whose pixel for the patch's left edge is `left` along a line.
static void paint_direct(const pogo__band *band, const pogo__patch *patch, const pogo__axis *down,
                         const pogo_color *left) {
    const int32_t above = band->top - band->jobs[patch->job].piece->box.top;
    pogo__rows out;
    int32_t count = 0;
    for (uint32_t rows = patch->rows; rows; rows &= rows - 1) {
        const int32_t row = lowest_row(rows);
        out.rows[count++] =
            target_row(band, patch, row, left + pogo__axis_offset(down, above + row));
    }
    out.count = count;
    pogo__band_blend(band, patch, &out);
}

// Lists each line of the image that the patch shows, once however often it repeats, with a scratch
// row to prepare it in; and the target's rows, each with its scratch row.
static void list_rows(const pogo__band *band, const pogo__patch *patch, const pogo__axis *down,
                      const pogo_color *left, pogo__scratch *scratch, pogo__rows lists[2]) {
    const int32_t above = band->top - band->jobs[patch->job].piece->box.top;
    const pogo_color *previous = NULL;
    int32_t lines = 0;
    int32_t count = 0;
    for (uint32_t rows = patch->rows; rows; rows &= rows - 1) {
        const int32_t row = lowest_row(rows);
        const pogo_color *line = left + pogo__axis_offset(down, above + row);
        lines += line != previous;
        previous = line;
        pogo_color *prepared = scratch->rows[lines - 1];
        lists[0].rows[lines - 1] = (pogo__row){prepared, line, patch->right - patch->left};
        lists[1].rows[count++] = target_row(band, patch, row, prepared);
    }
    lists[0].count = lines;
    lists[1].count = count;
}

// Resamples `lines` from column `first` of the piece on, and leaves each `from` at the result.
static void resample(const pogo__band *band, pogo__axis across, int32_t first, pogo__rows *lines) {
    const int32_t width = lines->rows[0].width;
    int32_t offsets[PATCH_WIDTH + VECTOR_PIXELS];
    for (int32_t i = 0; i < width; i++) {
        offsets[i] = pogo__axis_offset(&across, first + i);
    }
    const int32_t last = pogo__axis_offset(&across, first + width - 1);
    for (int32_t i = 0; i < VECTOR_PIXELS; i++) {
        offsets[width + i] = last;
    }
    if (abs(across.stride) == 1 && pogo__axis_is_enlarged(&across)) {
        band->kernels->stretch(lines, offsets);
    } else {
        pogo__pick(lines, offsets);
    }
    for (int32_t i = 0; i < lines->count; i++) {
        lines->rows[i].from = lines->rows[i].to;
    }
}

static void paint_sprite(const pogo__band *band, const pogo__patch *patch, pogo__scratch *scratch) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__sampling sampling = pogo__sampling_make(job->piece, job->run->image);
    const int32_t first = patch->left - job->piece->box.left;
    const bool is_in_order =
        sampling.across.stride == 1 && pogo__axis_is_unscaled(&sampling.across);
    const pogo_color *left =
        job->run->image->pixels + (is_in_order ? sampling.across.first + first : 0);
    if (is_in_order && !needs_shading(job)) {
        paint_direct(band, patch, &sampling.down, left);
        return;
    }
    pogo__rows lists[2];
    list_rows(band, patch, &sampling.down, left, scratch, lists);
    if (!is_in_order) {
        resample(band, sampling.across, first, &lists[0]);
    }
    pogo__band_shade(band, job, &lists[0]);
    pogo__band_blend(band, patch, &lists[1]);
}

void pogo__band_paint(const pogo__band *band) {
    pogo__scratch scratch;
    for (size_t i = 0; i < band->patch_count; i++) {
        const pogo__patch *patch = &band->patches[i];
        if (patch->rows == 0) {
            continue;
        }
        const pogo__piece *piece = band->jobs[patch->job].piece;
        if (piece->quad) {
            pogo__band_paint_quad(band, patch, &scratch);
        } else if (piece->source.width == 0) {
            paint_solid(band, patch, &scratch);
        } else {
            paint_sprite(band, patch, &scratch);
        }
    }
}
