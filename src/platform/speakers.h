// Audio output. The device's own thread runs the mixer, so a slow frame leaves no gap.
#ifndef POGO_PLATFORM_SPEAKERS_H
#define POGO_PLATFORM_SPEAKERS_H

#include <pogo/audio.h>

typedef struct pogo__speakers pogo__speakers;

// Plays `mixer`, which must outlive them. NULL if the system has no audio, which is no error.
pogo__speakers *pogo__speakers_open(pogo_mixer *mixer);
void pogo__speakers_close(pogo__speakers *speakers);

// Call it each frame. It finds another device if theirs was removed, or if one has been plugged in.
// While there is none, or `speakers` is NULL, it mixes `seconds` of sound and drops that, so that
// voices still end on time.
void pogo__speakers_update(pogo__speakers *speakers, pogo_mixer *mixer, float seconds);

#endif
