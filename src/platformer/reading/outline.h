// Turns the shapes that designers draw into the boxes and slopes that physics knows.
#ifndef POGO_PLATFORMER_OUTLINE_H
#define POGO_PLATFORMER_OUTLINE_H

#include <pogo/grid.h>
#include <pogo/level.h>

#include "core/memory.h"

// Maps a shape's own pixels to tiles: flip within `size`, then stretch that onto `area`.
typedef struct pogo__placement {
    pogo_vec2 size;
    uint32_t flip; // as in pogo_cell
    pogo_rect area;
} pogo__placement;

// Add pogo_shapes with no flags to `pieces`, which together cover an object or a polygon. Concave
// and rotated shapes are followed exactly, an ellipse by a polygon, and a line as a thin strip.
bool pogo__outline_object(pogo__array *pieces, const pogo_object *object,
                          const pogo__placement *placement, pogo_error *error);
bool pogo__outline_polygon(pogo__array *pieces, const pogo_vec2 *corners, size_t count,
                           const pogo__placement *placement, pogo_error *error);

#endif
