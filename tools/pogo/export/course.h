// The levels that a game with no code is made of, in order, and the files that they need.
#ifndef POGO_TOOL_EXPORT_COURSE_H
#define POGO_TOOL_EXPORT_COURSE_H

#include "../guard.h"
#include "../level_flags.h"

// It points into itself, so do not copy it.
typedef struct course {
    level_flags flags;
    file_guard inputs;
    pogo_kit_level *levels; // their paths are absolute; it owns those and the names
    int32_t level_count;
    pogo_disk_path home; // the folder that may have lang/, with its slash
} course;

void course_init(course *found);
void course_free(course *found);

// Reads the level or world at an absolute path, or the levels that the project there lists.
bool course_read(course *found, const char *path, bool is_project, pogo_error *error);

#endif
