// Turns a loud mix down at once and back up slowly, and rounds off the peaks that get past.
#include "audio/limiter.h"

static const float CEILING = 0.9F;
static const float RECOVERY_SECONDS = 0.5F;

static float round_off(float sample) {
    const float room = 1 - CEILING;
    const float excess = fabsf(sample) - CEILING;
    return excess > 0 ? copysignf(CEILING + room * excess / (room + excess), sample) : sample;
}

void pogo__limiter_apply(pogo__limiter *limiter, float seconds, pogo__block *block) {
    float peak = CEILING;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        peak = fmaxf(peak, fmaxf(fabsf(block->frames[i].left), fabsf(block->frames[i].right)));
    }
    const float from = 1 - limiter->reduction;
    const float to = fminf(from * (1 + seconds / RECOVERY_SECONDS), CEILING / peak);
    limiter->reduction = 1 - to;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = pogo_lerp(from, to, pogo__block_progress(i));
        block->frames[i].left = round_off(block->frames[i].left * gain);
        block->frames[i].right = round_off(block->frames[i].right * gain);
    }
}
