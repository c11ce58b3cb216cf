// Settles a voice's loop, and passes its reading to the resampler or the sequencer.
#include "audio/player.h"

#include "audio/tone.h"

// Points that are out of order, or are not numbers, give way to the whole sound.
static pogo__resampler make_resampler(const pogo_sound *sound, const pogo_play_options *options) {
    pogo__resampler resampler = {.sound = sound};
    if (!options->loop) {
        return resampler;
    }
    const double frames = (double)sound->frames;
    const double start = round(fmax(options->loop_start, 0) * sound->sample_rate);
    const double end = options->loop_end > 0
                           ? fmin(round(options->loop_end * sound->sample_rate), frames)
                           : frames;
    if (options->loop_start == 0 && options->loop_end == 0 && sound->loop.end > 0) {
        resampler.loop = sound->loop;
    } else if (start < end) {
        resampler.loop = (pogo__loop){(size_t)start, (size_t)end};
    } else {
        resampler.loop.end = sound->frames;
    }
    return resampler;
}

static pogo__sequencer make_sequencer(const pogo__song *song, const pogo_play_options *options) {
    if (!options->loop) {
        return (pogo__sequencer){.song = song};
    }
    const double start = fmax(options->loop_start, 0);
    const double end = options->loop_end > 0 ? fmin(options->loop_end, song->length) : song->length;
    return end - start >= SHORTEST_SONG
               ? (pogo__sequencer){.song = song, .loop_start = start, .loop_end = end}
               : (pogo__sequencer){.song = song, .loop_end = song->length};
}

pogo__player pogo__player_open(pogo_sound *sound, const pogo_play_options *options) {
    pogo__player player = {.sound = sound, .is_looping = options->loop};
    if (pogo__sound_is_song(sound)) {
        player.sequencer = make_sequencer(&sound->song, options);
    } else {
        player.resampler = make_resampler(sound, options);
    }
    if (sound->codec) {
        player.resampler.stream = pogo__stream_take(sound, NULL);
        if (!player.resampler.stream) {
            return (pogo__player){0};
        }
    }
    pogo__sound_share(sound);
    return player;
}

void pogo__player_close(pogo__player *player) {
    if (player->sound && player->sound->codec) {
        pogo__stream_release(player->resampler.stream);
    }
    pogo_sound_free(player->sound);
    player->sound = NULL;
}

bool pogo__player_read(pogo__player *player, double tick, pogo__block *block) {
    *block = (pogo__block){0};
    return pogo__sound_is_song(player->sound)
               ? pogo__sequencer_read(&player->sequencer, tick, block)
               : pogo__resampler_read(&player->resampler, tick, block);
}
