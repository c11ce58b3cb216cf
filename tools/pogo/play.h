// What `pogo play` writes over the game.
#ifndef POGO_TOOL_PLAY_H
#define POGO_TOOL_PLAY_H

#include "commands.h"

// Draws a banner at the finish and, for a player, the controls in the first few seconds.
void draw_play_text(const pogo_frame *frame, bool has_player);

#endif
