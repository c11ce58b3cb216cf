// The inside of a sound: samples, a file to decode as it plays, or a song to synthesise.
#ifndef POGO_AUDIO_SOUND_H
#define POGO_AUDIO_SOUND_H

#include <pogo/synth.h>

#include <stdatomic.h>

#include "audio/stream.h"
#include "core/memory.h"

enum {
    MAX_SOUND_SAMPLES = 1 << 27,
    MAX_CHANNELS = 2,
    FULL_SCALE = 32768,
    SEMITONES = 12, // to an octave
};

typedef struct pogo__note {
    double start; // seconds
    float length; // seconds held
    float frequency;
    float volume; // times the tone's own
    float pan;
    size_t tone;  // an index in the song's tones
    double delay; // how much of `start` comes after the place where it is written
} pogo__note;

typedef struct pogo__song {
    pogo__array tones; // of pogo_tone, with defaults filled in
    pogo__array notes; // of pogo__note, in order of start; none starts after twice the length
    double length;     // seconds until a loop comes round; notes may ring on past it
} pogo__song;

// Frames: the first of a loop, and the first after it.
typedef struct pogo__loop {
    size_t start;
    size_t end;
} pogo__loop;

struct pogo_sound {
    atomic_int owners; // its creator and each voice that plays it, perhaps in different mixers
    pogo__song song;

    // A recording has either samples or a codec.
    size_t frames;
    size_t channels;
    int32_t sample_rate;
    pogo__loop loop; // the file's own; all zero if it has none
    int16_t *samples;
    const pogo__codec *codec;
    void *source; // for the codec
    _Atomic(pogo__stream *) streams;
};

static inline bool pogo__sound_is_song(const pogo_sound *sound) {
    return !sound->samples && !sound->codec;
}

typedef struct pogo__sample_format {
    uint64_t frames;
    int64_t channels;
    int64_t sample_rate;
} pogo__sample_format;

// Fails if a format is past the limits. `name` is for messages.
bool pogo__sample_format_check(pogo__sample_format format, const char *name, pogo_error *error);

// A silent sound to fill in, if its format is within the limits.
pogo_sound *pogo__sound_allocate(pogo__sample_format format, const char *name, pogo_error *error);

// A sound that decodes `source` as it plays. It owns that, on failure too.
pogo_sound *pogo__sound_from_codec(const pogo__codec *codec, void *source,
                                   pogo__sample_format format, pogo_error *error);

// A sound that owns `song`, which is freed on failure too.
pogo_sound *pogo__sound_from_song(pogo__song *song, pogo_error *error);

void pogo__song_free(pogo__song *song);

// Adds an owner, which pogo_sound_free takes away.
void pogo__sound_share(pogo_sound *sound);

// The nearest stored sample. NaN is silence.
int16_t pogo__sample_quantize(float sample);

#endif
