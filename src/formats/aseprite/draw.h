// Flattens the frames of an Aseprite document.
#ifndef POGO_FORMATS_ASEPRITE_DRAW_H
#define POGO_FORMATS_ASEPRITE_DRAW_H

#include "formats/aseprite/document.h"

// The part of the canvas that a frame's visible cels cover. It may be empty.
pogo_irect pogo__ase_frame_bounds(const pogo__ase_document *document, size_t frame);

// About how many pixels pogo__ase_draw would have to unpack and blend.
int64_t pogo__ase_work(const pogo__ase_document *document, size_t frame, pogo_irect area);

// Flattens a frame into a new image of `area`, which must hold the frame's bounds.
pogo_image *pogo__ase_draw(const pogo__ase_document *document, size_t frame, pogo_irect area);

#endif
