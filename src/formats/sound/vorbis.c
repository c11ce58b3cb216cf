// Reads Ogg Vorbis through libvorbisfile.
#include <stdio.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "formats/sound/sound_file.h"

enum {
    PAGE_HEADER = 27, // ends with the count of the segment sizes that follow it
    PAGE_FLAGS_AT = 5,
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

// The library takes a cut file for a shorter sound. Tags may follow the last page.
static bool check_pages(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    size_t offset = 0;
    bool has_ended = false;
    for (size_t size = page_size(bytes, 0); size > 0; size = page_size(bytes, offset)) {
        has_ended = (bytes->data[offset + PAGE_FLAGS_AT] & LAST_PAGE) != 0;
        offset += size;
    }
    return has_ended || offset == bytes->size ||
           pogo_error_set(error, POGO_ERROR_FORMAT,
                          "%s: offset %zu: the Ogg file is cut short or damaged", name, offset);
}

static bool has_one_format(OggVorbis_File *file) {
    const vorbis_info *first = ov_info(file, 0);
    for (int link = 1; link < ov_streams(file); link++) {
        const vorbis_info *info = ov_info(file, link);
        if (info->channels != first->channels || info->rate != first->rate) {
            return false;
        }
    }
    return true;
}

static bool read_samples(OggVorbis_File *file, pogo_sound *sound) {
    // Opening a chain passes over its first stream if that is only one page long.
    if (ov_streams(file) > 1 && ov_pcm_seek(file, 0) != 0) {
        return false;
    }
    for (size_t done = 0; done < sound->frames;) {
        const size_t left = sound->frames - done;
        float **channels = NULL;
        const long count =
            ov_read_float(file, &channels, left < FRAMES_A_READ ? (int)left : FRAMES_A_READ, NULL);
        if (count <= 0 || (size_t)ov_info(file, -1)->channels != sound->channels) {
            return false;
        }
        for (size_t i = 0; i < (size_t)count * sound->channels; i++) {
            sound->samples[done * sound->channels + i] =
                pogo__sample_quantize(channels[i % sound->channels][i / sound->channels]);
        }
        done += (size_t)count;
    }
    return true;
}

static pogo_sound *read_sound(OggVorbis_File *file, const char *name, pogo_error *error) {
    if (!has_one_format(file)) {
        pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                       "%s: joins streams that differ in sample rate or channels", name);
        return NULL;
    }
    const vorbis_info *info = ov_info(file, 0);
    const pogo__sample_format format = {(uint64_t)ov_pcm_total(file, -1), info->channels,
                                        info->rate};
    pogo_sound *sound = pogo__sound_allocate(format, name, error);
    if (sound && (sound->frames == 0 || !read_samples(file, sound))) {
        pogo_error_set(error, POGO_ERROR_FORMAT,
                       "%s: offset %ld: the Vorbis data is damaged or missing", name,
                       (long)ov_raw_tell(file));
        pogo_sound_free(sound);
        return NULL;
    }
    return sound;
}

pogo_sound *pogo__vorbis_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    if (!check_pages(bytes, name, error)) {
        return NULL;
    }
    source input = {.bytes = bytes};
    const ov_callbacks callbacks = {
        .read_func = read_source, .seek_func = seek_source, .tell_func = tell_source};
    OggVorbis_File file;
    if (ov_open_callbacks(&input, &file, NULL, 0, callbacks) != 0) {
        pogo_error_set(error, POGO_ERROR_FORMAT,
                       "%s: the Ogg file holds no Vorbis sound, or its headers are damaged", name);
        return NULL;
    }
    pogo_sound *sound = read_sound(&file, name, error);
    ov_clear(&file);
    return sound;
}
