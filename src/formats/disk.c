// Finds and reads files through POSIX.
#define _POSIX_C_SOURCE 200809L

#include "formats/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/text.h"
#include "formats/files.h"

// Something that may not be looked at is not missing: reading it gives the true cause.
static bool is_missing(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

// `name` is the last part of `path`. Of several spellings the lowest wins, whatever the disk's
// order.
static bool correct_name(const char *path, char *name) {
    const char first = name[0];
    name[0] = '\0';
    DIR *folder = opendir(name == path ? "." : path);
    name[0] = first;
    if (!folder) {
        return false;
    }
    const pogo__span wanted = pogo__span_of(name);
    bool is_found = false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (pogo__span_matches(wanted, entry->d_name) &&
            (!is_found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, wanted.length);
            is_found = true;
        }
    }
    closedir(folder);
    return is_found;
}

bool pogo__disk_find(pogo__path *path) {
    if (!is_missing(path->text)) {
        return true;
    }
    pogo__path trial = *path;
    for (char *name = trial.text; *name;) {
        char *end = name + strcspn(name, "/");
        const char separator = *end;
        *end = '\0';
        if (end > name && is_missing(trial.text) && !correct_name(trial.text, name)) {
            return false;
        }
        *end = separator;
        name = separator ? end + 1 : end;
    }
    *path = trial;
    return !is_missing(path->text);
}

static bool fail_from_errno(const char *path, pogo_error *error) {
    return pogo_error_set(error, errno == ENOENT ? POGO_ERROR_NOT_FOUND : POGO_ERROR_IO,
                          "%s: cannot be read: %s", path, strerror(errno));
}

static bool measure(const char *path, size_t *size, pogo_error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return fail_from_errno(path, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return pogo_error_set(error, POGO_ERROR_IO, "%s: is %s, not a file", path,
                              S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    }
    *size = (size_t)status.st_size;
    return pogo__file_size_check(path, (uint64_t)status.st_size, error);
}

// A file that shrinks meanwhile gives what is left of it.
static bool read_all(int descriptor, pogo_bytes *bytes, size_t size) {
    while (bytes->size < size) {
        const ssize_t count = read(descriptor, bytes->data + bytes->size, size - bytes->size);
        if (count > 0) {
            bytes->size += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            return count == 0;
        }
    }
    return true;
}

pogo_bytes pogo__disk_read(const char *path, pogo_error *error) {
    size_t size = 0;
    if (!measure(path, &size, error)) {
        return (pogo_bytes){0};
    }
    // Not blocking, in case a pipe has taken the file's place since it was measured.
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        fail_from_errno(path, error);
        return (pogo_bytes){0};
    }
    pogo_bytes bytes = {.data = pogo__allocate(size + 1, 1, error)};
    if (bytes.data && !read_all(descriptor, &bytes, size)) {
        fail_from_errno(path, error);
        pogo_bytes_free(&bytes);
    }
    close(descriptor);
    return bytes;
}
