// What a replay of the stock rules says it was made on.
#ifndef POGO_TOOL_REPLAY_NOTE_H
#define POGO_TOOL_REPLAY_NOTE_H

#include "commands.h"

typedef struct replay_note {
    char text[POGO_REPLAY_NOTE_SIZE];
} replay_note;

// The note for a replay made on `platformer`: its level, that level's hash and the settings.
replay_note make_replay_note(const pogo_platformer *platformer);

// Whether the replay was made on the level as `platformer` read it, with whatever settings.
bool is_level_of_replay(const pogo_replay_info *replay, const pogo_platformer *platformer);

// Fails if a replay was made on other content or settings, saying which. Other mismatches, such as
// another game's replay, are left to pogo_replay_matches.
bool check_replay_note(const pogo_replay_info *replay, const pogo_platformer *platformer,
                       pogo_error *error);

// Whether it was made in a world, and the sibling of `level` in which that starts, or NULL.
bool is_replay_of_world(const pogo_replay_info *replay);
const pogo_level *find_start_of_replay(const pogo_replay_info *replay, const pogo_level *level);

#endif
