// Jumper's sounds and music, which are synthesiser text files in assets/sounds.
#ifndef JUMPER_LOOK_SOUNDS_H
#define JUMPER_LOOK_SOUNDS_H

#include <pogo/pogo.h>

typedef enum sound_id {
    SOUND_BACK,
    SOUND_CLICK,
    SOUND_COIN,
    SOUND_CRUMBLE,
    SOUND_FALL,
    SOUND_HIGH_SCORE,
    SOUND_HIT,
    SOUND_JUMP,
    SOUND_LEVEL_WON,
    SOUND_REWIND,
    SOUND_SELECT,
    SOUND_SPRING,
    MUSIC_ENDING,
    MUSIC_HEIGHTS,
    MUSIC_PLAY,
    MUSIC_TITLE,
    SOUND_COUNT,
} sound_id;

typedef struct sound_set {
    pogo_mixer *mixer; // borrowed; NULL is silence
    pogo_sound *sounds[SOUND_COUNT];
    sound_id tune; // what `music` is playing
    pogo_voice music;
    pogo_voice whirr; // of rewinding
} sound_set;

// Fills in an all-zero `set`. Free it whether or not this succeeds.
bool sounds_load(sound_set *set, const pogo_files *files, pogo_error *error);
void sounds_free(sound_set *set);

// Plays an effect. `options` may be NULL.
void sounds_play(sound_set *set, sound_id id, const pogo_play_options *options);

// Fades over to a tune, unless it is playing already.
void sounds_set_music(sound_set *set, sound_id tune);

// Starts or stops the sound of rewinding.
void sounds_set_rewinding(sound_set *set, bool rewinding);

#endif
