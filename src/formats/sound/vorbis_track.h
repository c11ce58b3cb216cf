// The Vorbis sound in one link of an Ogg file, still compressed, with the place of every packet.
//
// libvorbisfile takes lengths and places from the numbers on the pages, which are a little wrong in
// files that were cut or repacked. Here they are counted from the packets, so a seek is exact.
#ifndef POGO_FORMATS_SOUND_VORBIS_TRACK_H
#define POGO_FORMATS_SOUND_VORBIS_TRACK_H

#include <vorbis/codec.h>

#include "formats/sound/sound_file.h"

typedef struct pogo__vorbis_packet {
    uint32_t offset;
    uint32_t size;
    uint32_t end; // how many frames it and the packets before it decode to
} pogo__vorbis_packet;

typedef struct pogo__vorbis_track {
    vorbis_info info;
    pogo__array bytes;
    pogo__array packets;
    size_t skipped;             // decoded frames that come before the sound's first
    pogo__sample_format format; // within the limits
    uint64_t loop_start;        // from the tags, in frames
    uint64_t loop_end;          // 0 if they give no loop
} pogo__vorbis_track;

pogo__vorbis_track *pogo__vorbis_track_read(const pogo__sound_file *file, pogo_bytes link);
void pogo__vorbis_track_free(pogo__vorbis_track *track);

// Sets the track's loop from LOOPSTART, with LOOPLENGTH or LOOPEND, or warns that it cannot.
void pogo__vorbis_read_loop(const pogo__sound_file *file, const vorbis_comment *tags,
                            pogo__vorbis_track *track);

// Its source is a track.
extern const pogo__codec pogo__vorbis_codec;

#endif
