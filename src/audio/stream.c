// Keeps a sound's decoders, and reads through one of them.
#include "audio/stream.h"

#include <string.h>

#include "audio/sound.h"

enum {
    // Few enough to decode within one callback of the device. A shorter loop stays in the buffer,
    // so there is at most one seek for this many frames.
    BUFFER_FRAMES = 2048,
};

struct pogo__stream {
    const pogo_sound *sound;
    pogo__stream *next;
    atomic_bool is_taken;
    void *decoder;
    size_t first; // the frames in the buffer
    size_t count;
    int16_t samples[BUFFER_FRAMES * MAX_CHANNELS];
};

static pogo__stream *add_stream(pogo_sound *sound, pogo_error *error) {
    pogo__stream *stream = pogo__allocate(1, sizeof *stream, error);
    if (!stream) {
        return NULL;
    }
    stream->decoder = sound->codec->open(sound->source, error);
    if (!stream->decoder) {
        free(stream);
        return NULL;
    }
    stream->sound = sound;
    atomic_init(&stream->is_taken, true);
    stream->next = atomic_load(&sound->streams);
    while (!atomic_compare_exchange_weak(&sound->streams, &stream->next, stream)) {
    }
    return stream;
}

pogo__stream *pogo__stream_take(pogo_sound *sound, pogo_error *error) {
    for (pogo__stream *stream = atomic_load(&sound->streams); stream; stream = stream->next) {
        if (!atomic_exchange(&stream->is_taken, true)) {
            return stream;
        }
    }
    return add_stream(sound, error);
}

void pogo__stream_release(pogo__stream *stream) {
    if (stream) {
        atomic_store(&stream->is_taken, false);
    }
}

// What the decoder fails to give is silence.
static void refill(pogo__stream *stream, size_t first) {
    const pogo_sound *sound = stream->sound;
    const size_t left = sound->frames - first;
    stream->first = first;
    stream->count = left < BUFFER_FRAMES ? left : BUFFER_FRAMES;
    memset(stream->samples, 0, sizeof stream->samples);
    sound->codec->read(stream->decoder, first, stream->count, stream->samples);
}

const int16_t *pogo__stream_frame(pogo__stream *stream, size_t frame) {
    if (frame < stream->first || frame >= stream->first + stream->count) {
        refill(stream, frame);
    }
    return &stream->samples[(frame - stream->first) * stream->sound->channels];
}

void pogo__streams_free(pogo_sound *sound) {
    for (pogo__stream *stream = atomic_load(&sound->streams); stream;) {
        pogo__stream *next = stream->next;
        sound->codec->close(stream->decoder);
        free(stream);
        stream = next;
    }
    sound->codec->free_source(sound->source);
}
