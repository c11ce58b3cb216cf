// Reading a whole file.
#include "os/disk.h"

#include "core/memory.h"
#include "os/native.h"

enum {
    READ_CHUNK = 16 * 1024,
};

void pogo_bytes_free(pogo_bytes *bytes) {
    if (bytes) {
        free(bytes->data);
        *bytes = (pogo_bytes){0};
    }
}

bool pogo__file_size_check(const char *path, uint64_t size, pogo_error *error) {
    return size <= MAX_FILE_SIZE ||
           pogo_error_set(error, POGO_ERROR_LIMIT, "%s: is past the limit of %d MiB for a file",
                          path, MAX_FILE_SIZE >> 20);
}

// Asking for one byte more than is expected finds the end, and leaves room for the zero.
static bool read_rest(FILE *file, const char *path, size_t expected, pogo__array *bytes,
                      pogo_error *error) {
    for (size_t wanted = expected + 1;; wanted = READ_CHUNK) {
        if (!pogo__array_reserve(bytes, bytes->count + wanted, 1, error)) {
            return false;
        }
        uint8_t *end = (uint8_t *)bytes->items + bytes->count;
        const size_t count = fread(end, 1, wanted, file);
        bytes->count += count;
        if (ferror(file)) {
            return pogo__disk_fail(path, "read", error);
        }
        if (!pogo__file_size_check(path, bytes->count, error)) {
            return false;
        }
        if (count < wanted) {
            end[count] = 0;
            return true;
        }
    }
}

static pogo_bytes read_whole(const char *path, pogo__open_mode mode, uint64_t expected,
                             pogo_error *error) {
    if (!pogo__file_size_check(path, expected, error)) {
        return (pogo_bytes){0};
    }
    FILE *file = pogo__native_open(path, mode);
    if (!file) {
        pogo__disk_fail(path, "read", error);
        return (pogo_bytes){0};
    }
    pogo__array bytes = {0};
    if (!read_rest(file, path, (size_t)expected, &bytes, error)) {
        pogo__array_free(&bytes);
    }
    fclose(file);
    return (pogo_bytes){bytes.items, bytes.count};
}

static bool check_regular(const char *path, pogo_disk_kind kind, pogo_error *error) {
    return (kind != POGO_DISK_FOLDER && kind != POGO_DISK_OTHER) ||
           pogo_error_set(error, POGO_ERROR_IO, "%s: is %s, not a file", path,
                          kind == POGO_DISK_FOLDER ? "a folder" : "a pipe or a device");
}

FILE *pogo__disk_open(const char *path, pogo_error *error) {
    if (!check_regular(path, pogo_disk_inspect(path).kind, error)) {
        return NULL;
    }
    FILE *file = pogo__native_open(path, OPEN_TO_READ_AT_ONCE);
    if (!file) {
        pogo__disk_fail(path, "read", error);
    }
    return file;
}

pogo_bytes pogo__disk_read(const char *path, pogo_error *error) {
    const pogo_disk_info info = pogo_disk_inspect(path);
    if (!check_regular(path, info.kind, error)) {
        return (pogo_bytes){0};
    }
    // A pipe may have taken the file's place since it was inspected.
    return read_whole(path, OPEN_TO_READ_AT_ONCE, info.size, error);
}

pogo_bytes pogo__disk_read_any(const char *path, pogo_error *error) {
    return read_whole(path, OPEN_TO_READ, pogo_disk_inspect(path).size, error);
}
