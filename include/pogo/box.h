// The numbers that physics works in: fixed-point lengths, and boxes made of them.
//
// The unit is one tile on both axes, whatever its size in pixels, and y is down. Whole numbers
// make "touching" exact, so nothing here needs an epsilon.
#ifndef POGO_BOX_H
#define POGO_BOX_H

#include <pogo/rect.h>

POGO_BEGIN_C

// A length in 65,536ths of a tile.
typedef int32_t pogo_fixed;

enum {
    POGO_FIXED_BITS = 16,
    POGO_FIXED_ONE = 1 << POGO_FIXED_BITS,
    POGO_WORLD_LIMIT = 16000, // tiles from the origin, each way; everything stays within it
};

// A rectangle that holds its left and top edges and not its right and bottom ones.
typedef struct pogo_box {
    pogo_fixed left;
    pogo_fixed top;
    pogo_fixed right;
    pogo_fixed bottom;
} pogo_box;

// The nearest length to `tiles`, kept within POGO_WORLD_LIMIT. NaN gives 0.
POGO_API pogo_fixed pogo_fixed_from_tiles(float tiles);

// A length in tiles.
static inline float pogo_fixed_to_tiles(pogo_fixed length) {
    return (float)length / (float)POGO_FIXED_ONE;
}

// The box nearest to a rectangle in tiles.
POGO_API pogo_box pogo_box_from_rect(pogo_rect rect);

// A box as a rectangle in tiles.
POGO_API pogo_rect pogo_box_to_rect(pogo_box box);

// `box` moved by (x, y).
static inline pogo_box pogo_box_move(pogo_box box, pogo_fixed x, pogo_fixed y) {
    const pogo_box moved = {box.left + x, box.top + y, box.right + x, box.bottom + y};
    return moved;
}

// Whether two boxes, neither of them empty, share some area. Touching edges do not count.
static inline bool pogo_box_overlaps(pogo_box a, pogo_box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

POGO_END_C

#endif
