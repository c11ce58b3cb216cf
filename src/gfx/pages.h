// Packs pictures into a few shared images.
#ifndef POGO_GFX_PAGES_H
#define POGO_GFX_PAGES_H

#include "core/memory.h"

#include <pogo/image.h>

enum {
    PAGE_MAX_SIDE = 2048, // every GPU takes this, with room to spare for the back end's own rows
};

// All zero is empty.
typedef struct pogo__pages {
    pogo__array shared;
    pogo__array oversized; // images, for pictures too large to share
} pogo__pages;

// Copies the pixels of `sprite`, which must lie in its image, and points it at the copy.
bool pogo__pages_add(pogo__pages *pages, pogo_sprite *sprite, pogo_error *error);

void pogo__pages_free(pogo__pages *pages);

#endif
