// Synthesises a note: wave, then filters, then envelope.
#include "audio/oscillator.h"

enum {
    NOISE_VALUES_A_CYCLE = 16,
};

// No envelope is steeper than these, in seconds, so no note clicks.
static const float SHORTEST_ATTACK = 0.002F;
static const float SHORTEST_FALL = 0.008F;
// In cycles a frame: just under half the sample rate.
static const float HIGHEST_STEP = 0.45F;
// Short of 2, where the filter would ring for ever.
static const float MOST_RESONANCE = 1.9F;

// From 1 to 0, fast at first as in a plucked string, but with a true end.
static float fall(float elapsed, float duration) {
    const float left = fmaxf(1 - elapsed / fmaxf(duration, SHORTEST_FALL), 0);
    return left * left;
}

static float envelope(const pogo_tone *tone, float length, float time) {
    const float attack = fmaxf(tone->attack, SHORTEST_ATTACK);
    const float held = fminf(time, length);
    float level = fminf(held / attack, 1);
    if (held > attack && tone->decay > 0) {
        level = pogo_lerp(tone->sustain, 1, fall(held - attack, tone->decay));
    }
    return level * fall(time - held, tone->release);
}

static float frequency_at(const pogo_tone *tone, const pogo__note *note, float time) {
    const float slide_time = tone->slide_time > 0 ? tone->slide_time : note->length;
    float semitones = tone->slide * fminf(time / slide_time, 1);
    if (tone->vibrato > 0) {
        const float depth = time < tone->vibrato_delay ? time / tone->vibrato_delay : 1;
        semitones += tone->vibrato * depth * sinf(POGO_TAU * tone->vibrato_rate * time);
    }
    if (tone->arpeggio_count > 0) {
        const int32_t turn = (int32_t)(time / tone->arpeggio_time);
        semitones += (float)tone->arpeggio[turn % tone->arpeggio_count];
    }
    return note->frequency * exp2f(semitones / SEMITONES);
}

// Rounds off an upward step of 2 at phase 0, whose highest harmonics would alias (polyBLEP).
static float soften_step(float phase, float step) {
    if (phase < step) {
        const float near = 1 - phase / step;
        return -near * near;
    }
    if (phase > 1 - step) {
        const float near = 1 - (1 - phase) / step;
        return near * near;
    }
    return 0;
}

// Centred on zero whatever the duty, so that a note does not thump.
static float square(float phase, float step, float duty) {
    const bool is_high = phase < duty;
    const float since_drop = is_high ? phase - duty + 1 : phase - duty;
    const float level = (is_high ? 2.0F : 0) - 2 * duty;
    return level + soften_step(phase, step) - soften_step(since_drop, step);
}

static float wave_at(const pogo__oscillator *oscillator, float step) {
    const float phase = oscillator->phase;
    switch (oscillator->tone->wave) {
    case POGO_WAVE_SQUARE:
        return square(phase, step, oscillator->tone->duty);
    case POGO_WAVE_TRIANGLE:
        return 1 - 4 * fabsf(phase - 0.5F);
    case POGO_WAVE_SAW:
        return 2 * phase - 1 - soften_step(phase, step);
    case POGO_WAVE_SINE:
        return sinf(POGO_TAU * phase);
    default:
        return oscillator->noise;
    }
}

static void make_wave(pogo__oscillator *oscillator, float cycles, float *samples) {
    const bool is_noise = oscillator->tone->wave == POGO_WAVE_NOISE;
    const float step =
        is_noise ? fminf(cycles * NOISE_VALUES_A_CYCLE, 1) : fminf(cycles, HIGHEST_STEP);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] = wave_at(oscillator, step);
        oscillator->phase += step;
        if (oscillator->phase >= 1) {
            oscillator->phase -= 1;
            oscillator->noise = pogo_random_range(&oscillator->random, -1, 1);
        }
    }
}

// A two-pole state-variable filter in trapezoidal form, which stays stable while it is swept.
static void filter_low(pogo__oscillator *oscillator, float cutoff, float *samples) {
    const float gain = tanf(POGO_PI * fminf(cutoff, HIGHEST_STEP));
    const float damping = 2 - MOST_RESONANCE * oscillator->tone->resonance;
    const float scale = 1 / (1 + gain * (gain + damping));
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float band = scale * (oscillator->band + gain * (samples[i] - oscillator->low));
        samples[i] = oscillator->low + gain * band;
        oscillator->band = 2 * band - oscillator->band;
        oscillator->low = 2 * samples[i] - oscillator->low;
    }
}

static void filter_high(pogo__oscillator *oscillator, float cutoff, float *samples) {
    const float follow = 1 - expf(-POGO_TAU * cutoff);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] -= oscillator->rumble;
        oscillator->rumble += follow * samples[i];
    }
}

void pogo__oscillator_add(pogo__oscillator *oscillator, float tick, pogo__block *block) {
    const pogo_tone *tone = oscillator->tone;
    const pogo__note *note = oscillator->note;
    const float time = (float)oscillator->time;
    float samples[BLOCK_FRAMES];
    make_wave(oscillator, frequency_at(tone, note, time) * tick, samples);
    if (tone->low_pass > 0) {
        const float cutoff = tone->low_pass * exp2f(tone->sweep * time / SEMITONES);
        filter_low(oscillator, fmaxf(cutoff, 1) * tick, samples);
    }
    if (tone->high_pass > 0) {
        filter_high(oscillator, tone->high_pass * tick, samples);
    }

    oscillator->time += (double)tick * BLOCK_FRAMES;
    const float level = envelope(tone, note->length, (float)oscillator->time);
    const pogo__stereo gain = pogo__pan_gains(note->pan, note->volume * tone->volume);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float sample =
            samples[i] * pogo_lerp(oscillator->level, level, pogo__block_progress(i));
        oscillator->last = (pogo__stereo){sample * gain.left, sample * gain.right};
        block->frames[i].left += oscillator->last.left;
        block->frames[i].right += oscillator->last.right;
    }
    oscillator->level = level;
    if (level == 0) {
        oscillator->note = NULL;
    }
}
