// Watches files by looking at them ten times a second, which works on any file system.
#include "app/watch.h"

#include "core/memory.h"
#include "os/disk.h"

#include <string.h>

static const float POLL_SECONDS = 0.1f;
static const float SETTLE_SECONDS = 0.2f;

typedef struct watched_file {
    char *path;
    uint64_t stamp;
} watched_file;

struct pogo_watcher {
    pogo_files files;
    pogo__array watched;
    float since_poll;
    float since_change;
    bool has_changed;
};

// With no memory left a file goes unwatched, and the load that named it is about to fail anyway.
static void watch(const char *path, void *user) {
    pogo_watcher *watcher = user;
    const watched_file *files = watcher->watched.items;
    for (size_t i = 0; i < watcher->watched.count; i++) {
        if (strcmp(files[i].path, path) == 0) {
            return;
        }
    }
    char *copy = pogo__copy_text(path, NULL);
    watched_file *file = copy ? pogo__array_add(&watcher->watched, 1, sizeof *file, NULL) : NULL;
    if (!file) {
        free(copy);
        return;
    }
    *file = (watched_file){copy, pogo__file_stamp(path)};
}

pogo_watcher *pogo_watcher_create(pogo_error *error) {
    pogo_watcher *watcher = pogo__allocate(1, sizeof *watcher, error);
    if (watcher) {
        watcher->files = (pogo_files){.on_read = watch, .user = watcher};
    }
    return watcher;
}

void pogo_watcher_free(pogo_watcher *watcher) {
    if (!watcher) {
        return;
    }
    watched_file *files = watcher->watched.items;
    for (size_t i = 0; i < watcher->watched.count; i++) {
        free(files[i].path);
    }
    pogo__array_free(&watcher->watched);
    free(watcher);
}

const pogo_files *pogo_watcher_files(pogo_watcher *watcher) {
    return &watcher->files;
}

bool pogo__watcher_has(const pogo_watcher *watcher, const char *path) {
    const watched_file *files = watcher->watched.items;
    for (size_t i = 0; i < watcher->watched.count; i++) {
        if (pogo_disk_is_same_file(files[i].path, path)) {
            return true;
        }
    }
    return false;
}

static bool poll_files(pogo_watcher *watcher) {
    watched_file *files = watcher->watched.items;
    bool differs = false;
    for (size_t i = 0; i < watcher->watched.count; i++) {
        const uint64_t stamp = pogo__file_stamp(files[i].path);
        differs = differs || stamp != files[i].stamp;
        files[i].stamp = stamp;
    }
    return differs;
}

bool pogo_watcher_update(pogo_watcher *watcher, float seconds) {
    watcher->since_poll += seconds > 0 ? seconds : 0;
    if (watcher->since_poll < POLL_SECONDS) {
        return false;
    }
    watcher->since_change += watcher->since_poll;
    watcher->since_poll = 0;
    if (poll_files(watcher)) {
        watcher->has_changed = true;
        watcher->since_change = 0;
    }
    const bool has_settled = watcher->has_changed && watcher->since_change >= SETTLE_SECONDS;
    watcher->has_changed = watcher->has_changed && !has_settled;
    return has_settled;
}
