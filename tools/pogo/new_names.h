// Puts a new game's names into a template's files.
#ifndef POGO_TOOL_NEW_NAMES_H
#define POGO_TOOL_NEW_NAMES_H

#include "commands.h"

enum {
    PROGRAM_NAME_SIZE = 64,
};

typedef struct game_names {
    const char *title;               // the folder's name, with no control character
    char program[PROGRAM_NAME_SIZE]; // a form of it that CMake and a shell take unquoted
    const char *prefix;              // where Pogo is installed, or ""
} game_names;

// It points to both arguments.
game_names name_game(const char *title, const char *prefix);

// Writes one of a template's files to `path`.
bool write_named(const char *path, const pogo_embedded_file *file, const game_names *names,
                 pogo_error *error);

#endif
