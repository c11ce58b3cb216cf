// Lights: an ambient colour, and point and cone lights that cast hard shadows.
#ifndef POGO_LIGHT_H
#define POGO_LIGHT_H

#include <pogo/batch.h>
#include <pogo/world.h>

POGO_BEGIN_C

// Lengths are in world units.
typedef struct pogo_light {
    pogo_vec2 position;
    float radius;     // where it has faded to nothing
    pogo_color color; // all zero means white; alpha dims it
    float brightness; // at its middle, up to 2; 0 means 1, which shows art as it was drawn
    float cone;       // its whole angle in radians; 0 means all round
    float direction;  // of the cone, in radians from +x toward +y
    bool casts_no_shadow;
} pogo_light;

typedef struct pogo_lighting {
    pogo_color ambient; // the light where no other reaches; all zero means black
    const pogo_light *lights;
    size_t light_count;
    // Its solids are lit themselves, and shade what is behind them. NULL means no shadows.
    const pogo_world *world;
    pogo_vec2 tile_size; // world units to a tile of `world`; 0 means 1
    // Light is worked out in squares of this many world units. 0 means a pixel of art; more is
    // coarser and quicker.
    float grain;
} pogo_lighting;

// Lights all that is under it: what has been drawn in this layer, and all of the layers below.
POGO_API void pogo_draw_lights(pogo_batch *batch, const pogo_lighting *lighting);

POGO_END_C

#endif
