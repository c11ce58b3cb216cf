// Decodes a track from any frame, through libvorbis.
#include "formats/sound/vorbis_track.h"

// Frames are counted here from the first that is decoded, skipped or not.
typedef struct vorbis_decoder {
    const pogo__vorbis_track *track;
    vorbis_dsp_state state;
    vorbis_block block;
    size_t next_packet;
    size_t next_frame;
} vorbis_decoder;

static void *open_decoder(void *source, pogo_error *error) {
    pogo__vorbis_track *track = source;
    vorbis_decoder *decoder = pogo__allocate(1, sizeof *decoder, error);
    if (!decoder) {
        return NULL;
    }
    // The headers have served a decoder before, so only memory can be wanting.
    if (vorbis_synthesis_init(&decoder->state, &track->info) != 0) {
        free(decoder);
        pogo__out_of_memory(error);
        return NULL;
    }
    vorbis_block_init(&decoder->state, &decoder->block);
    decoder->track = track;
    return decoder;
}

// Blocks overlap, so decoding starts with the last packet that ends by `frame`, which gives none.
static void seek(vorbis_decoder *decoder, size_t frame) {
    const pogo__vorbis_packet *packets = decoder->track->packets.items;
    size_t low = 0;
    for (size_t high = decoder->track->packets.count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (packets[middle].end <= frame) {
            low = middle;
        } else {
            high = middle;
        }
    }
    vorbis_synthesis_restart(&decoder->state);
    decoder->next_packet = low;
    decoder->next_frame = packets[low].end;
}

static bool decode_packet(vorbis_decoder *decoder) {
    const pogo__vorbis_track *track = decoder->track;
    if (decoder->next_packet == track->packets.count) {
        return false;
    }
    const pogo__vorbis_packet *packets = track->packets.items;
    const pogo__vorbis_packet place = packets[decoder->next_packet];
    ogg_packet packet = {
        .packet = (uint8_t *)track->bytes.items + place.offset,
        .bytes = (long)place.size,
        .granulepos = -1,
        .packetno = (ogg_int64_t)decoder->next_packet++,
    };
    if (vorbis_synthesis(&decoder->block, &packet) == 0) {
        vorbis_synthesis_blockin(&decoder->state, &decoder->block);
    }
    return true;
}

static void read_frames(void *state, size_t first, size_t count, int16_t *samples) {
    vorbis_decoder *decoder = state;
    const size_t channels = (size_t)decoder->track->format.channels;
    const size_t start = first + decoder->track->skipped;
    if (start != decoder->next_frame) {
        seek(decoder, start);
    }
    while (decoder->next_frame < start + count) {
        float **decoded = NULL;
        const size_t ready = (size_t)vorbis_synthesis_pcmout(&decoder->state, &decoded);
        if (ready == 0 && !decode_packet(decoder)) {
            return;
        }
        const size_t wanted = start + count - decoder->next_frame;
        const size_t taken = ready < wanted ? ready : wanted;
        for (size_t i = 0; i < taken; i++, decoder->next_frame++) {
            for (size_t channel = 0; channel < channels && decoder->next_frame >= start;
                 channel++) {
                *samples++ = pogo__sample_quantize(decoded[channel][i]);
            }
        }
        vorbis_synthesis_read(&decoder->state, (int)taken);
    }
}

static void close_decoder(void *state) {
    vorbis_decoder *decoder = state;
    vorbis_block_clear(&decoder->block);
    vorbis_dsp_clear(&decoder->state);
    free(decoder);
}

static void free_track(void *source) {
    pogo__vorbis_track_free(source);
}

const pogo__codec pogo__vorbis_codec = {
    .open = open_decoder, .read = read_frames, .close = close_decoder, .free_source = free_track};
