// Random levels, heroes and play, for holding the check against what really happens.
#ifndef TESTS_CHECK_SKETCH_H
#define TESTS_CHECK_SKETCH_H

#include <pogo/random.h>

#include "support/stage.h"

enum {
    SKETCH_WIDTH = 36, // the most
    SKETCH_HEIGHT = 16,
    SKETCH_MAP_SIZE = 1 << 15,
};

// What a level has beside terrain. Each has all that those before it have.
typedef enum cast {
    CAST_NONE,
    CAST_MOVERS,
    CAST_STOCK_KINDS,
    CAST_ACTORS,
    CAST_OWN_KINDS, // which have declared what they read in half of the levels
    CAST_COUNT,
} cast;

typedef struct sketch {
    int32_t width;
    char rows[SKETCH_HEIGHT][SKETCH_WIDTH + 1];
    char map[SKETCH_MAP_SIZE]; // a Tiled map of one-pixel tiles
    pogo_controller_settings settings;
    bool declares;
} sketch;

// With `has_probes`, there is a small coin in every other tile.
void sketch_draw(sketch *level, pogo_random *random, int32_t width, cast who, bool has_probes);

// They point into `level`.
pogo_platformer_options sketch_options(const sketch *level);
void sketch_print(const sketch *level);

// Changes some of the buttons, as often as every tick.
uint32_t fidget(pogo_random *random, uint32_t held);

#endif
