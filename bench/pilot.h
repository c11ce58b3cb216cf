// The real Jumper, screens and all, in Endless, with a solver at the controls.
#ifndef BENCH_PILOT_H
#define BENCH_PILOT_H

#include "game.h"

typedef struct pilot {
    jumper game; // first, so that a frame's `user` is also its pilot
    pogo_game description;
    pogo_app *app;
    const pogo_frame *frame;
    pogo_replay *route;  // through one stretch,
    int32_t route_level; // namely this
} pilot;

// Starts the game on the CPU renderer, or with no window, and goes from its title into play.
bool pilot_start(pilot *player, bool has_window, pogo_error *error);
void pilot_stop(pilot *player);

// Call before each frame. Finds a route if a new stretch has begun, which is none of the game's
// own work. Fails if the run or the game is over.
bool pilot_plan(pilot *player, pogo_error *error);

// Runs a frame of one tick, without waiting for it to be due.
void pilot_frame(pilot *player);

void pilot_press(pilot *player, pogo_button key);

#endif
