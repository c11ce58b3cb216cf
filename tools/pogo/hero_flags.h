// --hero and --set, for every command that takes them.
#ifndef POGO_TOOL_HERO_FLAGS_H
#define POGO_TOOL_HERO_FLAGS_H

#include "commands.h"

enum {
    HERO_FLAG_COUNT = 2,
};

// It points into itself, so do not copy it.
typedef struct hero_flags {
    pogo_flag table[HERO_FLAG_COUNT + 1]; // for a row's `include`
    const char *file;
    pogo_flag_list assignments;
} hero_flags;

void hero_flags_init(hero_flags *flags);
void hero_flags_free(hero_flags *flags);

// Adds --hero and then --set to a project.
bool hero_flags_add(const hero_flags *flags, const pogo_files *files, pogo_project *project,
                    pogo_error *error);

// Applies them to `settings`, where there is no level or project.
bool hero_flags_apply(const hero_flags *flags, const pogo_files *files,
                      pogo_controller_settings *settings, pogo_error *error);

#endif
