// Random worlds with every stock kind in them, and random play. They need only pogo::core, and
// are the same on every machine.
#ifndef TESTS_CROSS_RANDOM_WORLD_H
#define TESTS_CROSS_RANDOM_WORLD_H

#include <pogo/actor.h>
#include <pogo/random.h>

typedef struct random_world {
    pogo_level *level;
    pogo_platformer *rules; // NULL on failure; see `error`
    pogo_error error;
} random_world;

// One seed in four gives a single room, and one in three rooms that are offset by part of a tile.
random_world random_world_open(uint64_t seed);
void random_world_close(random_world *world);

// Changes `input` to that of the next tick.
void random_world_steer(pogo_input *input, pogo_random *random);

#endif
