// Finds the chunks of a WAV file. Its sizes are often wrong, so what is there counts for more.
#include "formats/sound/wav_samples.h"

enum {
    FIRST_CHUNK = 12,
    CHUNK_ID_SIZE = 4,
    CHUNK_HEADER = 8,
    // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
    UNKNOWN_SIZE = 0x7fff0000,

    // Within the sampler chunk, as far as its first loop.
    LOOP_COUNT_AT = 28,
    LOOP_KIND_AT = 40,
    LOOP_START_AT = 44,
    LOOP_LAST_AT = 48,
    SAMPLER_SIZE = 60,
    LOOP_FORWARD = 0,
};

// The first of each kind. One that is absent has no data.
typedef struct wav_chunks {
    pogo_bytes format;
    pogo_bytes data;
    pogo_bytes sampler;
    size_t claimed; // the size that the data chunk gives itself
    size_t stray;   // bytes straight after the data that are in no chunk
} wav_chunks;

static size_t claimed_size(const pogo_bytes *bytes, size_t at) {
    return (size_t)pogo__little_endian(bytes->data + at + CHUNK_ID_SIZE, 4);
}

// Whether what is at `at` is the end, a tag or a whole chunk, and so is not sound.
static bool is_boundary(const pogo_bytes *bytes, size_t at) {
    if (at + CHUNK_HEADER > bytes->size || pogo__bytes_have(bytes, at, "ID3") ||
        pogo__bytes_have(bytes, at, "TAG")) {
        return true;
    }
    for (size_t i = at; i < at + CHUNK_ID_SIZE; i++) {
        if (bytes->data[i] < ' ' || bytes->data[i] > '~') {
            return false;
        }
    }
    return claimed_size(bytes, at) <= bytes->size - at - CHUNK_HEADER;
}

// A chunk of odd size is followed by a byte of padding, which some programs leave out.
static size_t next_chunk(const pogo_bytes *bytes, size_t at, size_t size) {
    at += CHUNK_HEADER + size;
    return at + (size % 2 == 1 && at < bytes->size && bytes->data[at] <= ' ');
}

static wav_chunks find_chunks(const pogo_bytes *bytes) {
    wav_chunks chunks = {0};
    for (size_t at = FIRST_CHUNK; at + CHUNK_HEADER <= bytes->size;) {
        const size_t claimed = claimed_size(bytes, at);
        const size_t left = bytes->size - at - CHUNK_HEADER;
        pogo_bytes chunk = {bytes->data + at + CHUNK_HEADER, claimed < left ? claimed : left};
        if (!chunks.data.data && pogo__bytes_have(bytes, at, "data")) {
            const bool has_stray = !is_boundary(bytes, next_chunk(bytes, at, chunk.size));
            // A recorder that was stopped short leaves the size at zero.
            chunk.size = claimed == 0 && has_stray ? left : chunk.size;
            chunks.data = chunk;
            chunks.claimed = claimed;
            chunks.stray = has_stray ? left - chunk.size : 0;
        } else if (!chunks.format.data && pogo__bytes_have(bytes, at, "fmt ")) {
            chunks.format = chunk;
        } else if (!chunks.sampler.data && pogo__bytes_have(bytes, at, "smpl")) {
            chunks.sampler = chunk;
        }
        at = next_chunk(bytes, at, chunk.size);
    }
    return chunks;
}

static void warn_of_size(const pogo__sound_file *file, const wav_chunks *chunks) {
    if (chunks->claimed != chunks->data.size && chunks->claimed < UNKNOWN_SIZE) {
        pogo__files_warn(file->files,
                         "%s: claims %zu bytes of sound but has %zu; it is cut short, or its "
                         "header is wrong",
                         file->name, chunks->claimed, chunks->data.size);
    } else if (chunks->stray > 0) {
        pogo__files_warn(file->files,
                         "%s: the %zu bytes after the sound were left out; if it ends early, its "
                         "header is wrong",
                         file->name, chunks->stray);
    } else if (chunks->data.size == 0) {
        pogo__files_warn(file->files, "%s: has no samples", file->name);
    }
}

static void read_loop(const pogo__sound_file *file, pogo_bytes sampler, pogo_sound *sound) {
    if (sampler.size < SAMPLER_SIZE || pogo__little_endian(sampler.data + LOOP_COUNT_AT, 4) == 0) {
        return;
    }
    if (pogo__little_endian(sampler.data + LOOP_KIND_AT, 4) != LOOP_FORWARD) {
        pogo__files_warn(file->files, "%s: a backward or alternating loop will play forward",
                         file->name);
    }
    pogo__sound_file_set_loop(file, sound, pogo__little_endian(sampler.data + LOOP_START_AT, 4),
                              pogo__little_endian(sampler.data + LOOP_LAST_AT, 4) + 1);
}

pogo_sound *pogo__wav_decode(const pogo__sound_file *file) {
    const wav_chunks chunks = find_chunks(&file->bytes);
    const bool is_cut_before_sound =
        chunks.data.size == 0 && chunks.claimed > 0 && chunks.claimed < UNKNOWN_SIZE;
    if (!chunks.format.data || !chunks.data.data || is_cut_before_sound) {
        pogo_error_set(file->error, POGO_ERROR_FORMAT,
                       "%s: the WAV file is cut short or damaged: it has no \"%s\" chunk",
                       file->name, chunks.format.data ? "data" : "fmt ");
        return NULL;
    }
    pogo_sound *sound = pogo__wav_read_samples(file, chunks.format, chunks.data);
    if (sound) {
        warn_of_size(file, &chunks);
        read_loop(file, chunks.sampler, sound);
    }
    return sound;
}
