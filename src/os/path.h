// Paths as this system reads them. Nothing here touches the disk.
#ifndef POGO_OS_PATH_H
#define POGO_OS_PATH_H

#include <pogo/disk.h>

enum {
    PATH_SIZE = POGO_PATH_SIZE,
};

typedef pogo_disk_path pogo__path;

// The length of the start that `..` cannot climb out of, separator included: "/", or on Windows
// also "C:/", "C:" and "//server/share/". It is 0 for a relative path.
size_t pogo__path_root_length(const char *path);

// The length of what comes before the last name, separator included. A backslash is a separator
// only where the system says so.
size_t pogo__path_folder_length(const char *path);

// The folder that holds `path`.
pogo__path pogo__path_folder(const char *path);

#endif
