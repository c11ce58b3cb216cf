// Creates and frees sounds.
#include "audio/sound.h"

#include <inttypes.h>

#include "audio/block.h"

enum {
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 384000,
};

static bool check_format(pogo__sample_format format, const char *name, pogo_error *error) {
    if (format.channels < 1 || format.channels > 2) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: has %" PRId64 " channels; only mono and stereo are supported",
                              name, format.channels);
    }
    if (format.sample_rate < LOWEST_RATE || format.sample_rate > HIGHEST_RATE) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: a sample rate is from %d to %d, not %" PRId64, name, LOWEST_RATE,
                              HIGHEST_RATE, format.sample_rate);
    }
    return format.frames <= (uint64_t)(MAX_SOUND_SAMPLES / format.channels) ||
           pogo_error_set(error, POGO_ERROR_LIMIT, "%s: is past the limit of %d samples", name,
                          MAX_SOUND_SAMPLES);
}

static pogo_sound *create_empty(pogo_error *error) {
    pogo_sound *sound = pogo__allocate(1, sizeof *sound, error);
    if (sound) {
        atomic_init(&sound->owners, 1);
    }
    return sound;
}

pogo_sound *pogo__sound_allocate(pogo__sample_format format, const char *name, pogo_error *error) {
    pogo_sound *sound = check_format(format, name, error) ? create_empty(error) : NULL;
    if (!sound) {
        return NULL;
    }
    sound->frames = (size_t)format.frames;
    sound->channels = (size_t)format.channels;
    sound->sample_rate = (int32_t)format.sample_rate;
    sound->samples = pogo__allocate(sound->frames * sound->channels, sizeof(int16_t), error);
    if (!sound->samples) {
        free(sound);
        return NULL;
    }
    return sound;
}

int16_t pogo__sample_quantize(float sample) {
    const float scaled = isnan(sample) ? 0 : sample * FULL_SCALE;
    return (int16_t)lrintf(pogo_clamp(scaled, INT16_MIN, INT16_MAX));
}

pogo_sound *pogo_sound_create(const pogo_samples *samples, pogo_error *error) {
    if (!samples || (!samples->data && samples->frames > 0)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "a sound needs samples");
        return NULL;
    }
    const pogo__sample_format format = {
        .frames = samples->frames,
        .channels = samples->channels ? samples->channels : 1,
        .sample_rate = samples->sample_rate ? samples->sample_rate : DEFAULT_SAMPLE_RATE,
    };
    pogo_sound *sound = pogo__sound_allocate(format, "sound", error);
    for (size_t i = 0; sound && i < samples->frames * sound->channels; i++) {
        sound->samples[i] = pogo__sample_quantize(samples->data[i]);
    }
    return sound;
}

void pogo__song_free(pogo__song *song) {
    pogo__array_free(&song->tones);
    pogo__array_free(&song->notes);
}

pogo_sound *pogo__sound_from_song(pogo__song *song, pogo_error *error) {
    pogo_sound *sound = create_empty(error);
    if (sound) {
        sound->song = *song;
    } else {
        pogo__song_free(song);
    }
    return sound;
}

void pogo__sound_share(pogo_sound *sound) {
    atomic_fetch_add(&sound->owners, 1);
}

void pogo_sound_free(pogo_sound *sound) {
    if (sound && atomic_fetch_sub(&sound->owners, 1) == 1) {
        pogo__song_free(&sound->song);
        free(sound->samples);
        free(sound);
    }
}

float pogo_sound_duration(const pogo_sound *sound) {
    if (!sound) {
        return 0;
    }
    return (float)(sound->samples ? (double)sound->frames / sound->sample_rate
                                  : sound->song.length);
}
