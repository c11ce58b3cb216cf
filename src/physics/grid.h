// The inside of a grid.
#ifndef POGO_PHYSICS_GRID_H
#define POGO_PHYSICS_GRID_H

#include "physics/shape_index.h"

// One byte sums up a cell. Its low bits are those of its tile's flags, with PIECE_LADDER_TOP.
enum {
    CELL_CUSTOM = 1 << 5, // its tile has flags of the game's own
};

// Two more bits say what blocks a body in a cell. They are packed apart from the rest, since a
// crowd in a large level spends most of its time waiting for them to come from memory.
enum {
    BLOCKER_FULL = 1,   // solid from edge to edge
    BLOCKER_UNEVEN = 2, // anything else
    BLOCKER_BITS = 2,
};

enum {
    SIDE_COUNT = 4,
};

struct pogo_grid {
    pogo_irect bounds;
    pogo_box box; // the bounds as lengths
    uint16_t *cells;
    uint8_t *summaries;
    uint8_t *blockers;  // from the lowest bits up, with room to read a uint32_t at any cell
    pogo__piece *tiles; // each placed in the cell at the origin
    pogo__shape_index shapes;
    pogo__piece walls[SIDE_COUNT]; // with no flags on an open side
};

// The summary bits that any of `flags` would set.
static inline uint8_t summarize_flags(uint32_t flags) {
    return (uint8_t)((flags & (CELL_CUSTOM - 1)) | (flags >= POGO_SHAPE_CUSTOM ? CELL_CUSTOM : 0));
}

// Where a cell within the bounds is in `cells`, `summaries` and `blockers`.
static inline size_t grid_cell_at(const pogo_grid *grid, int32_t x, int32_t y) {
    return (size_t)(y - grid->bounds.y) * (size_t)grid->bounds.width + (size_t)(x - grid->bounds.x);
}

// The tile in a cell that has one, in its place.
static inline pogo__piece grid_tile_at(const pogo_grid *grid, int32_t x, int32_t y) {
    const size_t at = grid_cell_at(grid, x, y);
    pogo__piece piece = grid->tiles[grid->cells[at] - 1];
    piece.box = pogo_box_move(piece.box, x * POGO_FIXED_ONE, y * POGO_FIXED_ONE);
    piece.flags |= grid->summaries[at] & PIECE_LADDER_TOP;
    return piece;
}

#endif
