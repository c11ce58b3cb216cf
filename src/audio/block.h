// Audio is made a short block at a time. Controls change between blocks and are ramped across them.
#ifndef POGO_AUDIO_BLOCK_H
#define POGO_AUDIO_BLOCK_H

#include <pogo/math.h>

#include <math.h>

enum {
    BLOCK_FRAMES = 32,
    DEFAULT_SAMPLE_RATE = 48000,
};

typedef struct pogo__stereo {
    float left;
    float right;
} pogo__stereo;

typedef struct pogo__block {
    pogo__stereo frames[BLOCK_FRAMES];
} pogo__block;

// How far through a ramp each frame of a block is; the last one arrives.
static inline float pogo__block_progress(int32_t frame) {
    return (float)(frame + 1) / BLOCK_FRAMES;
}

// The gain of each side. Both are 1 in the middle, and the far one falls away.
static inline pogo__stereo pogo__pan_gains(float pan, float volume) {
    const float far = volume * (1 - pan * pan);
    return pan < 0 ? (pogo__stereo){volume, far} : (pogo__stereo){far, volume};
}

// When a sound is cut off, its last sample is left as a residue that dies away, instead of a step
// that would click. This adds a block of that.
static inline void pogo__block_add_residue(pogo__block *block, pogo__stereo *residue) {
    const float kept = 0.99F;
    const float inaudible = 1e-6F;
    if (fabsf(residue->left) + fabsf(residue->right) < inaudible) {
        return;
    }
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        block->frames[i].left += residue->left *= kept;
        block->frames[i].right += residue->right *= kept;
    }
}

#endif
