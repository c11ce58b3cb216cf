// A material's palette and grading.
#ifndef POGO_GFX_CPU_RECOLOR_H
#define POGO_GFX_CPU_RECOLOR_H

#include "gfx/cpu/kernels.h"

enum {
    RECOLORING_BITS = 10,
};

typedef struct pogo__recoloring {
    const pogo__material *material;
    pogo_color from;
    pogo_color to;
} pogo__recoloring;

// One thread's recent results. Most pictures have few colours, and each takes long to work out.
typedef struct pogo__recolorings {
    bool is_cleared; // the rest is garbage until then
    pogo__recoloring recent[1 << RECOLORING_BITS];
} pogo__recolorings;

// What a material makes of one premultiplied pixel.
pogo_color pogo__recolor_pixel(pogo_color pixel, const pogo__material *material);

// The same for some groups of a patch. `from` may be `to`.
void pogo__recolor(pogo__scratch *to, uint64_t groups, pogo__pixels from,
                   const pogo__material *material, pogo__recolorings *known);

#endif
