// `pogo check --watch`: notices a save of anything that the last run read.
#ifndef POGO_TOOL_CHECK_WATCH_H
#define POGO_TOOL_CHECK_WATCH_H

#include <pogo/watch.h>

typedef struct save_watch {
    pogo_watcher *watcher; // NULL without --watch
    double looked_at;      // by pogo_system_seconds
    bool has_save;
} save_watch;

// Waits for a save, and forgets the files. False at Ctrl-C, or at once if nothing is watched.
bool watch_wait(save_watch *watch);

#endif
