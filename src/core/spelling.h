// How near what was typed is to a name, for "did you mean".
#ifndef POGO_CORE_SPELLING_H
#define POGO_CORE_SPELLING_H

#include "core/text.h"

enum {
    MAX_TYPOS = 2, // with more, it is not worth offering
};

// Levenshtein's distance from `typed`, in any letter case, to a `name` in lower case.
size_t pogo__count_typos(pogo__span typed, const char *name);

#endif
