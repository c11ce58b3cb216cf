// The font files that the system has.
#ifndef POGO_GFX_TEXT_FONT_LIST_H
#define POGO_GFX_TEXT_FONT_LIST_H

#include "core/memory.h"

typedef struct pogo__listed_font {
    const char *path;
    int32_t face; // the one to use, if it is a collection
    size_t rank;
} pogo__listed_font;

typedef struct pogo__font_list {
    pogo__array fonts; // of pogo__listed_font, the best for a game's text first
    pogo__arena paths;
} pogo__font_list;

// Reads the folders, but opens no font. What memory cannot be had for is left out.
pogo__font_list pogo__font_list_make(void);
void pogo__font_list_free(pogo__font_list *list);

#endif
