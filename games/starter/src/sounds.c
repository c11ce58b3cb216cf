#include "sounds.h"

// WAV and Ogg files work here too.
static const char *const EFFECT_FILES[EFFECT_COUNT] = {
    [EFFECT_CRUMBLE] = "sounds/crumble.synth",
    [EFFECT_MENU_MOVE] = "sounds/menu_move.synth",
    [EFFECT_MENU_CHOOSE] = "sounds/menu_choose.synth",
};

bool load_sounds(sound_set *sounds, const pogo_files *files, const char *music, pogo_error *error) {
    for (int i = 0; i < EFFECT_COUNT; i++) {
        sounds->effects[i] = pogo_sound_load(files, EFFECT_FILES[i], error);
        if (!sounds->effects[i]) {
            return false;
        }
    }
    sounds->music = pogo_sound_load(files, music, error);
    return sounds->music != NULL;
}

void free_sounds(const sound_set *sounds) {
    for (int i = 0; i < EFFECT_COUNT; i++) {
        pogo_sound_free(sounds->effects[i]);
    }
    pogo_sound_free(sounds->music);
}

void play_effect(pogo_app *app, const sound_set *sounds, effect which) {
    pogo_mixer_play(pogo_app_mixer(app), sounds->effects[which], NULL);
}

void play_music(pogo_app *app, const sound_set *sounds) {
    const pogo_play_options looping = {.bus = POGO_BUS_MUSIC, .loop = true};
    pogo_mixer_stop(pogo_app_mixer(app), POGO_BUS_MUSIC, 0);
    pogo_mixer_play(pogo_app_mixer(app), sounds->music, &looping);
}
