// Paints quads: rotated sprites, and shapes other than boxes. A pixel belongs to a quad if its
// centre does.
#include "gfx/cpu/band.h"

#include <math.h>

// The columns that a quad covers in each row of a band.
typedef struct spans {
    int32_t left[BAND_ROWS];
    int32_t right[BAND_ROWS];
    int32_t start; // the least `left`
    int32_t end;   // the greatest `right`
} spans;

// An edge is always followed downward, so that two quads that share it agree on every pixel.
static void add_edge(spans *found, int32_t top, pogo__box box, pogo_vec2 a, pogo_vec2 b) {
    const pogo_vec2 upper = a.y < b.y ? a : b;
    const pogo_vec2 lower = a.y < b.y ? b : a;
    const int32_t first = pogo__round_within(upper.y, box.top, box.bottom) - top;
    const int32_t end = pogo__round_within(lower.y, box.top, box.bottom) - top;
    if (first >= end) {
        return;
    }
    const double slope = ((double)lower.x - upper.x) / ((double)lower.y - upper.y);
    for (int32_t row = first; row < end; row++) {
        const double x = upper.x + (top + row + 0.5 - upper.y) * slope;
        const int32_t column = pogo__round_within(x, box.left, box.right);
        found->left[row] = pogo__least(found->left[row], column);
        found->right[row] = pogo__greatest(found->right[row], column);
        found->start = pogo__least(found->start, column);
        found->end = pogo__greatest(found->end, column);
    }
}

static spans spans_of(const pogo__quad *quad, int32_t top, pogo__box box) {
    box = pogo__box_intersection(box, (pogo__box){box.left, top, box.right, top + BAND_ROWS});
    spans found = {.start = box.right, .end = box.left};
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        found.left[row] = box.right;
        found.right[row] = box.left;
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
    const pogo__source source = job->brush->piece->source;
    const bool flip_x = job->brush->piece->flip & POGO_FLIP_X;
    const bool flip_y = job->brush->piece->flip & POGO_FLIP_Y;
    const bool is_swapped = job->brush->piece->flip & POGO_FLIP_DIAGONAL;
    const pogo_image *image = job->brush->image;
    mapped->corner = corner;
    mapped->x = in_pixels(is_swapped ? down : across, source.width, is_swapped ? flip_y : flip_x);
    mapped->y = in_pixels(is_swapped ? across : down, source.height, is_swapped ? flip_x : flip_y);
    mapped->walk.pixels = &image->pixels[source.y * image->width + source.x];
    mapped->walk.stride = image->width;
    mapped->walk.last = pogo_vec2_make((float)(source.width - 1), (float)(source.height - 1));
    mapped->walk.step = pogo_vec2_make((float)mapped->x.per_x, (float)mapped->y.per_x);
    return true;
}

static float value_at(const gradient *of, double x, double y) {
    return (float)(of->at_corner + x * of->per_x + y * of->per_y);
}

static pogo__pixels sample(const pogo__band *band, texturing *mapped, int32_t left, uint64_t groups,
                           pogo__easel *easel) {
    const double across = left + 0.5 - mapped->corner.x;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const double down = band->top + row + 0.5 - mapped->corner.y;
        mapped->walk.starts[row] =
            pogo_vec2_make(value_at(&mapped->x, across, down), value_at(&mapped->y, across, down));
    }
    band->kernels->sample(&easel->scratch, groups, &mapped->walk);
    return pogo__scratch_pixels(easel);
}

// Sets which of a patch's pixels and groups are within the spans.
static void cut_out(pogo__blit *blit, uint32_t *inside, const spans *of, const pogo__patch *patch) {
    uint64_t touched = 0;
    uint64_t broken = 0;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        inside[row] =
            pogo__columns_between(of->left[row] - patch->left, of->right[row] - patch->left);
        touched |= pogo__groups_touched(inside[row]) << row * ROW_GROUPS;
        broken |= pogo__groups_touched(~inside[row]) << row * ROW_GROUPS;
    }
    blit->inside = inside;
    blit->whole = patch->shown & ~broken;
    blit->partial = patch->shown & touched & broken;
}

void pogo__band_paint_quad(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__quad *quad = &job->brush->piece->quad;
    const bool is_solid = job->brush->piece->source.width == 0;
    texturing mapped;
    pogo__blit blit;
    if (is_solid) {
        blit.from = pogo__band_fill(job, easel);
    } else if (!map_source(job, quad, &mapped)) {
        return;
    }
    const spans found = spans_of(quad, band->top, job->box);
    pogo__patch part = *patch;
    for (int32_t left = patch->left; left < found.end; left += PATCH_WIDTH) {
        if (left + PATCH_WIDTH <= found.start) {
            continue;
        }
        uint32_t inside[BAND_ROWS];
        part.left = (int16_t)left;
        cut_out(&blit, inside, &found, &part);
        if (!is_solid) {
            blit.from = sample(band, &mapped, left, blit.whole | blit.partial, easel);
        }
        pogo__band_blend(band, &part, &blit, easel);
    }
}
