// Takes a Vorbis stream's packets out of their pages, and counts their frames without decoding.
#include "formats/sound/vorbis_track.h"

#include <string.h>

#include "formats/sound/ogg.h"

enum {
    HEADER_PACKETS = 3,
};

typedef struct track_reader {
    const pogo__sound_file *file;
    pogo__vorbis_track *track;
    size_t offset; // of the page in hand
    vorbis_comment tags;
    int32_t headers; // read so far
    long block_size; // of the last packet
    uint32_t decoded;
    // At the last packet that gave its place: that place, and `decoded`.
    bool is_placed;
    int64_t granule;
    uint32_t decoded_then;
} track_reader;

static bool fail(const track_reader *reader) {
    const char *cause = reader->headers < HEADER_PACKETS
                            ? "the Ogg file holds no Vorbis sound, or its headers are damaged"
                            : "the Vorbis data is damaged or missing";
    return pogo_error_set(reader->file->error, POGO_ERROR_FORMAT, "%s: offset %zu: %s",
                          reader->file->name, reader->offset, cause);
}

static bool read_header(track_reader *reader, ogg_packet *packet) {
    pogo__vorbis_track *track = reader->track;
    if (vorbis_synthesis_headerin(&track->info, &reader->tags, packet) != 0) {
        return fail(reader);
    }
    reader->headers++;
    track->format.channels = track->info.channels;
    track->format.sample_rate = track->info.rate;
    return true;
}

// A sound may begin or end within a packet, which its first or last place shows by falling short of
// what was decoded. No more than that packet's `frames` are dropped, whatever the place claims.
static void trim(track_reader *reader, const ogg_packet *packet, uint32_t frames) {
    const int64_t claimed = packet->granulepos - reader->granule;
    const uint32_t decoded = reader->decoded - reader->decoded_then;
    const uint32_t excess = claimed >= 0 && claimed < decoded ? decoded - (uint32_t)claimed : 0;
    const uint32_t dropped = excess < frames ? excess : frames;
    if (packet->e_o_s || !reader->is_placed) {
        reader->track->format.frames -= dropped;
        reader->track->skipped += packet->e_o_s ? 0 : dropped;
    }
    reader->is_placed = true;
    reader->granule = packet->granulepos;
    reader->decoded_then = reader->decoded;
}

static bool keep_packet(track_reader *reader, const ogg_packet *packet) {
    pogo__vorbis_track *track = reader->track;
    pogo_error *error = reader->file->error;
    const pogo__vorbis_packet place = {(uint32_t)track->bytes.count, (uint32_t)packet->bytes,
                                       reader->decoded};
    uint8_t *bytes = pogo__array_add(&track->bytes, place.size, 1, error);
    pogo__vorbis_packet *kept =
        bytes ? pogo__array_add(&track->packets, 1, sizeof *kept, error) : NULL;
    if (kept) {
        memcpy(bytes, packet->packet, place.size);
        *kept = place;
    }
    return kept != NULL;
}

// A packet decodes to the frames from the middle of the last block to the middle of its own. One
// that is not sound is passed over, as the specification asks.
static bool read_sound(track_reader *reader, ogg_packet *packet) {
    pogo__vorbis_track *track = reader->track;
    const long size = vorbis_packet_blocksize(&track->info, packet);
    if (size <= 0) {
        return true;
    }
    const uint32_t frames = reader->block_size > 0 ? (uint32_t)(reader->block_size + size) / 4 : 0;
    reader->block_size = size;
    reader->decoded += frames;
    track->format.frames += frames;
    if (packet->granulepos >= 0) {
        trim(reader, packet, frames);
    }
    return pogo__sample_format_check(track->format, reader->file->name, reader->file->error) &&
           keep_packet(reader, packet);
}

static bool read_packets(track_reader *reader, ogg_stream_state *stream) {
    for (;;) {
        ogg_packet packet;
        const int status = ogg_stream_packetout(stream, &packet);
        if (status <= 0) {
            return status == 0 || fail(reader);
        }
        if (!(reader->headers < HEADER_PACKETS ? read_header : read_sound)(reader, &packet)) {
            return false;
        }
    }
}

// Streams of other kinds, such as a cover picture, may share the link.
static int find_serial_number(pogo_bytes link) {
    for (ogg_page page; pogo__ogg_next_page(&link, &page) && ogg_page_bos(&page);) {
        if (pogo__bytes_have(&(pogo_bytes){page.body, (size_t)page.body_len}, 0, "\1vorbis")) {
            return ogg_page_serialno(&page);
        }
    }
    return 0;
}

static bool read_pages(track_reader *reader, pogo_bytes link) {
    ogg_stream_state stream;
    if (ogg_stream_init(&stream, find_serial_number(link)) != 0) {
        return pogo__out_of_memory(reader->file->error);
    }
    bool is_read = true;
    for (ogg_page page; is_read && pogo__ogg_next_page(&link, &page);) {
        if (ogg_page_serialno(&page) == stream.serialno) {
            reader->offset = (size_t)(page.header - reader->file->bytes.data);
            is_read = ogg_stream_pagein(&stream, &page) == 0 ? read_packets(reader, &stream)
                                                             : fail(reader);
        }
    }
    ogg_stream_clear(&stream);
    return is_read && (reader->headers == HEADER_PACKETS || fail(reader));
}

// The first decoder unpacks the codebooks into `info`, which later ones then only read.
static bool unpack_codebooks(const track_reader *reader) {
    vorbis_dsp_state state;
    if (vorbis_synthesis_init(&state, &reader->track->info) != 0) {
        return fail(reader);
    }
    vorbis_dsp_clear(&state);
    return true;
}

pogo__vorbis_track *pogo__vorbis_track_read(const pogo__sound_file *file, pogo_bytes link) {
    pogo__vorbis_track *track = pogo__allocate(1, sizeof *track, file->error);
    if (!track) {
        return NULL;
    }
    track_reader reader = {
        .file = file, .track = track, .offset = (size_t)(link.data - file->bytes.data)};
    vorbis_info_init(&track->info);
    vorbis_comment_init(&reader.tags);
    if (pogo__array_reserve(&track->bytes, link.size, 1, file->error) &&
        read_pages(&reader, link) && unpack_codebooks(&reader) &&
        pogo__sample_format_check(track->format, file->name, file->error)) {
        pogo__vorbis_read_loop(file, &reader.tags, track);
    } else {
        pogo__vorbis_track_free(track);
        track = NULL;
    }
    vorbis_comment_clear(&reader.tags);
    return track;
}

void pogo__vorbis_track_free(pogo__vorbis_track *track) {
    if (track) {
        vorbis_info_clear(&track->info);
        pogo__array_free(&track->bytes);
        pogo__array_free(&track->packets);
        free(track);
    }
}
