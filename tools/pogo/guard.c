// Tells files apart by device and inode, which sees through links and any spelling of a path.
#define _POSIX_C_SOURCE 200809L

#include "guard.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct file_identity {
    dev_t device;
    ino_t inode;
} file_identity;

// Writing to a device, such as /dev/null, replaces nothing, so only regular files count.
static bool identify(const char *path, file_identity *identity) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return false;
    }
    *identity = (file_identity){facts.st_dev, facts.st_ino};
    return true;
}

static bool is_among(const char *path, const file_identity *items, size_t count) {
    file_identity file;
    const bool exists = identify(path, &file);
    for (size_t i = 0; exists && i < count; i++) {
        if (items[i].device == file.device && items[i].inode == file.inode) {
            return true;
        }
    }
    return false;
}

bool is_same_file(const char *first, const char *second) {
    file_identity file;
    return strcmp(first, second) == 0 || (identify(first, &file) && is_among(second, &file, 1));
}

static void on_read(const char *path, void *guard) {
    file_guard_add(guard, path);
}

void file_guard_init(file_guard *guard) {
    *guard = (file_guard){.files = *disk_files()};
    guard->files.on_read = on_read;
    guard->files.user = guard;
}

void file_guard_free(file_guard *guard) {
    free(guard->items);
    file_guard_init(guard);
}

void file_guard_add(file_guard *guard, const char *path) {
    file_identity file;
    if (!identify(path, &file) || file_guard_has(guard, path)) {
        return;
    }
    file_identity *items = realloc(guard->items, (guard->count + 1) * sizeof *items);
    if (!items) {
        guard->is_out_of_memory = true;
        return;
    }
    items[guard->count++] = file;
    guard->items = items;
}

static pogo_files without_warnings(pogo_files files) {
    files.on_warning = NULL;
    return files;
}

// Only a loader knows which file a path means, since it forgives the wrong letter case.
void seek_level_images(const pogo_files *files, const pogo_level *level) {
    const pogo_files quiet = without_warnings(*files);
    for (int32_t i = 0; pogo_level_image_at(level, i); i++) {
        pogo_bytes bytes = pogo_bytes_load(&quiet, pogo_level_image_at(level, i)->path, NULL);
        pogo_bytes_free(&bytes);
    }
}

void file_guard_add_level(file_guard *guard, const char *path) {
    const pogo_files quiet = without_warnings(guard->files);
    pogo_level *level = pogo_level_load(&quiet, path, NULL, NULL);
    if (level) {
        seek_level_images(&quiet, level);
    }
    pogo_level_free(level);
}

bool file_guard_has(const file_guard *guard, const char *path) {
    return is_among(path, guard->items, guard->count);
}

bool file_guard_allows(const file_guard *guard, const char *path, pogo_error *error) {
    if (guard->is_out_of_memory) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    return !file_guard_has(guard, path) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: it is an input, so it was not written over; name another file",
                          path);
}
