// Aseprite's blend modes, on colours with straight alpha.
#ifndef POGO_FORMATS_ASEPRITE_BLEND_H
#define POGO_FORMATS_ASEPRITE_BLEND_H

#include <pogo/color.h>

// In the order of the file format's numbers.
typedef enum pogo__ase_blend {
    ASE_BLEND_NORMAL,
    ASE_BLEND_MULTIPLY,
    ASE_BLEND_SCREEN,
    ASE_BLEND_OVERLAY,
    ASE_BLEND_DARKEN,
    ASE_BLEND_LIGHTEN,
    ASE_BLEND_COLOR_DODGE,
    ASE_BLEND_COLOR_BURN,
    ASE_BLEND_HARD_LIGHT,
    ASE_BLEND_SOFT_LIGHT,
    ASE_BLEND_DIFFERENCE,
    ASE_BLEND_EXCLUSION,
    ASE_BLEND_HUE,
    ASE_BLEND_SATURATION,
    ASE_BLEND_COLOR,
    ASE_BLEND_LUMINOSITY,
    ASE_BLEND_ADDITION,
    ASE_BLEND_SUBTRACT,
    ASE_BLEND_DIVIDE,
    ASE_BLEND_COUNT,
} pogo__ase_blend;

// The name in Aseprite's JSON export.
const char *pogo__ase_blend_name(pogo__ase_blend mode);

// Whether it works on a colour as a whole, and not channel by channel.
bool pogo__ase_blend_is_hsl(pogo__ase_blend mode);

// `source` laid over `backdrop`.
pogo_color pogo__ase_blend_pixel(pogo__ase_blend mode, pogo_color backdrop, pogo_color source);

#endif
