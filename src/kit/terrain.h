// What the two halves of the built-in terrain share. Lengths are in pixels of the built-in art,
// from the level's origin, whatever the size of the level's tiles.
#ifndef POGO_KIT_TERRAIN_H
#define POGO_KIT_TERRAIN_H

#include "kit/kit.h"

typedef struct pogo__cell_painter {
    const pogo__moment *moment;
    pogo_world world;
    pogo_irect bounds; // the level's cells
    int32_t x;         // the top left of the cell being drawn
    int32_t y;
} pogo__cell_painter;

// Which of the flags in `mask` a pixel has. The level's sides and bottom go on for ever.
uint32_t pogo__terrain_at(const pogo__cell_painter *painter, int32_t x, int32_t y, uint32_t mask);

// Draws `source`, part of a tile, with its top left at a pixel.
void pogo__terrain_paint(const pogo__cell_painter *painter, int32_t tile, pogo_irect source,
                         int32_t x, int32_t y);

// Draws the cell's share of ground of any shape: first its earth, and later its grass and edges.
void pogo__paint_shaped_earth(const pogo__cell_painter *painter, const pogo_collider *collider);
void pogo__paint_shaped_edges(const pogo__cell_painter *painter, const pogo_collider *collider);

// Draws the cell's share of a one-way platform, a ladder or a hazard.
void pogo__paint_fitting(const pogo__cell_painter *painter, const pogo_collider *collider);

#endif
