// The best run on a seed, kept as a replay beside the save and played alongside the next try.
#ifndef JUMPER_GHOST_H
#define JUMPER_GHOST_H

#include "records.h"
#include "rules/view.h"

enum {
    MOST_GHOSTS = 200, // past this, those that have gone longest without a race are deleted
};

// All zero is no ghost, and nowhere to keep one.
typedef struct ghost {
    pogo_save_path path; // "" if it may not be written
    pogo_replay *replay; // NULL if the seed has no best run yet
    pogo_playback *playback;
    record result;
    uint32_t level_starts[JUMPER_LAST_LEVEL + 1]; // the tick at which each level began
} ghost;

// Replaces `best` with the ghost for the run that `setup` begins. Having none is no failure. After
// a failure there is no ghost, and the file is not lost: a damaged one is set aside, and a newer or
// unreadable one is never written over.
bool ghost_load(ghost *best, const pogo_save *save, const pogo_setup *setup, pogo_error *error);
void ghost_free(ghost *best);

// Moves the ghost to the same point in its run as `world` is after `tick` ticks.
void ghost_follow(ghost *best, const jumper_world *world, uint32_t tick);

// Where the ghost is, in the heights of `moment`. False if it is not there to be seen.
bool ghost_view(const ghost *best, const jumper_moment *moment, jumper_bob *bob);

// Whether `run` has a higher score than the ghost, or the same score and a greater height.
bool ghost_is_beaten(const ghost *best, const record *run);

// Makes `replay` the ghost for the next try.
bool ghost_replace(const ghost *best, const pogo_replay *replay, pogo_error *error);

// Undoes ghost_replace.
bool ghost_restore(const ghost *best, pogo_error *error);

#endif
