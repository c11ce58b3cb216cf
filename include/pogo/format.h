// Tells what a file is by its content, since a name such as ".json" can mean many things.
// The loaders do this for themselves; it is here for tools that accept any file.
#ifndef POGO_FORMAT_H
#define POGO_FORMAT_H

#include <pogo/files.h>

POGO_BEGIN_C

// Later releases may add more.
typedef enum pogo_format {
    POGO_FORMAT_UNKNOWN, // anything else, text levels included
    POGO_FORMAT_PNG,
    POGO_FORMAT_JPEG,
    POGO_FORMAT_ASEPRITE,
    POGO_FORMAT_ASEPRITE_JSON,
    POGO_FORMAT_TEXTURE_PACKER,
    POGO_FORMAT_LIBGDX,
    POGO_FORMAT_STARLING,
    POGO_FORMAT_TILED_MAP, // XML or JSON, as are the next two
    POGO_FORMAT_TILED_TILESET,
    POGO_FORMAT_TILED_TEMPLATE,
    POGO_FORMAT_LDTK_PROJECT,
    POGO_FORMAT_LDTK_LEVEL,
    POGO_FORMAT_TILED_WORLD,
} pogo_format;

// What a file's content appears to be. It allocates nothing, and does not check that it is sound.
POGO_API pogo_format pogo_format_of(pogo_bytes bytes);

// A name for people, such as "Tiled map".
POGO_API const char *pogo_format_name(pogo_format format);

POGO_END_C

#endif
