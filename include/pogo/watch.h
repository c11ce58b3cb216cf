// Notices when files change, for hot reload. An app has a watcher built in; see pogo_game.reload.
#ifndef POGO_WATCH_H
#define POGO_WATCH_H

#include <pogo/files.h>

POGO_BEGIN_C

typedef struct pogo_watcher pogo_watcher;

// A watcher of no files.
POGO_API pogo_watcher *pogo_watcher_create(pogo_error *error);
POGO_API void pogo_watcher_free(pogo_watcher *watcher);

// The disk, for loaders. Every path that they seek through it is watched, found or not. To set a
// folder or a warning callback, change a copy.
POGO_API const pogo_files *pogo_watcher_files(pogo_watcher *watcher);

// Passes `seconds`. Returns true once after files have changed, appeared or gone and then stayed
// the same for a fifth of a second, so that one save by an editor is one reload.
POGO_API bool pogo_watcher_update(pogo_watcher *watcher, float seconds);

POGO_END_C

#endif
