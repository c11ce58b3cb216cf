// The flags that say how a level is to be played, for every command that takes them.
#ifndef POGO_TOOL_LEVEL_FLAGS_H
#define POGO_TOOL_LEVEL_FLAGS_H

#include <stdio.h>

#include "commands.h"

enum {
    HERO_FLAG_COUNT = 2,
    ROLE_FLAG_COUNT = 8,
};

// --hero and --set. It points into itself, so do not copy it.
typedef struct hero_flags {
    pogo_flag table[HERO_FLAG_COUNT + 1]; // for a row's `include`
    const char *file;
    pogo_flag_list assignments;
} hero_flags;

void hero_flags_init(hero_flags *flags);
void hero_flags_free(hero_flags *flags);

// Applies --hero and then --set to `settings`.
bool hero_flags_apply(const hero_flags *flags, const pogo_files *files,
                      pogo_controller_settings *settings, pogo_error *error);

// Those two, --level, and the flags that give names a meaning. Do not copy it either.
typedef struct level_flags {
    pogo_flag table[ROLE_FLAG_COUNT + 3]; // for a row's `include`
    const char *level_name;               // or NULL
    hero_flags hero;
    pogo_flag_list names[ROLE_FLAG_COUNT];

    // What level_flags_resolve's result points to.
    pogo_controller_settings settings;
    pogo_role_override *overrides;
} level_flags;

void level_flags_init(level_flags *flags);
void level_flags_free(level_flags *flags);

// Fills in the rules for `level`, which hold until the next call. The hero is the default one,
// changed by the level's hero_ properties, then by --hero, then by --set.
bool level_flags_resolve(level_flags *flags, const pogo_files *files, const pogo_level *level,
                         pogo_platformer_options *rules, pogo_error *error);

// Resolves the rules and makes the platformer.
pogo_platformer *level_flags_create_platformer(level_flags *flags, const pogo_files *files,
                                               const pogo_level *level, pogo_error *error);

// Prints what was taken for what, and how the hero differs from the default one.
void print_findings(FILE *stream, const pogo_platformer *platformer);

typedef struct replay_note {
    char text[POGO_REPLAY_NOTE_SIZE];
} replay_note;

// The note for a replay made on `platformer`: its level, that level's hash and the settings.
replay_note make_replay_note(const pogo_platformer *platformer);

// Fails if a replay was made on other content or settings, saying which. Other mismatches, such as
// another game's replay, are left to pogo_replay_matches.
bool check_replay_note(const pogo_replay_info *replay, const pogo_platformer *platformer,
                       pogo_error *error);

#endif
