// A course with its files in memory, as the exported game will have it.
#ifndef POGO_TOOL_EXPORT_BUNDLE_H
#define POGO_TOOL_EXPORT_BUNDLE_H

#include "course.h"

// It points into itself, so do not copy it.
typedef struct bundle {
    pogo_kit_game plan; // but for its title and rewinding
    pogo_files table;
    pogo_embedded_file *files;
    pogo_bytes *contents;
    pogo_kit_level *levels;
    size_t size; // of all the files
} bundle;

// Fails unless every level loads from the bundle alone. It points into `found`. Free it either way.
bool bundle_make(bundle *made, const course *found, pogo_error *error);
void bundle_free(bundle *made);

// Writes the plan as a C file with a main.
bool write_plan(const pogo_kit_game *plan, const char *path, pogo_error *error);

// Writes the plan's names and text files as one, from which the build learns what font it needs.
bool write_texts(const pogo_kit_game *plan, const char *path, pogo_error *error);

#endif
