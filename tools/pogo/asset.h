// Any file that Pogo reads, loaded as whichever it is.
#ifndef POGO_TOOL_ASSET_H
#define POGO_TOOL_ASSET_H

#include "guard.h"

// Either a level with its art, or a sheet.
typedef struct asset {
    const char *path;
    const char *level_name; // may be NULL
    pogo_format format;     // unknown for a text level
    pogo_level *level;
    pogo_level_art *art;
    pogo_sheet *sheet;
    file_guard inputs; // all that was read for it
} asset;

// A subcommand that does one thing with one file.
typedef struct asset_command {
    pogo_command command; // its flags set the file's path and level name, and the options
    asset *file;
    const void *options;
    bool (*act)(const asset *file, const void *options, pogo_error *error);
} asset_command;

// Reads the flags, loads the file, acts on it and frees it. Returns a pogo_exit.
int run_asset_command(const asset_command *job, int argc, char **argv);

#endif
