// Starts a song's notes as their times come.
#ifndef POGO_AUDIO_SEQUENCER_H
#define POGO_AUDIO_SEQUENCER_H

#include "audio/oscillator.h"

enum {
    MAX_NOTES_AT_ONCE = 24,
};

// To start one, set the first three fields, and leave the rest zero. Times are in seconds.
typedef struct pogo__sequencer {
    const pogo__song *song;
    double loop_start;
    double loop_end; // 0 plays the song once
    double position;
    size_t laps; // how often the loop has come round
    size_t next_note;
    size_t next_late_note; // of the last lap
    pogo__stereo residue;
    pogo__oscillator oscillators[MAX_NOTES_AT_ONCE];
} pogo__sequencer;

// Adds the next block, in which a frame is `tick` seconds of the song. False if it is the last.
bool pogo__sequencer_read(pogo__sequencer *sequencer, double tick, pogo__block *block);

#endif
