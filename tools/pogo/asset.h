// Any file that Pogo reads, loaded as whichever it is.
#ifndef POGO_TOOL_ASSET_H
#define POGO_TOOL_ASSET_H

#include "commands.h"

// Either a level with its art, or a sheet.
typedef struct asset {
    const char *path;
    pogo_format format; // unknown for a text level
    pogo_level *level;
    pogo_level_art *art;
    pogo_sheet *sheet;
} asset;

// `level_name` may be NULL. Free the asset whether or not this succeeds.
bool asset_load(asset *loaded, const char *path, const char *level_name, pogo_error *error);
void asset_free(asset *loaded);

#endif
