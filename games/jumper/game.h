// Everything that Jumper keeps outside its world. The world itself belongs to the app, and reaches
// each callback as `frame->current`.
#ifndef JUMPER_GAME_H
#define JUMPER_GAME_H

#include "ghost.h"
#include "launch.h"
#include "look/effects.h"
#include "rules/prover.h"
#include "screens/screens.h"
#include "settings.h"

typedef struct jumper {
    pogo_game description;
    pogo_bindings default_bindings;
    launch_flags flags;

    art_set art;
    sound_set sounds;
    effect_set effects;
    jumper_prover *prover;
    pogo_random random; // for new seeds

    // What the next run will be.
    jumper_mode mode;
    uint64_t seed;
    int32_t first_level;

    ghost ghost;
    pogo_replay *shown; // the replay being watched, or playing behind the title
    uint32_t leaps;     // the run's, when effects were last dropped
    float seconds;      // for scenery and menus; it stands still in a pause
    float over_seconds; // since the run ended
    screen_state screens;
} jumper;

// Sets up `game`, which must then stay where it is, and returns what pogo_run needs.
const pogo_game *jumper_describe(jumper *game);

// What to draw a frame with.
canvas jumper_canvas(const pogo_frame *frame);

// Shows the translation of `text` for a few seconds.
void jumper_notify(pogo_app *app, const char *text, const pogo_placeholder *values);

// A seed that is short enough to pass on to a friend.
uint64_t jumper_new_seed(jumper *game);

// How the next run begins, with its first course proven.
bool jumper_next_setup(jumper *game, pogo_setup *setup, pogo_error *error);

// Starts showing `replay` and takes it over. It may be NULL, after a failure that filled in
// `error`.
bool jumper_show(const pogo_frame *frame, pogo_replay *replay, bool is_backdrop, pogo_error *error);

// Starts the solver playing a new level behind the menus.
void jumper_show_solver(const pogo_frame *frame);

#endif
