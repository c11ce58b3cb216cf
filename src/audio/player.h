// A place in a sound, from which its frames are read at any speed.
#ifndef POGO_AUDIO_PLAYER_H
#define POGO_AUDIO_PLAYER_H

#include "audio/resampler.h"
#include "audio/sequencer.h"

// All zero is a player with no sound.
typedef struct pogo__player {
    pogo_sound *sound;
    bool is_looping;
    union {
        pogo__resampler resampler; // for a recording
        pogo__sequencer sequencer; // for a song
    };
} pogo__player;

// A player at the start of a sound, which it shares. It has no sound if memory ran out.
pogo__player pogo__player_open(pogo_sound *sound, const pogo_play_options *options);

// Lets go of the sound, if it has one.
void pogo__player_close(pogo__player *player);

// Writes the next block, in which a frame is `tick` seconds of the sound. False if it is the last.
bool pogo__player_read(pogo__player *player, double tick, pogo__block *block);

#endif
