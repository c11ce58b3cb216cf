// Nine-patches: one small picture drawn at any size, as a panel, a button or a long platform.
#ifndef POGO_PATCH_H
#define POGO_PATCH_H

#include <pogo/batch.h>

POGO_BEGIN_C

// How a sprite grows. A sheet's frames and slices give the `center` that the artist chose.
typedef struct pogo_patch {
    pogo_irect center; // the part that grows, in pixels of the sprite; zero means all of it
    bool repeats;      // that part and the edges are repeated, not stretched
} pogo_patch;

// Draws a sprite at the options' size, keeping its corners at their natural size, or smaller if
// there is no room. The options are those of pogo_draw_sprite, but a negative size, like a NULL
// sprite, draws nothing.
POGO_API void pogo_draw_patch(pogo_batch *batch, const pogo_sprite *sprite, pogo_patch patch,
                              const pogo_draw_options *options);

POGO_END_C

#endif
