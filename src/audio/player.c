// Resamples a recording, or starts a song's notes as their times come.
#include "audio/player.h"

static float sample_at(const pogo__player *player, int64_t frame, size_t channel) {
    const pogo_sound *sound = player->sound;
    const int64_t frames = (int64_t)sound->frames;
    if (frame < 0 || frame >= frames) {
        if (!player->is_looping) {
            return 0;
        }
        frame = (frame + frames) % frames;
    }
    return (float)sound->samples[(size_t)frame * sound->channels + channel] / FULL_SCALE;
}

// A Catmull-Rom curve through the four nearest samples.
static float interpolate(const pogo__player *player, size_t channel) {
    const int64_t frame = (int64_t)player->position;
    const float t = (float)(player->position - (double)frame);
    const float before = sample_at(player, frame - 1, channel);
    const float from = sample_at(player, frame, channel);
    const float to = sample_at(player, frame + 1, channel);
    const float after = sample_at(player, frame + 2, channel);
    const float cubic = 3 * (from - to) + after - before;
    const float square = 2 * before - 5 * from + 4 * to - after;
    return from + t * (to - before + t * (square + t * cubic)) / 2;
}

static bool read_samples(pogo__player *player, double tick, pogo__block *block) {
    const pogo_sound *sound = player->sound;
    const double frames = (double)sound->frames;
    for (int32_t i = 0; i < BLOCK_FRAMES && player->position < frames; i++) {
        const float left = interpolate(player, 0);
        block->frames[i] =
            (pogo__stereo){left, sound->channels == 2 ? interpolate(player, 1) : left};
        player->position += tick * sound->sample_rate;
        if (player->is_looping && player->position >= frames) {
            player->position = fmod(player->position, frames);
        }
    }
    return player->position < frames;
}

// A free oscillator, or else the one that has sounded longest.
static pogo__oscillator *take_oscillator(pogo__player *player) {
    pogo__oscillator *oldest = player->oscillators;
    for (size_t i = 0; i < MAX_NOTES_AT_ONCE; i++) {
        pogo__oscillator *oscillator = &player->oscillators[i];
        if (!oscillator->note) {
            return oscillator;
        }
        oldest = oscillator->time > oldest->time ? oscillator : oldest;
    }
    player->residue.left += oldest->last.left;
    player->residue.right += oldest->last.right;
    return oldest;
}

// Starts the notes from `next` that are due by `time`, and returns the first that is not.
static size_t start_notes(pogo__player *player, size_t next, double time) {
    const pogo__song *song = &player->sound->song;
    const pogo__note *notes = song->notes.items;
    const pogo_tone *tones = song->tones.items;
    for (; next < song->notes.count && notes[next].start <= time; next++) {
        *take_oscillator(player) = (pogo__oscillator){
            .note = &notes[next],
            .tone = &tones[notes[next].tone],
            .random = pogo_random_seed(next, 0),
        };
    }
    return next;
}

// An echo may start after the loop has come round, so the last lap is followed along with this one.
static void start_due_notes(pogo__player *player) {
    const pogo__song *song = &player->sound->song;
    const size_t count = song->notes.count;
    if (player->is_looping && player->position >= song->length) {
        player->position = fmod(player->position, song->length);
        player->late_notes = count - player->next_note;
        player->next_note = 0;
    }
    player->late_notes =
        count - start_notes(player, count - player->late_notes, player->position + song->length);
    player->next_note = start_notes(player, player->next_note, player->position);
}

static bool read_song(pogo__player *player, double tick, pogo__block *block) {
    const pogo__song *song = &player->sound->song;
    start_due_notes(player);
    player->position += tick * BLOCK_FRAMES;
    bool is_sounding = false;
    for (size_t i = 0; i < MAX_NOTES_AT_ONCE; i++) {
        if (player->oscillators[i].note) {
            pogo__oscillator_add(&player->oscillators[i], (float)tick, block);
            is_sounding = true;
        }
    }
    pogo__block_add_residue(block, &player->residue);
    return is_sounding || player->is_looping || player->position < song->length ||
           player->next_note < song->notes.count;
}

bool pogo__player_read(pogo__player *player, double tick, pogo__block *block) {
    *block = (pogo__block){0};
    return player->sound->samples ? read_samples(player, tick, block)
                                  : read_song(player, tick, block);
}
