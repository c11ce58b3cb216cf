// Cuts one axis of a nine-patch into pieces: two ends that keep their size, and a middle that
// grows.
#ifndef POGO_GFX_PATCH_H
#define POGO_GFX_PATCH_H

#include <pogo/base.h>

typedef struct pogo__patch_axis {
    int32_t source_length;
    int32_t middle; // where the middle starts in the source
    int32_t middle_length;
    float length; // to be covered
    bool repeats; // the middle is repeated, not stretched
    int32_t next; // start it at 0
} pogo__patch_axis;

typedef struct pogo__patch_piece {
    int32_t source;
    int32_t source_length;
    float start;
    float length;
} pogo__patch_piece;

// Fills in the next piece, which is never empty, or returns false at the end.
bool pogo__patch_next(pogo__patch_axis *axis, pogo__patch_piece *piece);

#endif
