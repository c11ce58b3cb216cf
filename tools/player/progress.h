// What the player keeps in the save.
#ifndef POGO_PLAYER_PROGRESS_H
#define POGO_PLAYER_PROGRESS_H

#include "player.h"

enum {
    PROGRESS_VERSION = 1,
};

// The fewest ticks in which the level was finished; 0 if it never was.
int64_t best_ticks(pogo_app *app, const player_level *level);
void save_finish(const pogo_frame *frame, const player_level *level);

// Whether a tick had a checkpoint, a pick-up or a key.
bool is_worth_saving(const pogo_events *events);

// Where an unfinished world was left, for pogo_start_options; NULL if there is no such place.
const char *saved_place(pogo_app *app, const player_level *level);
void save_place(const pogo_frame *frame, const player_level *level);

bool saved_sound(pogo_app *app);
void save_sound(pogo_app *app, bool has_sound);

#endif
