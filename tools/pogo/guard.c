// Keeps the paths that were read, and asks the library whether an output is one of those files.
#include "guard.h"

#include <pogo/disk.h>

#include <stdlib.h>
#include <string.h>

typedef struct guarded_file {
    struct guarded_file *next;
    char path[];
} guarded_file;

static void on_read(const char *path, void *user) {
    file_guard *guard = user;
    if (guard->observer) {
        guard->observer->on_read(path, guard->observer->user);
    }
    file_guard_add(guard, path);
}

void file_guard_init(file_guard *guard) {
    *guard = (file_guard){.files = *disk_files()};
    guard->files.on_read = on_read;
    guard->files.user = guard;
}

void file_guard_free(file_guard *guard) {
    while (guard->first) {
        guarded_file *next = guard->first->next;
        free(guard->first);
        guard->first = next;
    }
    file_guard_init(guard);
}

static bool is_listed(const file_guard *guard, const char *path) {
    const guarded_file *file = guard->first;
    while (file && strcmp(file->path, path) != 0) {
        file = file->next;
    }
    return file != NULL;
}

// Writing to a device, such as /dev/null, replaces nothing, so only regular files count.
static bool is_file(const char *path) {
    return pogo_disk_inspect(path).kind == POGO_DISK_FILE;
}

void file_guard_add(file_guard *guard, const char *path) {
    if (is_listed(guard, path) || !is_file(path)) {
        return;
    }
    const size_t size = strlen(path) + 1;
    guarded_file *file = malloc(sizeof *file + size);
    if (!file) {
        note_shortage();
        return;
    }
    memcpy(file->path, path, size);
    file->next = guard->first;
    guard->first = file;
}

static pogo_files without_warnings(pogo_files files) {
    files.on_warning = NULL;
    return files;
}

// Only a loader knows which file a path means, since it forgives the wrong letter case.
void seek_level_images(const pogo_files *files, const pogo_level *level) {
    const pogo_files quiet = without_warnings(*files);
    for (int32_t i = 0; pogo_level_image_at(level, i); i++) {
        pogo_error error = {0};
        pogo_bytes bytes = pogo_bytes_load(&quiet, pogo_level_image_at(level, i)->path, &error);
        overlook(&error);
        pogo_bytes_free(&bytes);
    }
}

void file_guard_add_level(file_guard *guard, const char *path) {
    const pogo_files quiet = without_warnings(guard->files);
    pogo_error error = {0};
    pogo_level *level = pogo_level_load(&quiet, path, NULL, &error);
    overlook(&error);
    if (level) {
        seek_level_images(&quiet, level);
    }
    pogo_level_free(level);
}

const char *file_guard_next(const file_guard *guard, const char *path) {
    const guarded_file *file = guard->first;
    while (path && file && file->path != path) {
        file = file->next;
    }
    file = path && file ? file->next : file;
    return file ? file->path : NULL;
}

bool file_guard_has(const file_guard *guard, const char *path) {
    const guarded_file *file = is_file(path) ? guard->first : NULL;
    while (file && !pogo_disk_is_same_file(file->path, path)) {
        file = file->next;
    }
    return file != NULL;
}

bool file_guard_allows(const file_guard *guard, const char *path, pogo_error *error) {
    if (!check_no_shortage(error)) {
        return false;
    }
    return !file_guard_has(guard, path) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: it is an input, so it was not written over; name another file",
                          path);
}
