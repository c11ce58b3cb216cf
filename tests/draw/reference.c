// The scalar path. Upright pieces are worked out here a pixel at a time, with a true division.
// Quads borrow the renderer's scan with the portable kernels; test_batch.c checks their geometry.
#include "reference.h"

#include "gfx/cpu/band.h"
#include "support/test.h"

static int32_t under_centre(int32_t index, int32_t size, int32_t length, bool is_mirrored) {
    const int32_t at = (int32_t)((2 * (int64_t)index + 1) * length / (2 * (int64_t)size));
    return is_mirrored ? length - 1 - at : at;
}

static pogo_color pixel_of(const pogo__job *job, int32_t x, int32_t y) {
    const pogo__box box = job->brush->piece->box;
    const pogo__source source = job->brush->piece->source;
    if (source.width == 0) {
        return POGO_WHITE;
    }
    const uint32_t flip = job->brush->piece->flip;
    const bool swap = flip & POGO_FLIP_DIAGONAL;
    const int32_t across = under_centre(x - box.left, box.right - box.left,
                                        swap ? source.height : source.width, flip & POGO_FLIP_X);
    const int32_t down = under_centre(y - box.top, box.bottom - box.top,
                                      swap ? source.width : source.height, flip & POGO_FLIP_Y);
    const pogo_image *image = job->brush->image;
    return image->pixels[(source.y + (swap ? across : down)) * image->width + source.x +
                         (swap ? down : across)];
}

static void draw_upright(const pogo__job *job, pogo_image *target) {
    const pogo__shade shade = job->brush->shade;
    const pogo_blend blend = (pogo_blend)job->brush->blend;
    for (int32_t y = job->box.top; y < job->box.bottom; y++) {
        for (int32_t x = job->box.left; x < job->box.right; x++) {
            const pogo_color top = pogo__pixel_shade(pixel_of(job, x, y), shade);
            pogo_color *pixel = &target->pixels[y * target->width + x];
            *pixel = blend == POGO_BLEND_NONE  ? top
                     : blend == POGO_BLEND_ADD ? pogo__pixel_add(top, *pixel)
                                               : pogo__pixel_over(top, *pixel);
        }
    }
}

static void draw_quad(const pogo_batch *batch, const pogo__job *job, pogo_image *target) {
    pogo__easel easel;
    pogo__easel_init(&easel, target->width);
    for (int32_t y = job->box.top; y < job->box.bottom; y++) {
        const pogo__band band = {.batch = batch,
                                 .kernels = pogo__kernels_portable(),
                                 .jobs = job,
                                 .top = y,
                                 .width = target->width,
                                 .pixels = &target->pixels[y * target->width]};
        const pogo__patch row = {.left = (int16_t)job->box.left, .shown = (1 << ROW_GROUPS) - 1};
        pogo__band_paint_quad(&band, &row, &easel);
    }
}

void render_reference(pogo_batch *batch, pogo_image *target) {
    assert_true(pogo__batch_finish(batch, NULL));
    const pogo__run *runs = batch->runs.items;
    for (const pogo__run *run = runs; run < runs + batch->runs.count; run++) {
        const pogo__box clip =
            pogo__box_intersection(run->clip, (pogo__box){0, 0, target->width, target->height});
        for (uint32_t i = 0; i < run->count; i++) {
            const pogo__piece *piece = pogo__batch_pieces(batch, run) + i;
            const pogo__brush brush = {.piece = piece,
                                       .image = run->image,
                                       .shade = pogo__shade_make(piece->tint, piece->flash),
                                       .blend = (uint8_t)run->blend,
                                       .is_shaded = piece->source.width > 0};
            const pogo__job job = {.brush = &brush, .box = pogo__piece_bounds(piece, clip)};
            if (pogo__box_is_empty(job.box)) {
                continue;
            }
            if (piece->shape == SHAPE_QUAD) {
                draw_quad(batch, &job, target);
            } else {
                draw_upright(&job, target);
            }
        }
    }
}
