// Chooses how a piece will be drawn.
#include "gfx/cpu/job.h"

#include "gfx/cpu/sampling.h"

static void prepare_sprite(pogo__job *job, bool can_hide, pogo__stencils *stencils) {
    const pogo__piece *piece = job->piece;
    const pogo_image *image = job->run->image;
    const pogo__stencil *stencil = pogo__stencils_find(stencils, piece, image);
    if (stencil && stencil->is_opaque) {
        job->hides_box |= can_hide;
    } else if (stencil && job->blend != POGO_BLEND_NONE) {
        job->visible = stencil->visible;
        job->opaque = can_hide ? stencil->opaque : NULL;
    }
    if (stencil && stencil->pixels) {
        job->pixels = stencil->pixels;
        job->stride = piece->box.right - piece->box.left;
        return;
    }
    const pogo__sampling sampling = pogo__sampling_make(piece, image);
    if (pogo__sampling_is_direct(&sampling)) {
        job->pixels = &image->pixels[sampling.down.first + sampling.across.first];
        job->stride = sampling.down.stride;
    } else {
        job->kind = JOB_RESAMPLED;
    }
}

void pogo__job_prepare(pogo__job *job, const pogo__piece *piece, const pogo__run *run,
                       pogo__box clipped, pogo__stencils *stencils) {
    const bool can_hide = run->blend == POGO_BLEND_ALPHA && piece->tint.a == UINT8_MAX;
    const bool is_solid = piece->source.width == 0;
    *job = (pogo__job){
        .piece = piece,
        .run = run,
        .box = clipped,
        .left = piece->quad ? clipped.left : piece->box.left,
        .top = piece->box.top,
        .height = piece->box.bottom - piece->box.top,
        .kind = piece->quad ? JOB_QUAD
                : is_solid  ? JOB_SOLID
                            : JOB_READY,
        .blend = (uint8_t)run->blend,
        .hides_box = !piece->quad && (run->blend == POGO_BLEND_NONE || (can_hide && is_solid)),
        .is_shaded =
            !is_solid && (!pogo__color_equal(piece->tint, POGO_WHITE) || run->flash.a != 0),
    };
    if (job->kind == JOB_READY) {
        prepare_sprite(job, can_hide, stencils);
    }
}
