// Reads an LDtk project, from version 0.9 on, with all its worlds and levels.
#ifndef POGO_FORMATS_LDTK_LDTK_H
#define POGO_FORMATS_LDTK_LDTK_H

#include <pogo/files.h>

#include "level/builder.h"

// `error` is the builder's.
bool pogo__ldtk_read(pogo__builder *builder, const pogo_files *files, const char *path,
                     pogo_bytes bytes, pogo_error *error);

#endif
