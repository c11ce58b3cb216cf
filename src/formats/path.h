// Paths as files write them, where either slash separates folders on any system.
#ifndef POGO_FORMATS_PATH_H
#define POGO_FORMATS_PATH_H

#include "os/path.h"

// Whether it starts with a slash or a drive letter.
bool pogo__path_is_absolute(const char *path);

// What follows the last slash of either kind.
const char *pogo__path_file_name(const char *path);

// The path of what the file `holder` calls `path`, with forward slashes and with `.` and `..`
// worked out, so that one file has one name. A NULL holder only tidies `path`. Fails if too long.
bool pogo__path_resolve(const char *holder, const char *path, pogo__path *resolved,
                        pogo_error *error);

#endif
