// Paths as files write them, where either slash separates folders on any system.
#ifndef POGO_FORMATS_PATH_H
#define POGO_FORMATS_PATH_H

#include <pogo/files.h>

#include "os/path.h"

// Whether it starts with a slash, a drive letter or the name of a server.
bool pogo__path_is_absolute(const char *path);

// What follows the last slash of either kind.
const char *pogo__path_file_name(const char *path);

// Puts `files->folder` before a relative path, to give what the disk is asked for.
bool pogo__path_put_in_folder(const pogo_files *files, pogo__path *path, pogo_error *error);

// The path of what the file `holder` calls `path`, with forward slashes and with `.` and `..`
// worked out, so that one file has one name. A `..` stays where it follows a symbolic link among
// `files`, since it leads above the link's target. A NULL holder only tidies `path`. Fails if too
// long.
bool pogo__path_resolve(const pogo_files *files, const char *holder, const char *path,
                        pogo__path *resolved, pogo_error *error);

// The same as text alone, for paths that do not start where those of `files` do.
bool pogo__path_join(const char *holder, const char *path, pogo__path *joined, pogo_error *error);

#endif
