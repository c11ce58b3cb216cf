// What is shown over a run: the score, the height, and two buttons for the mouse or a finger.
#ifndef JUMPER_LOOK_HUD_H
#define JUMPER_LOOK_HUD_H

#include "look/stage.h"

// In view pixels.
#define PAUSE_BUTTON ((pogo_rect){VIEW_WIDTH - 26, 4, 22, 22})
#define REWIND_BUTTON ((pogo_rect){VIEW_WIDTH - 51, 4, 22, 22})

void hud_draw(const canvas *on, const stage *scene, const pogo_run_status *run);

#endif
