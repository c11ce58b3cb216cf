// Creates and frees sounds.
#include "audio/sound.h"

#include <inttypes.h>

#include "audio/block.h"

enum {
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 384000,
};

bool pogo__sample_format_check(pogo__sample_format format, const char *name, pogo_error *error) {
    if (format.channels < 1 || format.channels > MAX_CHANNELS) {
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
        atomic_init(&sound->streams, NULL);
    }
    return sound;
}

static pogo_sound *create_recording(pogo__sample_format format, pogo_error *error) {
    pogo_sound *sound = create_empty(error);
    if (sound) {
        sound->frames = (size_t)format.frames;
        sound->channels = (size_t)format.channels;
        sound->sample_rate = (int32_t)format.sample_rate;
    }
    return sound;
}

pogo_sound *pogo__sound_allocate(pogo__sample_format format, const char *name, pogo_error *error) {
    pogo_sound *sound =
        pogo__sample_format_check(format, name, error) ? create_recording(format, error) : NULL;
    if (!sound) {
        return NULL;
    }
    sound->samples = pogo__allocate(sound->frames * sound->channels, sizeof(int16_t), error);
    if (!sound->samples) {
        free(sound);
        return NULL;
    }
    return sound;
}

pogo_sound *pogo__sound_from_codec(const pogo__codec *codec, void *source,
                                   pogo__sample_format format, pogo_error *error) {
    pogo_sound *sound = create_recording(format, error);
    if (!sound) {
        codec->free_source(source);
        return NULL;
    }
    sound->codec = codec;
    sound->source = source;
    // The first stream is made here, so that playing the sound once at a time allocates nothing.
    pogo__stream *stream = pogo__stream_take(sound, error);
    if (!stream) {
        pogo_sound_free(sound);
        return NULL;
    }
    pogo__stream_release(stream);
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
        if (sound->codec) {
            pogo__streams_free(sound);
        }
        free(sound->samples);
        free(sound);
    }
}

float pogo_sound_duration(const pogo_sound *sound) {
    if (!sound) {
        return 0;
    }
    return (float)(pogo__sound_is_song(sound) ? sound->song.length
                                              : (double)sound->frames / sound->sample_rate);
}
