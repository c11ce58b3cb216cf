// The flags and the project file that say how a level is to be played.
#ifndef POGO_TOOL_LEVEL_FLAGS_H
#define POGO_TOOL_LEVEL_FLAGS_H

#include "hero_flags.h"

enum {
    ROLE_FLAG_COUNT = 8,
    MEANING_FLAG_COUNT = ROLE_FLAG_COUNT + 5,
};

// It points into itself, so do not copy it.
typedef struct level_flags {
    pogo_flag table[3];                        // all of them, for a row's `include`
    pogo_flag meaning[MEANING_FLAG_COUNT + 1]; // all but --project
    const char *level_name;                    // or NULL
    const char *project_path;                  // or NULL
    bool is_world;
    bool is_no_world;
    hero_flags hero;
    pogo_flag_list names[ROLE_FLAG_COUNT];
    pogo_flag_list roles;

    // What level_flags_prepare makes of `names` and `roles`.
    pogo_role_override *overrides;
    size_t override_count;
    const char **route_fields;
    size_t route_field_count;
    char *texts;

    pogo_project *project; // of the level in hand, with the hero's flags added
} level_flags;

void level_flags_init(level_flags *flags);
void level_flags_free(level_flags *flags);

// Reads the flags that give names a meaning. With several files, one may lack a name, though it may
// not lack a start or a goal.
bool level_flags_prepare(level_flags *flags, bool has_several_files, pogo_error *error);

// Opens --project or else the project of the level at `path`, which may have none. A NULL path
// stands for the working folder, which must have one.
bool level_flags_open_project(level_flags *flags, const pogo_files *files, const char *path,
                              pogo_error *error);

// Adds the hero's flags to `project`, and keeps it in place of the last. It frees it on failure.
bool level_flags_take_project(level_flags *flags, const pogo_files *files, pogo_project *project,
                              pogo_error *error);

// The path of the project file that is in use, or NULL.
const char *level_flags_project_path(const level_flags *flags);

// The folder, with its slash, whose lang/ translates a level: the project's, or else the level's.
pogo_disk_path level_flags_home(const level_flags *flags, const char *level_path);

// Fills in the rules for `level`, which hold until the next call. The hero is the default one,
// changed by the project, by the level's hero_ properties, by --hero and by --set, in that order.
bool level_flags_resolve(level_flags *flags, const pogo_level *level,
                         pogo_platformer_options *rules, pogo_error *error);

// Whether `level` is to be played with its siblings, as one world.
bool level_flags_is_world(level_flags *flags, const pogo_level *level);

// The level to resolve and to make a game of. In a world that is the room in which the hero starts,
// since its hero_ properties and its [level] section are the game's.
const pogo_level *level_flags_find_start(level_flags *flags, const pogo_level *level);

#endif
