// A stage is one map, with all that it takes to play it: its rules, pictures and sounds.
#ifndef STAGE_H
#define STAGE_H

#include "sounds.h"

typedef struct stage {
    pogo_kit *kit; // the map and its rules, with a camera and the stock art and sounds
    pogo_atlas *art;
    sound_set sounds;
} stage;

// Loads a map of assets/ into a stage that is all zero. Call free_stage even if this fails.
bool load_stage(stage *loaded, pogo_app *app, const char *map, pogo_error *error);
void free_stage(const stage *old);

// The stage's rules, in the form that the app runs.
const pogo_sim *stage_rules(const stage *loaded);

#endif
