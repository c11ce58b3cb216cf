// Reading and replacing files. POSIX, where there is one, makes replacing safe from a power cut.
#define _XOPEN_SOURCE 700
#include "sim/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#include <sys/stat.h>
#include <unistd.h>

static bool is_special(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

static bool reach_disk(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

// Where a symbolic link leads, so that the link itself is kept. NULL if there is no such file.
static char *resolve(const char *path) {
    return realpath(path, NULL);
}

static unsigned long process_number(void) {
    return (unsigned long)getpid();
}
#else
static bool is_special(const char *path) {
    (void)path;
    return false;
}

static bool reach_disk(FILE *file) {
    (void)file;
    return true;
}

static char *resolve(const char *path) {
    (void)path;
    return NULL;
}

static unsigned long process_number(void) {
    return 0;
}
#endif

enum {
    READ_CHUNK = 16 * 1024,
    SUFFIX_SIZE = 32,
};

bool pogo__disk_fail(const char *path, const char *verb, pogo_error *error) {
    const pogo_error_code code = errno == ENOENT ? POGO_ERROR_NOT_FOUND : POGO_ERROR_IO;
    return pogo_error_set(error, code, "%s: cannot %s: %s", path, verb, strerror(errno));
}

static bool read_rest(FILE *file, const char *path, size_t limit, pogo__array *bytes,
                      pogo_error *error) {
    while (!feof(file)) {
        if (!pogo__array_reserve(bytes, bytes->count + READ_CHUNK, 1, error)) {
            return false;
        }
        bytes->count += fread((uint8_t *)bytes->items + bytes->count, 1, READ_CHUNK, file);
        if (ferror(file)) {
            return pogo__disk_fail(path, "read", error);
        }
        if (bytes->count > limit) {
            return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: is larger than %zu bytes", path,
                                  limit);
        }
    }
    return true;
}

bool pogo__disk_read_into(const char *path, size_t limit, pogo__array *bytes, pogo_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return pogo__disk_fail(path, "read", error);
    }
    const bool is_read = read_rest(file, path, limit, bytes, error);
    fclose(file);
    return is_read;
}

// On failure errno is the first cause.
static bool write_whole(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    if (fwrite(data, 1, size, file) == size && fflush(file) == 0 && reach_disk(file)) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

static bool replace_through_draft(const char *path, const char *target, const void *data,
                                  size_t size, pogo_error *error) {
    const size_t draft_size = strlen(target) + SUFFIX_SIZE;
    char *draft = pogo__allocate(draft_size, 1, error);
    if (!draft) {
        return false;
    }
    snprintf(draft, draft_size, "%s.%lu.tmp", target, process_number());
    const bool is_replaced = write_whole(draft, data, size) && rename(draft, target) == 0;
    if (!is_replaced) {
        pogo__disk_fail(path, "write", error);
        remove(draft);
    }
    free(draft);
    return is_replaced;
}

bool pogo__disk_replace(const char *path, const void *data, size_t size, pogo_error *error) {
    if (is_special(path)) {
        return write_whole(path, data, size) || pogo__disk_fail(path, "write", error);
    }
    char *resolved = resolve(path);
    const bool is_replaced =
        replace_through_draft(path, resolved ? resolved : path, data, size, error);
    free(resolved);
    return is_replaced;
}
