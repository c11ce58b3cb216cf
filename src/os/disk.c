// Looking at files and folders, and arranging them.
#include "os/disk.h"

#include <errno.h>
#include <string.h>

#include "os/native.h"

bool pogo__disk_fail(const char *path, const char *verb, pogo_error *error) {
    const pogo_error_code code = errno == ENOENT ? POGO_ERROR_NOT_FOUND : POGO_ERROR_IO;
    return pogo_error_set(error, code, "%s: cannot %s: %s", path, verb,
                          pogo__native_explain(errno));
}

pogo_disk_info pogo_disk_inspect(const char *path) {
    pogo__native_status status;
    return pogo__native_stat(path, &status) ? status.info : (pogo_disk_info){0};
}

bool pogo__path_exists(const char *path) {
    return pogo_disk_inspect(path).kind != POGO_DISK_NOTHING;
}

bool pogo__path_is_missing(const char *path) {
    pogo__native_status status;
    return !pogo__native_stat(path, &status) && (errno == ENOENT || errno == ENOTDIR);
}

bool pogo__path_is_link(const char *path) {
    return strcmp(pogo__native_follow_links(path).text, path) != 0;
}

uint64_t pogo__file_stamp(const char *path) {
    pogo__native_status status;
    return pogo__native_stat(path, &status) ? status.stamp : 0;
}

static bool exist_as_one(const char *first, const char *second) {
    pogo__native_identity one;
    pogo__native_identity other;
    return pogo__native_identify(first, &one) && pogo__native_identify(second, &other) &&
           one.volume == other.volume && one.number == other.number;
}

static bool would_be_one(const char *first, const char *second) {
    const pogo__path one = pogo__native_follow_links(first);
    const pogo__path other = pogo__native_follow_links(second);
    return pogo__native_is_same_name(one.text + pogo__path_folder_length(one.text),
                                     other.text + pogo__path_folder_length(other.text)) &&
           exist_as_one(pogo__path_folder(one.text).text, pogo__path_folder(other.text).text);
}

bool pogo_disk_is_same_file(const char *first, const char *second) {
    if (strcmp(first, second) == 0) {
        return true;
    }
    return pogo__path_exists(first) ? exist_as_one(first, second) : would_be_one(first, second);
}

bool pogo_disk_full_path(const char *path, pogo_disk_path *full, pogo_error *error) {
    return pogo__native_full_path(path, full) || pogo__disk_fail(path, "find it", error);
}

bool pogo_disk_list(const char *folder, void (*on_name)(const char *name, void *user), void *user,
                    pogo_error *error) {
    return pogo__native_list(folder, on_name, user) ||
           pogo__disk_fail(folder, "list the folder", error);
}

bool pogo_disk_make_folder(const char *path, pogo_error *error) {
    if (pogo__native_make_folder(path)) {
        pogo__native_sync_folder(pogo__path_folder(path).text);
        return true;
    }
    const int cause = errno;
    if (pogo_disk_inspect(path).kind == POGO_DISK_FOLDER) {
        return true;
    }
    errno = cause;
    return pogo__disk_fail(path, "make the folder", error);
}

bool pogo__make_folders(const char *path, pogo_error *error) {
    for (size_t end = pogo__path_root_length(path); path[end] != '\0'; end++) {
        if (!pogo__native_is_separator(path[end])) {
            continue;
        }
        pogo__path above;
        snprintf(above.text, sizeof above.text, "%.*s", (int)end, path);
        if (!pogo_disk_make_folder(above.text, error)) {
            return false;
        }
    }
    return pogo_disk_make_folder(path, error);
}

bool pogo_disk_rename(const char *from, const char *to, pogo_error *error) {
    return pogo__native_rename(from, to) || pogo__disk_fail(from, "rename it", error);
}

bool pogo_disk_remove(const char *path, pogo_error *error) {
    return pogo__native_remove(path) || pogo__disk_fail(path, "remove it", error);
}

bool pogo_disk_touch(const char *path, pogo_error *error) {
    return pogo__native_touch(path) || pogo__disk_fail(path, "set its time", error);
}
