// Reads whole-number samples of 8 to 32 bits, floats of 32 or 64, and G.711's A-law and µ-law.
#include "formats/sound/wav_samples.h"

#include <string.h>

enum {
    // Within the format chunk.
    CHANNELS_AT = 2,
    RATE_AT = 4,
    FRAME_SIZE_AT = 12,
    BITS_AT = 14,
    PLAIN_SIZE = 16,
    SUBFORMAT_AT = 24,
    EXTENSIBLE_SIZE = 40,

    // A G.711 sample is a sign, a segment and a step within that, with some bits inverted.
    G711_SIGN = 0x80,
    G711_SEGMENTS = 8,
    G711_STEPS = 16,
    A_LAW_INVERTED = 0x55,
    MU_LAW_BIAS = 33,
};

typedef enum wav_encoding {
    ENCODING_INTEGER = 1,
    ENCODING_FLOAT = 3,
    ENCODING_A_LAW = 6,
    ENCODING_MU_LAW = 7,
    ENCODING_EXTENSIBLE = 0xfffe,
} wav_encoding;

static const struct {
    uint32_t encoding;
    const char *name;
} other_encodings[] = {
    {0x02, "Microsoft ADPCM"},
    {0x11, "IMA ADPCM"},
    {0x20, "Yamaha ADPCM"},
    {0x31, "GSM"},
    {0x50, "MP2"},
    {0x55, "MP3"},
    {0xff, "AAC"},
    {0x161, "WMA"},
    {0x2000, "AC-3"},
    {0xf1ac, "FLAC"},
};

typedef struct wav_format {
    uint32_t encoding;
    size_t width;  // bytes of a sample
    size_t stride; // bytes from one sample to the next
    pogo__sample_format samples;
} wav_format;

static bool is_supported(const wav_format *format) {
    switch (format->encoding) {
    case ENCODING_INTEGER:
        return format->width >= 1 && format->width <= sizeof(int32_t);
    case ENCODING_FLOAT:
        return format->width == sizeof(float) || format->width == sizeof(double);
    case ENCODING_A_LAW:
    case ENCODING_MU_LAW:
        return format->width == 1;
    default:
        return false;
    }
}

static bool refuse_encoding(const pogo__sound_file *file, uint32_t encoding, size_t bits) {
    for (size_t i = 0; i < COUNT_OF(other_encodings); i++) {
        if (other_encodings[i].encoding == encoding) {
            return pogo_error_set(file->error, POGO_ERROR_UNSUPPORTED,
                                  "%s: %s in a WAV file is not supported; save it as PCM",
                                  file->name, other_encodings[i].name);
        }
    }
    return pogo_error_set(file->error, POGO_ERROR_UNSUPPORTED,
                          "%s: WAV encoding %u with %zu bits is not supported; save it as PCM",
                          file->name, (unsigned)encoding, bits);
}

static bool read_format(const pogo__sound_file *file, pogo_bytes chunk, wav_format *format) {
    if (chunk.size < PLAIN_SIZE) {
        return pogo_error_set(file->error, POGO_ERROR_FORMAT,
                              "%s: the WAV format chunk is too short", file->name);
    }
    format->encoding = (uint32_t)pogo__little_endian(chunk.data, 2);
    if (format->encoding == ENCODING_EXTENSIBLE && chunk.size >= EXTENSIBLE_SIZE) {
        format->encoding = (uint32_t)pogo__little_endian(chunk.data + SUBFORMAT_AT, 2);
    }
    const size_t bits = (size_t)pogo__little_endian(chunk.data + BITS_AT, 2);
    const size_t channels = (size_t)pogo__little_endian(chunk.data + CHANNELS_AT, 2);
    const size_t frame_size = (size_t)pogo__little_endian(chunk.data + FRAME_SIZE_AT, 2);
    format->width = (bits + CHAR_BIT - 1) / CHAR_BIT;
    format->samples.channels = (int64_t)channels;
    format->samples.sample_rate = (int64_t)pogo__little_endian(chunk.data + RATE_AT, 4);
    if (!is_supported(format)) {
        return refuse_encoding(file, format->encoding, bits);
    }
    // Three bytes are often padded to four. Any other disagreement is the writer's slip.
    const bool is_padded = format->width == 3 && frame_size == channels * sizeof(int32_t);
    format->stride = is_padded ? sizeof(int32_t) : format->width;
    if (frame_size != channels * format->stride) {
        pogo__files_warn(file->files,
                         "%s: the header gives a frame %zu bytes, but a sample %zu bits; "
                         "the bits were believed",
                         file->name, frame_size, bits);
    }
    return pogo__sample_format_check(format->samples, file->name, file->error);
}

// The format puts three bytes at the top of four. ALSA's recorder puts them at the bottom, under a
// byte that holds only their sign or zero.
static bool is_padded_on_top(pogo_bytes data) {
    bool uses_lowest_byte = false;
    for (size_t at = 0; at + sizeof(int32_t) <= data.size; at += sizeof(int32_t)) {
        const uint8_t *sample = data.data + at;
        if (sample[3] != 0 && (sample[3] != UINT8_MAX || sample[2] <= INT8_MAX)) {
            return false;
        }
        uses_lowest_byte |= sample[0] != 0;
    }
    return uses_lowest_byte;
}

// Only 8-bit samples are unsigned; flipping the sign bit makes the others so too.
static float from_integer(uint64_t bits, size_t width) {
    const uint64_t half = UINT64_C(1) << (width * CHAR_BIT - 1);
    return (float)((double)(width == 1 ? bits : bits ^ half) / (double)half - 1);
}

static float from_float(uint64_t bits, size_t width) {
    if (width == sizeof(float)) {
        float value = 0;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        return value;
    }
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return (float)value;
}

// Each segment has steps twice as large as the last's, and a sample is the middle of its step.
static float from_g711(uint8_t stored, bool is_a_law) {
    const uint32_t code = stored ^ (is_a_law ? A_LAW_INVERTED : UINT8_MAX);
    const uint32_t segment = code / G711_STEPS % G711_SEGMENTS;
    const uint32_t middle = 2 * (code % G711_STEPS) + 1;
    const uint32_t biased = (middle + 2 * G711_STEPS) << segment;
    const uint32_t a_law = segment == 0 ? 2 * middle : biased;
    const float magnitude = (float)(4 * (is_a_law ? a_law : biased - MU_LAW_BIAS)) / FULL_SCALE;
    return stored & G711_SIGN ? magnitude : -magnitude;
}

static float read_sample(const uint8_t *data, const wav_format *format) {
    const uint64_t bits = pogo__little_endian(data, format->width);
    switch (format->encoding) {
    case ENCODING_INTEGER:
        return from_integer(bits, format->width);
    case ENCODING_FLOAT:
        return from_float(bits, format->width);
    default:
        return from_g711(*data, format->encoding == ENCODING_A_LAW);
    }
}

pogo_sound *pogo__wav_read_samples(const pogo__sound_file *file, pogo_bytes format_chunk,
                                   pogo_bytes data) {
    wav_format format = {0};
    if (!read_format(file, format_chunk, &format)) {
        return NULL;
    }
    if (format.stride > format.width && !is_padded_on_top(data)) {
        format.width = format.stride;
    }
    const size_t frame_size = format.stride * (size_t)format.samples.channels;
    format.samples.frames = frame_size > 0 ? data.size / frame_size : 0;
    pogo_sound *sound = pogo__sound_allocate(format.samples, file->name, file->error);
    for (size_t i = 0; sound && i < sound->frames * sound->channels; i++) {
        sound->samples[i] =
            pogo__sample_quantize(read_sample(data.data + i * format.stride, &format));
    }
    return sound;
}
