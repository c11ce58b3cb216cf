// Reads a recording at any speed, round its loop if it has one.
#ifndef POGO_AUDIO_RESAMPLER_H
#define POGO_AUDIO_RESAMPLER_H

#include "audio/block.h"
#include "audio/sound.h"

enum {
    RESAMPLER_TAPS = 4,
};

// Frames pass through `taps` in the order in which they are heard, so a loop has no seam. To start
// one, set the first three fields, and leave the rest zero.
typedef struct pogo__resampler {
    const pogo_sound *sound;
    pogo__stream *stream; // only for a sound that has a codec
    pogo__loop loop;      // all zero plays the sound once
    size_t next;          // the frame to read next, which goes on counting past the sound's end
    bool is_primed;
    double fraction; // of the way from the second tap to the third
    pogo__stereo taps[RESAMPLER_TAPS];
} pogo__resampler;

// Writes the next block, in which a frame is `tick` seconds of the sound. False if it is the last.
bool pogo__resampler_read(pogo__resampler *resampler, double tick, pogo__block *block);

#endif
