// Chooses how a piece will be drawn.
#include "gfx/cpu/brush.h"

#include "gfx/cpu/sampling.h"

enum {
    MAX_CACHED_PIXELS = 1 << 16,
};

static void prepare_sprite(pogo__brush *brush, bool can_hide, pogo__stencils *stencils) {
    const pogo__piece *piece = brush->piece;
    const pogo_image *image = brush->image;
    const pogo__stencil *stencil =
        image->is_canvas ? NULL : pogo__stencils_find(stencils, piece, image);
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

static pogo__brush_kind kind_of(const pogo__piece *piece) {
    switch (piece->shape) {
    case SHAPE_BOX:
        return piece->source.width == 0 ? BRUSH_SOLID : BRUSH_READY;
    case SHAPE_QUAD:
        return BRUSH_QUAD;
    case SHAPE_TRIANGLE:
        return BRUSH_TRIANGLE;
    default:
        return BRUSH_LIGHT;
    }
}

void pogo__brush_prepare(pogo__brush *brush, const pogo__piece *piece, const pogo__run *run,
                         const pogo__material *material, pogo__stencils *stencils) {
    const bool is_solid = piece->source.width == 0;
    const bool is_box = piece->shape == SHAPE_BOX;
    const bool is_recolored = material && !is_solid && (material->palette || material->grading);
    const bool can_hide = run->blend == POGO_BLEND_ALPHA && piece->tint.a == UINT8_MAX &&
                          !(is_recolored && material->palette);
    *brush = (pogo__brush){
        .piece = piece,
        .image = run->image,
        .material = is_recolored ? material : NULL,
        .width = is_box ? piece->box.right - piece->box.left : 0,
        .height = is_box ? piece->box.bottom - piece->box.top : 0,
        .kind = (uint8_t)kind_of(piece),
        .blend = (uint8_t)run->blend,
        .can_hide = can_hide,
        .hides_box = is_box && (run->blend == POGO_BLEND_NONE || (can_hide && is_solid)),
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
