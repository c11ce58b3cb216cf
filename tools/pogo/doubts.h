// Says what was not understood in a level, and the lines that would settle it.
#ifndef POGO_TOOL_DOUBTS_H
#define POGO_TOOL_DOUBTS_H

#include <stdio.h>

#include "report.h"

// Prints the first few doubts and unread names, or all. Returns whether there are any.
bool print_doubts(FILE *stream, const pogo_platformer_info *info, bool is_whole);

// Adds the lists `unread` and `doubts`. They are empty if `info` is NULL.
void report_doubts(report *out, const pogo_platformer_info *info);

#endif
