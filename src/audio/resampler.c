// Resamples by a Catmull-Rom curve through the four nearest frames.
#include "audio/resampler.h"

enum {
    READ_AHEAD = RESAMPLER_TAPS - 1, // from the frame being played to the next to be read
};

static pogo__stereo frame_at(const pogo__resampler *resampler, size_t frame) {
    const pogo_sound *sound = resampler->sound;
    if (frame >= sound->frames) {
        return (pogo__stereo){0};
    }
    const int16_t *samples = resampler->stream ? pogo__stream_frame(resampler->stream, frame)
                                               : &sound->samples[frame * sound->channels];
    return (pogo__stereo){(float)samples[0] / FULL_SCALE,
                          (float)samples[sound->channels - 1] / FULL_SCALE};
}

static void advance(pogo__resampler *resampler) {
    for (size_t i = 0; i < READ_AHEAD; i++) {
        resampler->taps[i] = resampler->taps[i + 1];
    }
    resampler->taps[READ_AHEAD] = frame_at(resampler, resampler->next++);
    if (resampler->next == resampler->loop.end) {
        resampler->next = resampler->loop.start;
    }
}

static float curve(float before, float from, float to, float after, float t) {
    const float cubic = 3 * (from - to) + after - before;
    const float square = 2 * before - 5 * from + 4 * to - after;
    return from + t * (to - before + t * (square + t * cubic)) / 2;
}

static pogo__stereo interpolate(const pogo__stereo taps[RESAMPLER_TAPS], float t) {
    return (pogo__stereo){curve(taps[0].left, taps[1].left, taps[2].left, taps[3].left, t),
                          curve(taps[0].right, taps[1].right, taps[2].right, taps[3].right, t)};
}

static bool has_more(const pogo__resampler *resampler) {
    return resampler->next < resampler->sound->frames + READ_AHEAD;
}

bool pogo__resampler_read(pogo__resampler *resampler, double tick, pogo__block *block) {
    for (size_t i = 0; !resampler->is_primed && i < READ_AHEAD; i++) {
        advance(resampler);
    }
    resampler->is_primed = true;
    const double step = tick * resampler->sound->sample_rate;
    for (int32_t i = 0; i < BLOCK_FRAMES && has_more(resampler); i++) {
        block->frames[i] = interpolate(resampler->taps, (float)resampler->fraction);
        resampler->fraction += step;
        while (resampler->fraction >= 1) {
            resampler->fraction -= 1;
            advance(resampler);
        }
    }
    return has_more(resampler);
}
