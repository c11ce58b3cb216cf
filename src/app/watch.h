// What the app asks of its watcher, beyond pogo/watch.h.
#ifndef POGO_APP_WATCH_H
#define POGO_APP_WATCH_H

#include <pogo/watch.h>

// Whether `path` leads to a watched file, however either is spelt.
bool pogo__watcher_has(const pogo_watcher *watcher, const char *path);

#endif
