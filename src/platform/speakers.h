// Audio output. The device's own thread runs the mixer, so a slow frame leaves no gap.
#ifndef POGO_PLATFORM_SPEAKERS_H
#define POGO_PLATFORM_SPEAKERS_H

#include <pogo/audio.h>

typedef struct pogo__speakers pogo__speakers;

// Plays `mixer`, which must outlive them. NULL if there is no audio device, which is no error.
pogo__speakers *pogo__speakers_open(pogo_mixer *mixer);
void pogo__speakers_close(pogo__speakers *speakers);

// In place of speakers: mixes that much sound and drops it, so that voices still end on time.
void pogo__mix_in_silence(pogo_mixer *mixer, float seconds);

#endif
