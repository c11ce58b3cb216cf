// Writing a file: a draft beside it reaches the disk, and is then renamed over it.
#include "os/disk.h"

#include <errno.h>
#include <inttypes.h>

#include "os/native.h"
#include "os/system.h"

enum {
    SUFFIX_SIZE = 32,
};

// On failure errno is the first cause.
static bool write_whole(const char *path, const void *data, size_t size) {
    FILE *file = pogo__native_open(path, OPEN_TO_WRITE);
    if (!file) {
        return false;
    }
    if ((size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
        pogo__native_sync(file)) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

static bool replace_through_draft(const char *path, const char *target, const void *data,
                                  size_t size, pogo_error *error) {
    char draft[PATH_SIZE + SUFFIX_SIZE];
    snprintf(draft, sizeof draft, "%s.%" PRIu64 ".tmp", target, pogo__process_number());
    const bool is_replaced = write_whole(draft, data, size) && pogo__native_rename(draft, target);
    if (!is_replaced) {
        pogo__disk_fail(path, "write", error);
        pogo__native_remove(draft);
    }
    return is_replaced;
}

bool pogo_disk_write(const char *path, const void *data, size_t size, pogo_error *error) {
    const pogo_disk_kind kind = pogo_disk_inspect(path).kind;
    if (kind == POGO_DISK_FOLDER || kind == POGO_DISK_OTHER) {
        return write_whole(path, data, size) || pogo__disk_fail(path, "write", error);
    }
    pogo__path full; // so that a symbolic link itself is kept
    const char *target = pogo__native_full_path(path, &full) ? full.text : path;
    return replace_through_draft(path, target, data, size, error);
}

FILE *pogo__disk_append(const char *path, pogo_error *error) {
    FILE *file = pogo__native_open(path, OPEN_TO_APPEND);
    if (!file) {
        pogo__disk_fail(path, "write", error);
        return NULL;
    }
    setvbuf(file, NULL, _IONBF, 0);
    return file;
}

bool pogo__check_writable(const char *path, pogo_error *error) {
    const pogo_disk_kind kind = pogo_disk_inspect(path).kind;
    if (kind == POGO_DISK_FOLDER) {
        errno = EISDIR;
        return pogo__disk_fail(path, "write", error);
    }
    const pogo__path folder = pogo__path_folder(path);
    return pogo__native_may_write(kind == POGO_DISK_NOTHING ? folder.text : path) ||
           pogo__disk_fail(path, "write", error);
}
