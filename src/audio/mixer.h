// The inside of a mixer: voices.c sets what is wanted, and mixer.c moves the sound toward that.
#ifndef POGO_AUDIO_MIXER_H
#define POGO_AUDIO_MIXER_H

#include "audio/limiter.h"
#include "audio/player.h"
#include "os/threads.h"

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
    pogo__mutex *lock; // held by every public function that reads or changes the rest
    double tick;       // seconds to a frame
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

// Locking changes nothing that a caller can see, so these take a const mixer. It may be NULL.
static inline void pogo__mixer_lock(const pogo_mixer *mixer) {
    if (mixer) {
        pogo__mutex_lock(mixer->lock);
    }
}

static inline void pogo__mixer_unlock(const pogo_mixer *mixer) {
    if (mixer) {
        pogo__mutex_unlock(mixer->lock);
    }
}

#endif
