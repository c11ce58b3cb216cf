// A run of digest_sim that is being recorded.
#ifndef TESTS_SIM_RECORDING_H
#define TESTS_SIM_RECORDING_H

#include "hopper.h"

typedef struct recording {
    pogo_replay *replay;
    uint64_t state;
    pogo_inputs inputs;
    pogo_random random;
} recording;

recording start_recording(uint64_t seed);

// Steps and records one tick.
void record_tick(recording *run, pogo_inputs inputs);

// Records some ticks at a busy keyboard.
void record_typing(recording *run, uint32_t ticks);

// Plays a replay as far as it goes, and returns where that is. The states are gone by then.
pogo_playback_position play_through(const pogo_replay *replay, const pogo_sim *sim);

#endif
