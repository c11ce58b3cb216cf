// The files that the flags write.
#ifndef POGO_APP_OUTPUTS_H
#define POGO_APP_OUTPUTS_H

#include <pogo/watch.h>

#include "app/settings.h"

typedef struct pogo__outputs {
    const pogo__settings *settings;
    const pogo_watcher *watcher; // knows every file that the game has read
} pogo__outputs;

// Fails if `flag` would write over an input, or another flag's file. A game may read a file at any
// time, so ask before each write. `path` may be NULL.
bool pogo__outputs_allow(const pogo__outputs *outputs, const char *flag, const char *path,
                         pogo_error *error);

// Asks that of --screenshot and --record, so that a clash is heard of before the run.
bool pogo__outputs_check(const pogo__outputs *outputs, pogo_error *error);

// The same, and then makes the folder for --frames and sees that the files can be written.
bool pogo__outputs_prepare(const pogo__outputs *outputs, pogo_error *error);

#endif
