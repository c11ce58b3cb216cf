// Reads WAV: whole-number samples of 8 to 32 bits and floats of 32 or 64, plain or extensible.
#include <limits.h>
#include <string.h>

#include "formats/sound/sound_file.h"

enum {
    FIRST_CHUNK = 12,
    CHUNK_HEADER = 8,
    // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
    UNKNOWN_SIZE = 0x7fff0000,

    // Within the format chunk.
    CHANNELS_AT = 2,
    RATE_AT = 4,
    BITS_AT = 14,
    PLAIN_SIZE = 16,
    SUBFORMAT_AT = 24,
    EXTENSIBLE_SIZE = 40,

    ENCODING_INTEGER = 1,
    ENCODING_FLOAT = 3,
    ENCODING_EXTENSIBLE = 0xfffe,
};

typedef struct wav_format {
    uint64_t encoding;
    size_t width; // bytes to a sample
    pogo__sample_format samples;
} wav_format;

static uint64_t little_endian(const uint8_t *data, size_t size) {
    uint64_t value = 0;
    while (size-- > 0) {
        value = value << CHAR_BIT | data[size];
    }
    return value;
}

// A chunk of odd size is followed by a byte of padding, which some programs leave out.
static bool find_chunk(const pogo_bytes *bytes, const char *id, pogo_bytes *chunk, const char *name,
                       pogo_error *error) {
    for (size_t at = FIRST_CHUNK; at + CHUNK_HEADER <= bytes->size;) {
        const size_t claimed = (size_t)little_endian(bytes->data + at + 4, 4);
        const size_t left = bytes->size - at - CHUNK_HEADER;
        *chunk =
            (pogo_bytes){bytes->data + at + CHUNK_HEADER, claimed >= UNKNOWN_SIZE ? left : claimed};
        if (chunk->size > left) {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "%s: offset %zu: the WAV file is cut short by %zu bytes", name,
                                  at, claimed - left);
        }
        if (pogo__bytes_have(bytes, at, id)) {
            return true;
        }
        at += CHUNK_HEADER + chunk->size;
        at += chunk->size % 2 == 1 && at < bytes->size && bytes->data[at] <= ' ';
    }
    return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: the WAV file has no \"%s\" chunk", name,
                          id);
}

static bool read_format(pogo_bytes chunk, wav_format *format, const char *name, pogo_error *error) {
    if (chunk.size < PLAIN_SIZE) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: the WAV format chunk is too short",
                              name);
    }
    format->encoding = little_endian(chunk.data, 2);
    if (format->encoding == ENCODING_EXTENSIBLE && chunk.size >= EXTENSIBLE_SIZE) {
        format->encoding = little_endian(chunk.data + SUBFORMAT_AT, 2);
    }
    const size_t bits = (size_t)little_endian(chunk.data + BITS_AT, 2);
    const size_t width = format->width = (bits + CHAR_BIT - 1) / CHAR_BIT;
    format->samples.channels = (int64_t)little_endian(chunk.data + CHANNELS_AT, 2);
    format->samples.sample_rate = (int64_t)little_endian(chunk.data + RATE_AT, 4);
    return (format->encoding == ENCODING_INTEGER && width >= 1 && width <= sizeof(int32_t)) ||
           (format->encoding == ENCODING_FLOAT &&
            (width == sizeof(float) || width == sizeof(double))) ||
           pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "%s: WAV encoding %u with %zu bits is not supported; save it as PCM",
                          name, (unsigned)format->encoding, bits);
}

static float read_sample(const uint8_t *data, const wav_format *format) {
    const uint64_t bits = little_endian(data, format->width);
    if (format->encoding == ENCODING_INTEGER) {
        // Only 8-bit samples are unsigned; flipping the sign bit makes the others so too.
        const uint64_t half = UINT64_C(1) << (format->width * CHAR_BIT - 1);
        return (float)((double)(format->width == 1 ? bits : bits ^ half) / (double)half - 1);
    }
    if (format->width == sizeof(float)) {
        float value = 0;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        return value;
    }
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return (float)value;
}

pogo_sound *pogo__wav_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    pogo_bytes chunk = {0};
    wav_format format = {0};
    if (!find_chunk(bytes, "fmt ", &chunk, name, error) ||
        !read_format(chunk, &format, name, error) ||
        !find_chunk(bytes, "data", &chunk, name, error)) {
        return NULL;
    }
    const size_t frame_size = format.width * (size_t)format.samples.channels;
    format.samples.frames = frame_size > 0 ? chunk.size / frame_size : 0;
    pogo_sound *sound = pogo__sound_allocate(format.samples, name, error);
    for (size_t i = 0; sound && i < sound->frames * sound->channels; i++) {
        sound->samples[i] =
            pogo__sample_quantize(read_sample(chunk.data + i * format.width, &format));
    }
    return sound;
}
