// Where `pogo play` keeps its progress in each game, for --continue.
#ifndef POGO_TOOL_PLAY_SAVES_H
#define POGO_TOOL_PLAY_SAVES_H

#include "commands.h"

typedef struct play_saves {
    bool continues;     // --continue
    const char *folder; // --saves, or NULL
    pogo_save *save;    // NULL if it is neither read nor written
    bool is_written;
    bool has_failed; // and the player has been told
} play_saves;

// Opens the save of the game that `platformer` was made of, which is in the file at `path`.
bool play_saves_open(play_saves *saves, const pogo_launch *launch, const char *path,
                     const pogo_platformer *platformer, pogo_error *error);
void play_saves_free(play_saves *saves);

// With --continue, starts the run from the save.
bool play_saves_continue(const play_saves *saves, pogo_app *app, pogo_error *error);

// Saves if he has just reached a checkpoint, or taken a key or a pick-up.
void play_saves_on_tick(play_saves *saves, const pogo_frame *frame, const pogo_events *events);

#endif
