// The game's music and its own sound effects. The kit has those for jumps, coins and the like.
#ifndef SOUNDS_H
#define SOUNDS_H

#include <pogo/pogo.h>

// Each has a file, named in sounds.c.
typedef enum effect {
    EFFECT_CRUMBLE,
    EFFECT_MENU_MOVE,
    EFFECT_MENU_CHOOSE,
    EFFECT_COUNT,
} effect;

typedef struct sound_set {
    pogo_sound *music;
    pogo_sound *effects[EFFECT_COUNT];
} sound_set;

// Loads the effects, and the tune in the file `music`. Call free_sounds even if this fails.
bool load_sounds(sound_set *sounds, const pogo_files *files, const char *music, pogo_error *error);
void free_sounds(const sound_set *sounds);

void play_effect(pogo_app *app, const sound_set *sounds, effect which);

// Plays the tune over and over, in place of any other.
void play_music(pogo_app *app, const sound_set *sounds);

#endif
