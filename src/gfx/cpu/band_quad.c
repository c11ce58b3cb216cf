// Paints quads: rotated sprites, and shapes other than boxes. A pixel belongs to a quad if its
// centre does.
#include "gfx/cpu/band.h"

#include <math.h>

// The columns that a quad covers in each row of a band.
typedef struct spans {
    int32_t left[BAND_ROWS];
    int32_t right[BAND_ROWS];
} spans;

// An edge is always followed downward, so that two quads that share it agree on every pixel.
static void add_edge(spans *found, int32_t top, const pogo__box *box, pogo_vec2 a, pogo_vec2 b) {
    const pogo_vec2 upper = a.y < b.y ? a : b;
    const pogo_vec2 lower = a.y < b.y ? b : a;
    const int32_t first = pogo__round_within(upper.y, top, top + BAND_ROWS) - top;
    const int32_t end = pogo__round_within(lower.y, top, top + BAND_ROWS) - top;
    if (first >= end) {
        return;
    }
    const double slope = ((double)lower.x - upper.x) / ((double)lower.y - upper.y);
    for (int32_t row = first; row < end; row++) {
        const double x = upper.x + (top + row + 0.5 - upper.y) * slope;
        const int32_t column = pogo__round_within(x, box->left, box->right);
        found->left[row] = pogo__least(found->left[row], column);
        found->right[row] = pogo__greatest(found->right[row], column);
    }
}

static spans spans_of(const pogo__quad *quad, int32_t top, const pogo__box *box) {
    spans found;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        found.left[row] = box->right;
        found.right[row] = box->left;
    }
    for (int i = 0; i < QUAD_CORNERS; i++) {
        add_edge(&found, top, box, quad->corners[i], quad->corners[(i + 1) % QUAD_CORNERS]);
    }
    return found;
}

// One coordinate in the source, as a function of the place on the target relative to a corner.
typedef struct gradient {
    double at_corner;
    double per_x;
    double per_y;
} gradient;

typedef struct texturing {
    pogo_vec2 corner;
    gradient x;
    gradient y;
    pogo__walk walk;
    const pogo_color *pixels; // the source's top left
} texturing;

static gradient in_pixels(gradient fraction, int32_t length, bool is_mirrored) {
    const double scale = is_mirrored ? -length : length;
    return (gradient){is_mirrored ? length : 0, fraction.per_x * scale, fraction.per_y * scale};
}

// False if the quad is too thin to map.
static bool map_source(const pogo__job *job, const pogo__quad *quad, texturing *mapped) {
    const pogo_vec2 corner = quad->corners[0];
    const pogo__point top = {(double)quad->corners[1].x - corner.x,
                             (double)quad->corners[1].y - corner.y};
    const pogo__point side = {(double)quad->corners[3].x - corner.x,
                              (double)quad->corners[3].y - corner.y};
    const double area = top.x * side.y - top.y * side.x;
    if (area == 0) {
        return false;
    }
    const gradient across = {0, side.y / area, -side.x / area};
    const gradient down = {0, -top.y / area, top.x / area};
    const pogo__source source = job->piece->source;
    const bool flip_x = job->piece->flip & POGO_FLIP_X;
    const bool flip_y = job->piece->flip & POGO_FLIP_Y;
    const bool is_swapped = job->piece->flip & POGO_FLIP_DIAGONAL;
    const pogo_image *image = job->run->image;
    mapped->corner = corner;
    mapped->x = in_pixels(is_swapped ? down : across, source.width, is_swapped ? flip_y : flip_x);
    mapped->y = in_pixels(is_swapped ? across : down, source.height, is_swapped ? flip_x : flip_y);
    mapped->walk = (pogo__walk){.step = {(float)mapped->x.per_x, (float)mapped->y.per_x},
                                .last = {(float)(source.width - 1), (float)(source.height - 1)},
                                .stride = image->width};
    mapped->pixels = &image->pixels[source.y * image->width + source.x];
    return true;
}

static float value_at(const gradient *of, double x, double y) {
    return (float)(of->at_corner + x * of->per_x + y * of->per_y);
}

static void sample_row(const pogo__band *band, const texturing *mapped, int32_t x, int32_t y,
                       pogo__row row) {
    const double across = x + 0.5 - mapped->corner.x;
    const double down = y + 0.5 - mapped->corner.y;
    pogo__walk walk = mapped->walk;
    walk.start.x = value_at(&mapped->x, across, down);
    walk.start.y = value_at(&mapped->y, across, down);
    row.from = mapped->pixels;
    band->kernels->sample(row, &walk);
}

// Paints up to PATCH_WIDTH pixels of each span, and takes them off it. `mapped` is NULL for a solid
// colour, which is in the first scratch row. Returns whether any are left.
static bool paint_spans(const pogo__band *band, const pogo__patch *patch, const texturing *mapped,
                        spans *rest, pogo__scratch *scratch) {
    pogo__rows lines;
    pogo__rows out;
    int32_t count = 0;
    bool has_more = false;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const int32_t left = rest->left[row];
        const int32_t width = pogo__least(rest->right[row] - left, PATCH_WIDTH);
        if (width <= 0 || !(patch->rows >> row & 1)) {
            continue;
        }
        pogo_color *prepared = scratch->rows[mapped ? row : 0];
        lines.rows[count] = (pogo__row){prepared, prepared, width};
        if (mapped) {
            sample_row(band, mapped, left, band->top + row, lines.rows[count]);
        }
        out.rows[count++] = (pogo__row){&band->pixels[row * band->width + left], prepared, width};
        rest->left[row] += width;
        has_more |= rest->left[row] < rest->right[row];
    }
    lines.count = out.count = count;
    if (mapped) {
        pogo__band_shade(band, &band->jobs[patch->job], &lines);
    }
    pogo__band_blend(band, patch, &out);
    return has_more;
}

void pogo__band_paint_quad(const pogo__band *band, const pogo__patch *patch,
                           pogo__scratch *scratch) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__quad *quad = pogo__batch_quad(band->batch, job->piece);
    const bool is_solid = job->piece->source.width == 0;
    texturing mapped;
    if (is_solid) {
        pogo__band_fill(job, scratch->rows[0],
                        pogo__least(patch->right - patch->left, PATCH_WIDTH));
    } else if (!map_source(job, quad, &mapped)) {
        return;
    }
    spans rest = spans_of(quad, band->top, &job->box);
    while (paint_spans(band, patch, is_solid ? NULL : &mapped, &rest, scratch)) {
    }
}
