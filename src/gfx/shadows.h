// How far a light reaches in each direction.
#ifndef POGO_GFX_SHADOWS_H
#define POGO_GFX_SHADOWS_H

#include "gfx/mapping.h"

#include <pogo/world.h>

enum {
    HORIZON_FACES = 4,  // a quarter turn each, about +x, +y, -x and -y
    FACE_SECTORS = 256, // an edge that would make more casts no shadow
};

// Directions in which light ends at one straight line. A direction is t = sideways / ahead, from -1
// to 1, and along a line the nearness, 1 / ahead, is linear in t.
typedef struct pogo__sector {
    double start; // it ends where the next starts
    double nearness;
    double per_t;
} pogo__sector;

typedef struct pogo__face {
    int32_t count;
    pogo__sector sectors[FACE_SECTORS + 1]; // one more, for the last one's end
} pogo__face;

// In radii from the light, along the world's axes.
typedef struct pogo__horizon {
    pogo__face faces[HORIZON_FACES];
} pogo__horizon;

// An octagon round the light's circle.
void pogo__horizon_open(pogo__horizon *horizon);

// Stops light at the line between two points.
void pogo__horizon_block(pogo__horizon *horizon, pogo__point from, pogo__point to);

// Where light ends in the direction t of a sector of a face.
pogo__point pogo__horizon_point(int32_t face, const pogo__sector *sector, double t);

// A light among a world's solids.
typedef struct pogo__caster {
    const pogo_world *world;
    pogo__point position; // in tiles
    pogo__point per_tile; // radii
    pogo_rect region;     // in tiles: solids outside it do not matter
} pogo__caster;

// Stops light where it leaves a solid, so that solids are lit and shade what is behind them. A
// light that is inside one is not stopped at all.
void pogo__horizon_cast(pogo__horizon *horizon, const pogo__caster *caster);

#endif
