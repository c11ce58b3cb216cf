// The operating system's files, for formats/files.c.
#ifndef POGO_FORMATS_DISK_H
#define POGO_FORMATS_DISK_H

#include <pogo/files.h>

#include "formats/path.h"

// Whether anything is at `path`. If something is there only in another letter case, corrects
// `path`.
bool pogo__disk_find(pogo__path *path);

// Reads a regular file. Anything else is refused without waiting on it.
pogo_bytes pogo__disk_read(const char *path, pogo_error *error);

#endif
