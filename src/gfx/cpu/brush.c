// Chooses how a piece will be drawn.
#include "gfx/cpu/brush.h"

#include "gfx/cpu/sampling.h"

enum {
    MAX_CACHED_PIXELS = 1 << 16,
};

static void prepare_sprite(pogo__brush *brush, bool can_hide, pogo__stencils *stencils) {
    const pogo__piece *piece = brush->piece;
    const pogo_image *image = brush->image;
    const pogo__stencil *stencil = pogo__stencils_find(stencils, piece, image);
    if (stencil && stencil->is_opaque) {
        brush->hides_box |= can_hide;
    } else if (stencil && brush->blend != POGO_BLEND_NONE) {
        brush->visible = stencil->visible;
        brush->opaque = can_hide ? stencil->opaque : NULL;
    }
    if (stencil && stencil->pixels) {
        brush->pixels = stencil->pixels;
        brush->stride = brush->width;
        return;
    }
    const pogo__sampling sampling = pogo__sampling_make(piece, image);
    if (pogo__sampling_is_direct(&sampling)) {
        brush->pixels = &image->pixels[sampling.down.first + sampling.across.first];
        brush->stride = sampling.down.stride;
        brush->is_large = brush->width * brush->height > MAX_CACHED_PIXELS;
    } else {
        brush->kind = BRUSH_RESAMPLED;
    }
}

void pogo__brush_prepare(pogo__brush *brush, const pogo__piece *piece, const pogo__run *run,
                         pogo__stencils *stencils) {
    const bool can_hide = run->blend == POGO_BLEND_ALPHA && piece->tint.a == UINT8_MAX;
    const bool is_solid = piece->source.width == 0;
    const bool is_quad = piece->shape == SHAPE_QUAD;
    const pogo__box box = is_quad ? (pogo__box){0} : piece->box;
    *brush = (pogo__brush){
        .piece = piece,
        .image = run->image,
        .width = box.right - box.left,
        .height = box.bottom - box.top,
        .kind = is_quad    ? BRUSH_QUAD
                : is_solid ? BRUSH_SOLID
                           : BRUSH_READY,
        .blend = (uint8_t)run->blend,
        .hides_box = !is_quad && (run->blend == POGO_BLEND_NONE || (can_hide && is_solid)),
        .is_shaded =
            !is_solid && (!pogo__color_equal(piece->tint, POGO_WHITE) || piece->flash.a != 0),
    };
    if (brush->is_shaded) {
        brush->shade = pogo__shade_make(piece->tint, piece->flash);
    }
    if (brush->kind == BRUSH_READY) {
        prepare_sprite(brush, can_hide, stencils);
    }
}
