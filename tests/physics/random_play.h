// Random input over a random level with slopes, free shapes and moving platforms, checked at every
// step against geometry that shares no code with the library's.
#ifndef TESTS_PHYSICS_RANDOM_PLAY_H
#define TESTS_PHYSICS_RANDOM_PLAY_H

#include <pogo/hero.h>

typedef struct play_totals {
    uint64_t steps;
    uint64_t on_slopes;
    uint64_t riding;
    uint64_t quick; // taken by the move for whole tiles
    uint64_t freed;
    uint64_t crushed;
    uint64_t in_hatches;
    uint64_t poses[POGO_POSE_CUSTOM + 1]; // steps in each
} play_totals;

// Plays the level of one seed, and fails the running test at the first broken rule.
void random_play(uint64_t seed, play_totals *totals);

#endif
