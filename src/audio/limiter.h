// Keeps a mix within full scale, and leaves a quieter one exactly as it is.
#ifndef POGO_AUDIO_LIMITER_H
#define POGO_AUDIO_LIMITER_H

#include "audio/block.h"

// All zero is at rest.
typedef struct pogo__limiter {
    float reduction; // 1 less the gain
} pogo__limiter;

// `seconds` is how long the block lasts.
void pogo__limiter_apply(pogo__limiter *limiter, float seconds, pogo__block *block);

#endif
