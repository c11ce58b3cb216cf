// The collision grid: the tiles and free-standing shapes of a level, which never change.
// It belongs in a game's context, not its state. Lengths are in tiles; see pogo/box.h.
#ifndef POGO_GRID_H
#define POGO_GRID_H

#include <pogo/box.h>

POGO_BEGIN_C

// What a shape is. Combine them with |.
typedef enum pogo_shape_flag {
    POGO_SHAPE_SOLID = 1 << 0,   // blocks from every side
    POGO_SHAPE_ONE_WAY = 1 << 1, // blocks only feet that come from above
    POGO_SHAPE_LADDER = 1 << 2,  // can be climbed; the top of a ladder is also one-way
    POGO_SHAPE_HAZARD = 1 << 3,  // blocks nothing; ask pogo_world_touch
    POGO_SHAPE_CUSTOM = 1 << 8,  // this bit and all above it are the game's own
} pogo_shape_flag;

// The sides of a box. Combine them with |.
typedef enum pogo_side {
    POGO_SIDE_LEFT = 1 << 0,
    POGO_SIDE_RIGHT = 1 << 1,
    POGO_SIDE_TOP = 1 << 2,
    POGO_SIDE_BOTTOM = 1 << 3,
} pogo_side;

typedef enum pogo_slope {
    POGO_SLOPE_NONE,
    POGO_SLOPE_FLOOR,   // fills the box from its bottom up to a line
    POGO_SLOPE_CEILING, // fills the box from its top down to a line
} pogo_slope;

// A box, or the part of a box on one side of a straight line.
typedef struct pogo_shape {
    uint32_t flags; // of pogo_shape_flag; with none, the shape is nothing
    pogo_rect box;  // for a tile: within (0, 0) to (1, 1), and all zero is the whole tile
    pogo_slope slope;
    // How much of the box's height a slope fills at each side. `/` is a floor of 0 and 1, and the
    // halves of a two-tile slope are 0 and 0.5, then 0.5 and 1. The line may leave the box.
    float left_height;
    float right_height;
} pogo_shape;

enum {
    POGO_GRID_MAX_CELLS = 1 << 26,
};

typedef struct pogo_grid_layout {
    pogo_irect bounds;       // the cells that the grid has; x and y may be negative
    const uint16_t *cells;   // row by row: 0 for empty, n for tiles[n - 1]; NULL for all empty
    const pogo_shape *tiles; // each kind of cell
    size_t tile_count;
    // Shapes that stand anywhere, at any size. Use them too for a second shape in one cell.
    const pogo_shape *shapes;
    size_t shape_count;
    uint32_t walls; // the pogo_sides beyond which all is solid; beyond the others all is empty
} pogo_grid_layout;

typedef struct pogo_grid pogo_grid;

// Makes a grid, copying all it needs. Fails on a cell that names no tile, a number that is not
// finite, or bounds past POGO_WORLD_LIMIT or POGO_GRID_MAX_CELLS.
POGO_API pogo_grid *pogo_grid_create(const pogo_grid_layout *layout, pogo_error *error);
POGO_API void pogo_grid_free(pogo_grid *grid);

// The cells that the grid has.
POGO_API pogo_irect pogo_grid_bounds(const pogo_grid *grid);

POGO_END_C

#endif
