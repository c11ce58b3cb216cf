// Where a line may be broken.
#ifndef POGO_GFX_TEXT_LINE_BREAK_H
#define POGO_GFX_TEXT_LINE_BREAK_H

#include "gfx/text/markup.h"

// The start of the last character, after `first` and no later than `last`, that may begin a line.
// NULL if there is none. Both are at characters of one line.
const char *pogo__last_line_break(pogo__reader first, const char *last);

#endif
