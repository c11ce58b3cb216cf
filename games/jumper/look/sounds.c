// Loads and plays the sounds.
#include "look/sounds.h"

static const float MUSIC_FADE_SECONDS = 0.8f;

static const char *const PATHS[SOUND_COUNT] = {
    [SOUND_BACK] = "sounds/back.synth",
    [SOUND_CLICK] = "sounds/click.synth",
    [SOUND_COIN] = "sounds/coin.synth",
    [SOUND_CRUMBLE] = "sounds/crumble.synth",
    [SOUND_FALL] = "sounds/fall.synth",
    [SOUND_HIGH_SCORE] = "sounds/high_score.synth",
    [SOUND_HIT] = "sounds/hit.synth",
    [SOUND_JUMP] = "sounds/jump.synth",
    [SOUND_LEVEL_WON] = "sounds/level_won.synth",
    [SOUND_REWIND] = "sounds/rewind.synth",
    [SOUND_SELECT] = "sounds/select.synth",
    [SOUND_SPRING] = "sounds/spring.synth",
    [MUSIC_ENDING] = "sounds/music_ending.synth",
    [MUSIC_HEIGHTS] = "sounds/music_heights.synth",
    [MUSIC_PLAY] = "sounds/music_play.synth",
    [MUSIC_TITLE] = "sounds/music_title.synth",
};

bool sounds_load(sound_set *set, const pogo_files *files, pogo_error *error) {
    for (size_t id = 0; id < SOUND_COUNT; id++) {
        set->sounds[id] = pogo_sound_load(files, PATHS[id], error);
        if (!set->sounds[id]) {
            return false;
        }
    }
    return true;
}

void sounds_free(sound_set *set) {
    for (size_t id = 0; id < SOUND_COUNT; id++) {
        pogo_sound_free(set->sounds[id]);
    }
}

void sounds_play(sound_set *set, sound_id id, const pogo_play_options *options) {
    pogo_mixer_play(set->mixer, set->sounds[id], options);
}

void sounds_set_music(sound_set *set, sound_id tune) {
    if (tune == set->tune) {
        return;
    }
    pogo_voice_stop(set->mixer, set->music, MUSIC_FADE_SECONDS);
    const pogo_play_options looped = {
        .bus = POGO_BUS_MUSIC, .fade_in = MUSIC_FADE_SECONDS, .loop = true};
    set->music = pogo_mixer_play(set->mixer, set->sounds[tune], &looped);
    set->tune = tune;
}

void sounds_set_rewinding(sound_set *set, bool rewinding) {
    if (!rewinding) {
        pogo_voice_stop(set->mixer, set->whirr, 0);
    } else if (!pogo_voice_is_playing(set->mixer, set->whirr)) {
        set->whirr = pogo_mixer_play(set->mixer, set->sounds[SOUND_REWIND],
                                     &(pogo_play_options){.loop = true});
    }
}
