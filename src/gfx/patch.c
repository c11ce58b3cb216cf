// The pieces of gfx/patch.h.
#include "gfx/patch.h"

#include <math.h>

enum {
    MOST_COPIES = 512, // a middle that would need more is stretched
    FIRST_COPY = 2,    // the two ends come first
};

static pogo__patch_piece piece_at(const pogo__patch_axis *axis, int32_t index) {
    const int32_t after = axis->middle + axis->middle_length;
    const int32_t tail = axis->source_length - after;
    // With too little room even for the ends, they shrink.
    const float ends = (float)axis->middle + (float)tail;
    const float scale = ends > axis->length ? axis->length / ends : 1;
    const float from = (float)axis->middle * scale;
    const float to = axis->length - (float)tail * scale;
    if (index < FIRST_COPY) {
        return index == 0 ? (pogo__patch_piece){0, axis->middle, 0, from}
                          : (pogo__patch_piece){after, tail, to, axis->length - to};
    }
    const float step = (float)axis->middle_length;
    if (!axis->repeats || to - from > step * MOST_COPIES) {
        return (pogo__patch_piece){axis->middle, index == FIRST_COPY ? axis->middle_length : 0,
                                   from, to - from};
    }
    const float start = from + step * (float)(index - FIRST_COPY);
    const float length = fmaxf(0, fminf(step, to - start));
    return (pogo__patch_piece){axis->middle, (int32_t)ceilf(length), start, length};
}

bool pogo__patch_next(pogo__patch_axis *axis, pogo__patch_piece *piece) {
    do {
        *piece = piece_at(axis, axis->next++);
        if (piece->source_length > 0 && piece->length > 0) {
            return true;
        }
    } while (axis->next <= FIRST_COPY);
    return false;
}
