// Reads Ogg Vorbis through libvorbisfile.
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "formats/sound/sound_file.h"

#define CHECKSUM_POLYNOMIAL 0x04c11db7U

enum {
    PAGE_HEADER = 27, // ends with the count of the segment sizes that follow it
    PAGE_FLAGS_AT = 5,
    PAGE_CHECKSUM_AT = 22,
    FIRST_PAGE = 2,
    LAST_PAGE = 4,
    FRAMES_A_READ = 4096,
};

typedef struct source {
    const pogo_bytes *bytes;
    size_t offset;
} source;

static size_t read_source(void *data, size_t size, size_t count, void *user) {
    source *input = user;
    const size_t left = (input->bytes->size - input->offset) / size;
    const size_t taken = count < left ? count : left;
    memcpy(data, input->bytes->data + input->offset, taken * size);
    input->offset += taken * size;
    return taken;
}

static int seek_source(void *user, ogg_int64_t offset, int whence) {
    source *input = user;
    const size_t size = input->bytes->size;
    const size_t from = whence == SEEK_CUR ? input->offset : 0;
    const int64_t target = offset + (int64_t)(whence == SEEK_END ? size : from);
    if (target < 0 || target > (int64_t)size) {
        return -1;
    }
    input->offset = (size_t)target;
    return 0;
}

static long tell_source(void *user) {
    const source *input = user;
    return (long)input->offset;
}

// 0 if there is no whole page at `offset`.
static size_t page_size(const pogo_bytes *bytes, size_t offset) {
    const size_t left = bytes->size - offset;
    if (left < PAGE_HEADER || !pogo__bytes_have(bytes, offset, "OggS")) {
        return 0;
    }
    const uint8_t *segments = bytes->data + offset + PAGE_HEADER;
    size_t size = (size_t)PAGE_HEADER + segments[-1];
    for (size_t i = 0; i < segments[-1] && size <= left; i++) {
        size += segments[i];
    }
    return size <= left ? size : 0;
}

// The checksum covers the page with zeros in its own place.
static bool is_intact(const uint8_t *page, size_t size) {
    uint32_t stored = 0;
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        if (i - PAGE_CHECKSUM_AT < sizeof stored) {
            stored |= (uint32_t)page[i] << (i - PAGE_CHECKSUM_AT) * CHAR_BIT;
        } else {
            sum ^= (uint32_t)page[i] << 24;
        }
        for (int32_t bit = 0; bit < CHAR_BIT; bit++) {
            sum = sum << 1 ^ (sum >> 31) * CHECKSUM_POLYNOMIAL;
        }
    }
    return sum == stored;
}

// The library takes a cut file for a shorter sound, and looks for other streams inside a damaged
// page. Tags may follow the last page.
static bool check_pages(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    size_t offset = 0;
    bool has_ended = false;
    for (size_t size = page_size(bytes, 0); size > 0; size = page_size(bytes, offset)) {
        if (!is_intact(bytes->data + offset, size)) {
            has_ended = false;
            break;
        }
        has_ended = (bytes->data[offset + PAGE_FLAGS_AT] & LAST_PAGE) != 0;
        offset += size;
    }
    return has_ended || offset == bytes->size ||
           pogo_error_set(error, POGO_ERROR_FORMAT,
                          "%s: offset %zu: the Ogg file is cut short or damaged", name, offset);
}

// Where the stream that starts at `offset` ends: at the next one's first pages, or the last page.
static size_t end_of_stream(const pogo_bytes *bytes, size_t offset) {
    bool has_begun = false;
    for (size_t size = page_size(bytes, offset); size > 0; size = page_size(bytes, offset)) {
        const bool is_first = (bytes->data[offset + PAGE_FLAGS_AT] & FIRST_PAGE) != 0;
        if (is_first && has_begun) {
            break;
        }
        has_begun = !is_first;
        offset += size;
    }
    return offset;
}

typedef struct decoder {
    const char *name;
    pogo_error *error;
    size_t offset; // of the stream in hand
    pogo__sample_format format;
    pogo_sound *sound;
    size_t done; // frames
} decoder;

static bool measure_stream(decoder *d, OggVorbis_File *file) {
    const vorbis_info *info = ov_info(file, 0);
    if (d->offset > 0 &&
        (info->channels != d->format.channels || info->rate != d->format.sample_rate)) {
        return pogo_error_set(d->error, POGO_ERROR_UNSUPPORTED,
                              "%s: joins streams that differ in sample rate or channels", d->name);
    }
    const uint64_t frames = (uint64_t)ov_pcm_total(file, -1);
    d->format.frames =
        frames > UINT64_MAX - d->format.frames ? UINT64_MAX : d->format.frames + frames;
    d->format.channels = info->channels;
    d->format.sample_rate = info->rate;
    return true;
}

static bool report_damage(const decoder *d, size_t offset) {
    return pogo_error_set(d->error, POGO_ERROR_FORMAT,
                          "%s: offset %zu: the Vorbis data is damaged or missing", d->name, offset);
}

static bool read_stream(decoder *d, OggVorbis_File *file) {
    pogo_sound *sound = d->sound;
    for (const size_t end = d->done + (size_t)ov_pcm_total(file, -1); d->done < end;) {
        const size_t left = end - d->done;
        float **channels = NULL;
        const long count =
            ov_read_float(file, &channels, left < FRAMES_A_READ ? (int)left : FRAMES_A_READ, NULL);
        if (count <= 0 || (size_t)ov_info(file, -1)->channels != sound->channels) {
            return report_damage(d, d->offset + (size_t)ov_raw_tell(file));
        }
        for (size_t i = 0; i < (size_t)count * sound->channels; i++) {
            sound->samples[d->done * sound->channels + i] =
                pogo__sample_quantize(channels[i % sound->channels][i / sound->channels]);
        }
        d->done += (size_t)count;
    }
    return true;
}

// The library is given one stream at a time. Given a chain, it leaks if a later stream is damaged,
// and passes over the first if that is only a page long.
static bool visit_streams(const pogo_bytes *bytes, decoder *d,
                          bool (*visit)(decoder *d, OggVorbis_File *file)) {
    const ov_callbacks callbacks = {
        .read_func = read_source, .seek_func = seek_source, .tell_func = tell_source};
    bool is_sound = true;
    d->offset = 0;
    do {
        const pogo_bytes stream = {bytes->data + d->offset,
                                   end_of_stream(bytes, d->offset) - d->offset};
        source input = {.bytes = &stream};
        OggVorbis_File file;
        if (ov_open_callbacks(&input, &file, NULL, 0, callbacks) != 0) {
            return pogo_error_set(
                d->error, POGO_ERROR_FORMAT,
                "%s: offset %zu: the Ogg file holds no Vorbis sound, or its headers are damaged",
                d->name, d->offset);
        }
        is_sound = visit(d, &file);
        ov_clear(&file);
        d->offset += stream.size;
    } while (is_sound && page_size(bytes, d->offset) > 0);
    return is_sound;
}

pogo_sound *pogo__vorbis_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    decoder d = {.name = name, .error = error};
    if (!check_pages(bytes, name, error) || !visit_streams(bytes, &d, measure_stream)) {
        return NULL;
    }
    if (d.format.frames == 0) {
        report_damage(&d, d.offset);
        return NULL;
    }
    d.sound = pogo__sound_allocate(d.format, name, error);
    if (d.sound && !visit_streams(bytes, &d, read_stream)) {
        pogo_sound_free(d.sound);
        return NULL;
    }
    return d.sound;
}
