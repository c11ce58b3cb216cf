// A place in a sound, from which its frames are read at any speed.
#ifndef POGO_AUDIO_PLAYER_H
#define POGO_AUDIO_PLAYER_H

#include "audio/oscillator.h"

enum {
    MAX_NOTES_AT_ONCE = 24,
};

// To start one, set `sound` and `is_looping`, and leave the rest zero.
typedef struct pogo__player {
    pogo_sound *sound;
    bool is_looping;
    double position; // frames into samples, or seconds into a song

    size_t next_note;
    size_t late_notes; // how many of the last lap's notes have still to start
    pogo__stereo residue;
    pogo__oscillator oscillators[MAX_NOTES_AT_ONCE];
} pogo__player;

// Writes the next block, in which a frame is `tick` seconds of the sound. False if it is the last.
bool pogo__player_read(pogo__player *player, double tick, pogo__block *block);

#endif
