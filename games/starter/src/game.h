// What the game keeps outside its rules. Every callback gets it as `frame->user`.
//
// The hero, the coins and all else that changes in play are not here. They are in the state of the
// run, which Pogo keeps so that it can record and rewind it: see `frame->current`.
#ifndef GAME_H
#define GAME_H

#include "stage.h"

#define GAME_TITLE "Starter"

typedef struct game {
    const char *map;  // the one that is showing, or that could not be loaded
    bool is_backdrop; // it is only there to be looked at, as behind the title
    stage stage;
    int level;        // the row of LEVELS that is in play
    int next_level;   // the one to play once the screen has faded
    bool has_screens; // false if the command line went straight to one map
} game;

// Whether a map is running, as a level or as a backdrop.
bool has_run(const pogo_frame *frame);

// Ends any run, loads `self->map` and starts it. On failure there is no run.
bool start_map(game *self, pogo_app *app, pogo_error *error);

// Loads the running map's files again, and leaves the hero where he is. A failure changes nothing.
bool reload_map(game *self, pogo_app *app, pogo_error *error);

#endif
