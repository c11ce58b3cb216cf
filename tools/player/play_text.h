// What is written over a level that is played with no code.
#ifndef POGO_PLAYER_PLAY_TEXT_H
#define POGO_PLAYER_PLAY_TEXT_H

#include <pogo/pogo.h>

#define INK pogo_color_rgb(0x1f1635)
#define GOLD pogo_color_rgb(0xffe866)

typedef enum play_hints {
    HINTS_NONE,
    HINTS_FOR_DESIGNER,
    HINTS_FOR_PLAYER,
} play_hints;

// How many view pixels one of the text's own takes.
float text_scale(const pogo_frame *frame);

// Makes the batch draw in the text's own pixels, and returns the view's size in them.
pogo_vec2 begin_text(const pogo_frame *frame);

// Draws a banner at the finish, and the controls in the first few `seconds` of play.
void draw_play_text(const pogo_frame *frame, play_hints hints, double seconds);

#endif
