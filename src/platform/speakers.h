// Audio output. The mixer is run on the main thread, a little ahead of the device.
#ifndef POGO_PLATFORM_SPEAKERS_H
#define POGO_PLATFORM_SPEAKERS_H

#include <pogo/audio.h>

typedef struct pogo__speakers pogo__speakers;

// NULL if there is no audio device, which is no error.
pogo__speakers *pogo__speakers_open(void);
void pogo__speakers_close(pogo__speakers *speakers);

// Tops up the device after a frame of `seconds`. With NULL speakers that much sound is mixed and
// dropped, so that voices still end on time.
void pogo__speakers_feed(pogo__speakers *speakers, pogo_mixer *mixer, float seconds);

#endif
