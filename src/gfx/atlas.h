// Lets a loader take back what it has added to an atlas.
#ifndef POGO_GFX_ATLAS_H
#define POGO_GFX_ATLAS_H

#include <pogo/atlas.h>

typedef struct pogo__atlas_mark {
    int32_t sprite_count;
    int32_t clip_count;
} pogo__atlas_mark;

pogo__atlas_mark pogo__atlas_mark_now(const pogo_atlas *atlas);

// Unless `is_kept`, removes the sprites and clips added since the mark. Returns `is_kept`.
bool pogo__atlas_keep_if(pogo_atlas *atlas, pogo__atlas_mark mark, bool is_kept);

#endif
