// A world that is a maze of rooms of 30 by 17, the same on every machine. Doors cut the way to the
// exit, each with its key at the end of a side branch, and the exit is too high without the boots.
#ifndef TESTS_CROSS_MAZE_H
#define TESTS_CROSS_MAZE_H

#include "random_world.h"

enum {
    MAZE_KEYS = 8, // at most; a small maze has fewer
};

// Close it with random_world_close.
random_world maze_open(int32_t columns, int32_t rows, uint64_t seed);

#endif
