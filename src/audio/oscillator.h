// One note as it sounds.
#ifndef POGO_AUDIO_OSCILLATOR_H
#define POGO_AUDIO_OSCILLATOR_H

#include <pogo/random.h>

#include "audio/block.h"
#include "audio/sound.h"

// To start one, set `note`, `tone` and `random`, and leave the rest zero.
typedef struct pogo__oscillator {
    const pogo__note *note; // NULL once it has died away
    const pogo_tone *tone;
    pogo_random random;
    double time;
    float phase; // from 0 to 1
    float level; // of the envelope, at the end of the last block
    float noise;
    float band; // the filters' memories
    float low;
    float rumble;
    pogo__stereo last; // the latest frame made
} pogo__oscillator;

// Adds the next block. `tick` is the song's seconds to a frame.
void pogo__oscillator_add(pogo__oscillator *oscillator, float tick, pogo__block *block);

#endif
