// The reader of Tiled's maps, worlds, tilesets and templates, in XML or JSON.
#ifndef POGO_FORMATS_TILED_TILED_H
#define POGO_FORMATS_TILED_TILED_H

#include <pogo/files.h>

#include "level/builder.h"

// Adds one level, or one for each map of a world. That of a lone tileset has no layers, and that of
// a template has one object. `error` is the builder's, and must not be NULL.
bool pogo__tiled_read(pogo__builder *builder, const pogo_files *files, const char *path,
                      pogo_bytes bytes, pogo_error *error);

#endif
