// Finds a file whose name was written in the wrong letter case, as happens on Windows and macOS.
#ifndef POGO_FORMATS_LETTER_CASE_H
#define POGO_FORMATS_LETTER_CASE_H

#include "os/path.h"

// Whether anything is at `path`. If something is there only in another letter case, corrects
// `path`.
bool pogo__find_in_any_case(pogo__path *path);

#endif
