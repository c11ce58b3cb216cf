// Draws a moment of a run: the sky, the course, Bob and the effects.
#ifndef JUMPER_LOOK_STAGE_H
#define JUMPER_LOOK_STAGE_H

#include "look/effects.h"

typedef struct stage {
    jumper_moment moment;
    const effect_set *effects;
    const jumper_bob *ghost; // may be NULL
    float over_seconds;      // since the run ended
    float look_down;         // how much lower than the rules' view to look
    int32_t first_level;     // of the run
    bool shakes;
} stage;

// Covers the view, and leaves the batch with no camera.
void stage_draw(const canvas *on, const stage *scene);

#endif
