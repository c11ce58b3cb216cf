// The inside of a mixer: voices.c sets what is wanted, and mixer.c moves the sound toward that.
#ifndef POGO_AUDIO_MIXER_H
#define POGO_AUDIO_MIXER_H

#include "audio/limiter.h"
#include "audio/player.h"

enum {
    BUS_COUNT = POGO_BUS_MASTER + 1,
};

typedef struct pogo__voice {
    pogo__player player; // has no sound while the voice is free
    uint32_t generation;
    uint64_t order; // of starting
    pogo_bus bus;
    float pan;
    float pitch;
    float volume;
    float target_volume;
    float fade_rate; // volume a second
    bool is_stopping;
    bool has_sounded;
    pogo__stereo gain; // in use at the end of the last block
    pogo__stereo last; // the latest frame made
} pogo__voice;

struct pogo_mixer {
    double tick; // seconds to a frame
    float volumes[BUS_COUNT];
    bool is_paused[BUS_COUNT];
    uint64_t started; // how many voices ever have
    pogo__stereo residue;
    pogo__limiter limiter;
    pogo__block block;
    size_t unread; // frames at the end of the block
    uint32_t voice_count;
    pogo__voice voices[];
};

// Frees a voice at once.
void pogo__voice_end(pogo__voice *voice);

#endif
