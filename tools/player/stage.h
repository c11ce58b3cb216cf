// One level of a plan, loaded and ready to play.
#ifndef POGO_PLAYER_STAGE_H
#define POGO_PLAYER_STAGE_H

#include "player.h"

typedef struct stage {
    pogo_level *file;
    pogo_platformer *platformer;
    pogo_kit *kit;
} stage;

// `mixer` may be NULL. On failure there is nothing to free.
bool stage_load(stage *loaded, const player_plan *plan, int32_t index, pogo_mixer *mixer,
                pogo_error *error);
void stage_free(stage *loaded);

#endif
