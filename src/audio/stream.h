// Decodes a long recording as it plays, a buffer at a time.
#ifndef POGO_AUDIO_STREAM_H
#define POGO_AUDIO_STREAM_H

#include <pogo/audio.h>

// How to decode a source: a compressed sound, which outlives its decoders.
typedef struct pogo__codec {
    void *(*open)(void *source, pogo_error *error);
    // Writes `count` frames, starting with the frame `first`, or as many as it can.
    void (*read)(void *decoder, size_t first, size_t count, int16_t *samples);
    void (*close)(void *decoder);
    void (*free_source)(void *source);
} pogo__codec;

// A decoder and its buffer. Each voice needs its own; a sound keeps the idle ones for the next.
typedef struct pogo__stream pogo__stream;

// An idle stream of the sound, or else a new one. Any thread may take and release streams.
pogo__stream *pogo__stream_take(pogo_sound *sound, pogo_error *error);

// `stream` may be NULL.
void pogo__stream_release(pogo__stream *stream);

// The samples of one frame of the sound, good until the next call.
const int16_t *pogo__stream_frame(pogo__stream *stream, size_t frame);

// Frees the streams and the source of a sound that has a codec.
void pogo__streams_free(pogo_sound *sound);

#endif
