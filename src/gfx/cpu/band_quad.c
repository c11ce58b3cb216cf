// Paints quads and triangles: rotated sprites, meshes, and shapes other than boxes. A pixel belongs
// to one if its centre does.
#include "gfx/cpu/band.h"

#include <limits.h>

enum {
    CHANNELS = 4,
};

// How a shape is filled. The gradients are from its first corner.
typedef struct filling {
    pogo_vec2 origin;
    pogo__gradient x; // in the source
    pogo__gradient y;
    pogo__walk walk;
    bool repeats;
    bool is_colored;
    pogo__gradient colors[CHANNELS]; // if so
} filling;

// How far a point is from `origin` toward `first` and toward `second`, as fractions. False if the
// three are in line.
static bool find_axes(pogo_vec2 origin, pogo_vec2 first, pogo_vec2 second, pogo__gradient axes[2]) {
    const pogo__point a = {(double)first.x - origin.x, (double)first.y - origin.y};
    const pogo__point b = {(double)second.x - origin.x, (double)second.y - origin.y};
    const double area = a.x * b.y - a.y * b.x;
    if (area == 0) {
        return false;
    }
    axes[0] = (pogo__gradient){0, b.y / area, -b.x / area};
    axes[1] = (pogo__gradient){0, -a.y / area, a.x / area};
    return true;
}

static pogo__gradient in_pixels(pogo__gradient fraction, int32_t length, bool is_mirrored) {
    const double scale = is_mirrored ? -length : length;
    return (pogo__gradient){is_mirrored ? length : 0, fraction.per_x * scale,
                            fraction.per_y * scale};
}

static bool map_quad(const pogo__piece *piece, filling *fill) {
    const pogo_vec2 *corners = piece->quad.corners;
    pogo__gradient axes[2];
    if (!find_axes(corners[0], corners[1], corners[3], axes)) {
        return false;
    }
    const bool flip_x = piece->flip & POGO_FLIP_X;
    const bool flip_y = piece->flip & POGO_FLIP_Y;
    const bool is_swapped = piece->flip & POGO_FLIP_DIAGONAL;
    fill->origin = corners[0];
    fill->x = in_pixels(axes[is_swapped], piece->source.width, is_swapped ? flip_y : flip_x);
    fill->y = in_pixels(axes[!is_swapped], piece->source.height, is_swapped ? flip_x : flip_y);
    return true;
}

// The gradient that has these values at a triangle's corners.
static pogo__gradient through(const pogo__gradient axes[2], double a, double b, double c) {
    return (pogo__gradient){a, (b - a) * axes[0].per_x + (c - a) * axes[1].per_x,
                            (b - a) * axes[0].per_y + (c - a) * axes[1].per_y};
}

static bool map_triangle(const pogo__vertex *corners, filling *fill) {
    pogo__gradient axes[2];
    if (!find_axes(corners[0].position, corners[1].position, corners[2].position, axes)) {
        return false;
    }
    fill->origin = corners[0].position;
    fill->x = through(axes, corners[0].uv.x, corners[1].uv.x, corners[2].uv.x);
    fill->y = through(axes, corners[0].uv.y, corners[1].uv.y, corners[2].uv.y);
    fill->repeats = corners[0].repeats != 0;
    uint8_t colors[TRIANGLE_CORNERS][CHANNELS];
    for (int i = 0; i < TRIANGLE_CORNERS; i++) {
        memcpy(colors[i], &corners[i].color, sizeof colors[i]);
        fill->is_colored |= !pogo__color_equal(corners[i].color, POGO_WHITE);
    }
    for (int i = 0; i < CHANNELS; i++) {
        fill->colors[i] = through(axes, colors[0][i], colors[1][i], colors[2][i]);
    }
    return true;
}

static void aim_walk(filling *fill, const pogo_image *image, pogo__source source) {
    fill->walk.pixels = &image->pixels[source.y * image->width + source.x];
    fill->walk.stride = image->width;
    fill->walk.last = pogo_vec2_make((float)(source.width - 1), (float)(source.height - 1));
    fill->walk.slant.step = pogo_vec2_make((float)fill->x.per_x, (float)fill->y.per_x);
}

static int32_t wrap(float coordinate, float last) {
    const float far = 1 << 30; // only outside the triangle can a coordinate be past this
    const float near = pogo_clamp(coordinate, -far, far);
    const int32_t whole = (int32_t)near - (near < (float)(int32_t)near);
    const int32_t size = (int32_t)last + 1;
    const int32_t rest = whole % size;
    return rest < 0 ? rest + size : rest;
}

static void sample_repeating(pogo__scratch *to, uint64_t groups, const pogo__walk *walk) {
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            const pogo_vec2 at = pogo__slant_at(&walk->slant, group, i);
            to->pixels[group.at + i] =
                walk->pixels[wrap(at.y, walk->last.y) * walk->stride + wrap(at.x, walk->last.x)];
        }
    }
}

// Multiplies a patch at `corner` by the colours between a triangle's corners.
static void color_in(pogo__scratch *to, uint64_t groups, const filling *fill, pogo__point corner) {
    float starts[CHANNELS][BAND_ROWS];
    float progress[PATCH_WIDTH][CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        pogo__gradient_starts(&fill->colors[channel], corner, starts[channel]);
        for (int32_t i = 0; i < PATCH_WIDTH; i++) {
            progress[i][channel] = (float)i * (float)fill->colors[channel].per_x + 0.5f;
        }
    }
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        uint8_t pixels[GROUP_PIXELS][CHANNELS];
        memcpy(pixels, &to->pixels[group.at], sizeof pixels);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                const float level =
                    starts[channel][group.row] + progress[group.column + i][channel];
                pixels[i][channel] = pogo__channel_multiply(
                    pixels[i][channel], (uint8_t)(int32_t)pogo_clamp(level, 0, UINT8_MAX));
            }
        }
        memcpy(&to->pixels[group.at], pixels, sizeof pixels);
    }
}

// The pixels of these groups of the patch at `left`.
static pogo__pixels fill_patch(const pogo__band *band, const pogo__job *job, filling *fill,
                               int32_t left, uint64_t groups, pogo__easel *easel) {
    const pogo__brush *brush = job->brush;
    const bool is_solid = brush->piece->source.width == 0;
    if (is_solid && !fill->is_colored) {
        return pogo__band_fill(job, easel);
    }
    const pogo__point corner = {left - (double)fill->origin.x, band->top - (double)fill->origin.y};
    const pogo__pixels pixels = pogo__scratch_pixels(easel);
    if (is_solid) {
        memset(&easel->scratch, UINT8_MAX, sizeof easel->scratch);
    } else {
        pogo__gradient_starts(&fill->x, corner, fill->walk.slant.start_x);
        pogo__gradient_starts(&fill->y, corner, fill->walk.slant.start_y);
        (fill->repeats ? sample_repeating : band->kernels->sample)(&easel->scratch, groups,
                                                                   &fill->walk);
    }
    if (brush->material && brush->kind == BRUSH_TRIANGLE) {
        pogo__recolor(&easel->scratch, groups, pixels, brush->material, &easel->recolorings);
    }
    if (fill->is_colored) {
        color_in(&easel->scratch, groups, fill, corner);
    }
    return pixels;
}

// Finds a job's outline and filling. False if it is too thin to have any.
static bool prepare(const pogo__band *band, const pogo__brush *brush, pogo__quad *outline,
                    filling *fill) {
    const pogo__piece *piece = brush->piece;
    const bool is_solid = piece->source.width == 0;
    fill->repeats = fill->is_colored = false;
    if (brush->kind == BRUSH_TRIANGLE) {
        const pogo__vertex *corners = pogo__batch_vertices(band->batch, piece);
        *outline = (pogo__quad){
            {corners[0].position, corners[1].position, corners[2].position, corners[2].position}};
        if (!map_triangle(corners, fill)) {
            return false;
        }
    } else {
        *outline = piece->quad;
        if (!is_solid && !map_quad(piece, fill)) {
            return false;
        }
    }
    if (!is_solid) {
        aim_walk(fill, brush->image, piece->source);
    }
    return true;
}

// The bit of `hidden_columns` for the column at `left`; 0 past the last.
static uint8_t column_bit(const pogo__patch *patch, int32_t left) {
    const int32_t column = (left - patch->left) / PATCH_WIDTH;
    return (uint8_t)(column < CHAR_BIT ? 1U << column : 0);
}

bool pogo__band_hide_behind_quad(const pogo__band *band, pogo__patch *patch, uint32_t *cover,
                                 pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    pogo__quad outline = job->brush->piece->quad;
    filling fill;
    pogo__spans spans;
    band->kernels->scan(&spans, &outline, band->top, pogo__band_box(band, job));
    bool has_hidden = false;
    patch->shown = 0;
    for (int32_t left = patch->left; left < spans.end; left += PATCH_WIDTH) {
        uint32_t inside[BAND_ROWS];
        uint32_t opaque[BAND_ROWS] = {0};
        pogo__sheet sheet = {
            .visible = inside, .opaque = opaque, .columns = UINT32_MAX, .end_row = BAND_ROWS};
        band->kernels->cut(inside, &spans, left);
        const uint64_t groups = pogo__band_lay(band, &sheet, left, cover).shown;
        // Most of a crowd is hidden, and so never needs its filling.
        if (groups && (patch->shown || prepare(band, job->brush, &outline, &fill))) {
            fill_patch(band, job, &fill, left, groups, easel);
            band->kernels->study(opaque, &easel->scratch, groups);
            uint32_t any = 0;
            for (int32_t row = 0; row < BAND_ROWS; row++) {
                opaque[row] &= inside[row];
                any |= opaque[row];
            }
            pogo__band_lay(band, &sheet, left, cover);
            has_hidden |= any != 0;
            patch->shown |= groups;
        } else {
            patch->hidden_columns |= column_bit(patch, left);
        }
    }
    return has_hidden;
}

void pogo__band_paint_quad(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    pogo__quad outline;
    filling fill;
    if (!prepare(band, job->brush, &outline, &fill)) {
        return;
    }
    pogo__spans spans;
    band->kernels->scan(&spans, &outline, band->top, pogo__band_box(band, job));
    pogo__patch part = *patch;
    for (int32_t left = patch->left; left < spans.end; left += PATCH_WIDTH) {
        if (left + PATCH_WIDTH <= spans.start || patch->hidden_columns & column_bit(patch, left)) {
            continue;
        }
        uint32_t inside[BAND_ROWS];
        band->kernels->cut(inside, &spans, left);
        const pogo__cut cut = band->kernels->survey(inside);
        const uint64_t groups = patch->shown & cut.touched;
        if (!groups) {
            continue;
        }
        pogo__blit blit = {.from = fill_patch(band, job, &fill, left, groups, easel),
                           .whole = groups & ~cut.broken,
                           .partial = groups & cut.broken,
                           .inside = inside};
        part.left = (int16_t)left;
        pogo__band_blend(band, &part, &blit, easel);
    }
}
