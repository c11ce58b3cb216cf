// The ways in which a WAV file stores its samples.
#ifndef POGO_FORMATS_SOUND_WAV_SAMPLES_H
#define POGO_FORMATS_SOUND_WAV_SAMPLES_H

#include <limits.h>

#include "formats/sound/sound_file.h"

static inline uint64_t pogo__little_endian(const uint8_t *data, size_t size) {
    uint64_t value = 0;
    while (size-- > 0) {
        value = value << CHAR_BIT | data[size];
    }
    return value;
}

// The sound in a file's data chunk, read as its format chunk says.
pogo_sound *pogo__wav_read_samples(const pogo__sound_file *file, pogo_bytes format_chunk,
                                   pogo_bytes data);

#endif
