// Says what was not understood in a level, and the lines that would settle it.
#ifndef POGO_TOOL_DOUBTS_H
#define POGO_TOOL_DOUBTS_H

#include <stdio.h>

#include "report.h"
#include "text_buffer.h"

typedef struct doubts_options {
    bool is_whole;     // and not only the first few
    text_buffer *told; // optional: keeps what has been printed, from level to level
    bool skips_told;
} doubts_options;

// Prints the doubts and the unread names. Returns whether it printed any.
bool print_doubts(FILE *stream, const pogo_platformer_info *info, const doubts_options *options);

// The same for all the rooms of a game, with nothing said twice.
bool print_game_doubts(FILE *stream, const pogo_platformer *platformer,
                       const doubts_options *options);

// Adds the lists `unread` and `doubts`. They are empty if `info` is NULL, and are of all the rooms
// of `world` unless that is.
void report_doubts(report *out, const pogo_platformer_info *info, const pogo_platformer *world);

#endif
