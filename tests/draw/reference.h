// The scalar path, against which the CPU renderer's fast paths are held.
#ifndef TESTS_DRAW_REFERENCE_H
#define TESTS_DRAW_REFERENCE_H

#include <pogo/batch.h>

// Draws every piece in full, one after another, with nothing skipped and nothing cached.
void render_reference(pogo_batch *batch, pogo_image *target);

#endif
