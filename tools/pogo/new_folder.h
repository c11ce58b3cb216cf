// The paths in which CMake cannot build, however a project quotes them.
#ifndef POGO_TOOL_NEW_FOLDER_H
#define POGO_TOOL_NEW_FOLDER_H

#include "commands.h"

// Fails, naming the character, if a game could not be built in this full path.
bool check_buildable(const char *path, pogo_error *error);

// Warns if it could be, but not with its assets embedded.
void warn_of_release_build(const char *path);

#endif
