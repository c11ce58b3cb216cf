// A level as cells for the hero's middle to be in. It errs on the side of what is possible.
#ifndef POGO_CHECK_CHART_H
#define POGO_CHECK_CHART_H

#include "platformer/platformer.h"
#include "search/budget.h"

typedef enum pogo__cell_flag {
    CELL_CLOSED = 1 << 0,    // his middle cannot be here alive
    CELL_PERCH = 1 << 1,     // he can stand or climb here, at least at times
    CELL_BOOST = 1 << 2,     // something here gives him another jump: an enemy, a wall
    CELL_THROW = 1 << 3,     // something here throws him, maybe far: a spring, a game's own thing
    CELL_CONNECTED = 1 << 4, // a line of open cells joins it to the start
} pogo__cell_flag;

enum {
    RUNGS = 4, // heights within a cell are counted in this many parts, from its bottom
};

typedef struct pogo__chart {
    const pogo_platformer *platformer;
    pogo_irect cells; // the level's, and some sky above them
    size_t count;
    uint8_t *flags;     // of pogo__cell_flag
    uint8_t *rungs;     // how high in a perch his middle must get
    uint16_t *distance; // to an exit, in cells; through walls only if there is no other way
    pogo_vec2 hero_size;
    pogo_fixed rung_shift;   // puts the middle of a hero who stands on a whole tile just on a rung
    pogo_fixed fastest_ride; // a tick, along either axis
    float highest_throw;     // in tiles
    bool is_exit_connected;
} pogo__chart;

bool pogo__chart_build(pogo__chart *chart, const pogo_platformer *platformer, pogo__budget *budget);
void pogo__chart_free(pogo__chart *chart);

static inline int32_t pogo__within(int32_t value, int32_t count) {
    if (value < 0) {
        return 0;
    }
    return value < count ? value : count - 1;
}

// The cell that holds a point, or the nearest one.
static inline uint32_t pogo__chart_cell(const pogo__chart *chart, pogo_fixed x, pogo_fixed y) {
    const pogo_irect all = chart->cells;
    const int32_t column = pogo__within((x >> POGO_FIXED_BITS) - all.x, all.width);
    const int32_t row = pogo__within((y >> POGO_FIXED_BITS) - all.y, all.height);
    return (uint32_t)(row * all.width + column);
}

static inline uint32_t pogo__chart_cell_of(const pogo__chart *chart, pogo_box box) {
    return pogo__chart_cell(chart, box.left / 2 + box.right / 2, box.top / 2 + box.bottom / 2);
}

// How many rungs above the bottom of a cell the height `y` is; 0 if it is below.
static inline int32_t pogo__chart_rung(const pogo__chart *chart, uint32_t cell, pogo_fixed y) {
    const int32_t row = (int32_t)(cell / (uint32_t)chart->cells.width) + chart->cells.y;
    const pogo_fixed height = (row + 1) * POGO_FIXED_ONE - y + chart->rung_shift;
    return height > 0 ? height / (POGO_FIXED_ONE / RUNGS) : 0;
}

// A walk over the cells in which the hero's middle is while he touches a box.
typedef struct pogo__touching {
    uint32_t cell;
    uint32_t row_end;
    uint32_t last;
    uint32_t span;
    uint32_t stride;
} pogo__touching;

pogo__touching pogo__chart_touching(const pogo__chart *chart, pogo_box box);

static inline bool pogo__touching_next(pogo__touching *walk, uint32_t *cell) {
    if (walk->cell > walk->row_end) {
        walk->row_end += walk->stride;
        walk->cell = walk->row_end - walk->span;
    }
    *cell = walk->cell++;
    return *cell <= walk->last;
}

// Whether the hero could touch a box, going by the walls alone.
bool pogo__chart_is_connected(const pogo__chart *chart, pogo_box box);

// The cells beside one. A missing one is the cell itself.
typedef struct pogo__neighbors {
    uint32_t left;
    uint32_t right;
    uint32_t above;
    uint32_t below;
} pogo__neighbors;

static inline pogo__neighbors pogo__chart_neighbors(const pogo__chart *chart, uint32_t cell) {
    const uint32_t width = (uint32_t)chart->cells.width;
    const uint32_t column = cell % width;
    return (pogo__neighbors){
        .left = column > 0 ? cell - 1 : cell,
        .right = column + 1 < width ? cell + 1 : cell,
        .above = cell >= width ? cell - width : cell,
        .below = cell + width < chart->count ? cell + width : cell,
    };
}

#endif
