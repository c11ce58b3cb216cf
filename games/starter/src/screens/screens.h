// The game's screens. Each is a pogo_scene with a file of its own, drawn over the running map.
//
// pogo_scene_switch goes to another screen. pogo_scene_push opens one on top, and pogo_scene_pop
// closes it again. The settings screen is Pogo's own: see SETTINGS in main.c.
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include <pogo/pogo.h>

#define FADE_SECONDS 0.6f
#define NO_FADE 0.0f

extern const pogo_scene TITLE_SCREEN;
extern const pogo_scene PLAY_SCREEN;
extern const pogo_scene PAUSE_SCREEN;
extern const pogo_scene ENDING_SCREEN;
extern const pogo_scene ERROR_SCREEN;

// These open the error screen with a message, and close it if it is open.
void show_error(const pogo_frame *frame, const pogo_error *error);
void hide_error(const pogo_frame *frame);

#endif
