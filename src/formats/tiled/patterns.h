// A world's patterns: regular expressions that place maps by the numbers in their names.
#ifndef POGO_FORMATS_TILED_PATTERNS_H
#define POGO_FORMATS_TILED_PATTERNS_H

#include "formats/tiled/node.h"

enum {
    TILED_MAX_PATTERNS = 64,
};

// Is given a matching file's name, and its rectangle in the world.
typedef void pogo__tiled_match(pogo__node pattern, const char *name, pogo_rect area, void *user);

// Tries each of a world's patterns in turn on the names in its folder, in order of name.
void pogo__tiled_match_patterns(pogo__node world, pogo__tiled_match *on_match, void *user);

#endif
