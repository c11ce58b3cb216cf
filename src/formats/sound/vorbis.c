// Loads Ogg Vorbis: a short sound as samples, and a long one to be decoded as it plays.
#include <string.h>

#include "formats/sound/ogg.h"
#include "formats/sound/vorbis_track.h"

enum {
    // Twelve seconds of 44.1 kHz stereo. Below that, a decoder for each voice would save little.
    LEAST_STREAMED_SAMPLES = 1 << 20,
};

// The links of a file, decoded one after another.
typedef struct chain {
    pogo__sample_format format;
    pogo__array samples;
} chain;

static size_t sample_count(pogo__sample_format format) {
    return (size_t)format.frames * (size_t)format.channels;
}

static bool add_track(const pogo__sound_file *file, chain *whole, pogo__vorbis_track *track) {
    const pogo__sample_format format = track->format;
    if (format.channels != whole->format.channels ||
        format.sample_rate != whole->format.sample_rate) {
        return pogo_error_set(file->error, POGO_ERROR_UNSUPPORTED,
                              "%s: joins streams that differ in sample rate or channels",
                              file->name);
    }
    if (format.frames == 0) {
        return true;
    }
    whole->format.frames += format.frames;
    int16_t *samples =
        pogo__sample_format_check(whole->format, file->name, file->error)
            ? pogo__array_add(&whole->samples, sample_count(format), sizeof *samples, file->error)
            : NULL;
    void *decoder = samples ? pogo__vorbis_codec.open(track, file->error) : NULL;
    if (!decoder) {
        return false;
    }
    pogo__vorbis_codec.read(decoder, 0, (size_t)format.frames, samples);
    pogo__vorbis_codec.close(decoder);
    return true;
}

static bool add_links(const pogo__sound_file *file, chain *whole, pogo_bytes rest) {
    for (pogo_bytes link = pogo__ogg_next_link(&rest); link.size > 0;
         link = pogo__ogg_next_link(&rest)) {
        pogo__vorbis_track *track = pogo__vorbis_track_read(file, link);
        const bool is_added = track && add_track(file, whole, track);
        pogo__vorbis_track_free(track);
        if (!is_added) {
            return false;
        }
    }
    return whole->format.frames > 0 || pogo_error_set(file->error, POGO_ERROR_FORMAT,
                                                      "%s: the Vorbis data is missing", file->name);
}

// Frees `first`. `rest` holds any later links.
static pogo_sound *decode_whole(const pogo__sound_file *file, pogo__vorbis_track *first,
                                pogo_bytes rest) {
    chain whole = {.format = first->format};
    whole.format.frames = 0;
    pogo_sound *sound = add_track(file, &whole, first) && add_links(file, &whole, rest)
                            ? pogo__sound_allocate(whole.format, file->name, file->error)
                            : NULL;
    if (sound) {
        memcpy(sound->samples, whole.samples.items, whole.samples.count * sizeof(int16_t));
    }
    pogo__array_free(&whole.samples);
    pogo__vorbis_track_free(first);
    return sound;
}

// Each link of a chain has its own codebooks, which are too slow to change while playing.
static bool suits_streaming(const pogo__vorbis_track *track, pogo_bytes rest) {
    return sample_count(track->format) >= LEAST_STREAMED_SAMPLES &&
           pogo__ogg_next_link(&rest).size == 0;
}

pogo_sound *pogo__vorbis_decode(const pogo__sound_file *file) {
    pogo_bytes rest = file->bytes;
    pogo__vorbis_track *track = pogo__ogg_check_pages(file)
                                    ? pogo__vorbis_track_read(file, pogo__ogg_next_link(&rest))
                                    : NULL;
    if (!track) {
        return NULL;
    }
    const uint64_t loop_start = track->loop_start;
    const uint64_t loop_end = track->loop_end;
    pogo_sound *sound =
        suits_streaming(track, rest)
            ? pogo__sound_from_codec(&pogo__vorbis_codec, track, track->format, file->error)
            : decode_whole(file, track, rest);
    if (sound && loop_end > 0) {
        pogo__sound_file_set_loop(file, sound, loop_start, loop_end);
    }
    return sound;
}
