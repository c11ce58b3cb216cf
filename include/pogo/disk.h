// Files and folders on disk, the same on every system. Paths are UTF-8.
//
// To read a file, use pogo_bytes_load in pogo/files.h, which finds embedded files too.
#ifndef POGO_DISK_H
#define POGO_DISK_H

#include <pogo/base.h>

POGO_BEGIN_C

// A file's content. A zero byte follows it, not counted in `size`, so text can be used as a string.
typedef struct pogo_bytes {
    uint8_t *data;
    size_t size;
} pogo_bytes;

// Frees the content and zeroes `bytes`.
POGO_API void pogo_bytes_free(pogo_bytes *bytes);

enum {
    POGO_PATH_SIZE = 4096,
};

typedef struct pogo_disk_path {
    char text[POGO_PATH_SIZE];
} pogo_disk_path;

typedef enum pogo_disk_kind {
    POGO_DISK_NOTHING, // or something that this user may not look at
    POGO_DISK_FILE,
    POGO_DISK_FOLDER,
    POGO_DISK_OTHER, // a pipe or a device
} pogo_disk_kind;

typedef struct pogo_disk_info {
    pogo_disk_kind kind;
    uint64_t size;    // of a file, in bytes
    int64_t modified; // in seconds since 1970
} pogo_disk_info;

// What is at `path`, or at the end of the symbolic link that is.
POGO_API pogo_disk_info pogo_disk_inspect(const char *path);

// Whether two paths lead to one file, or would once it was written. It sees through links and any
// spelling of a path. Ask it before writing, to keep an output off an input.
POGO_API bool pogo_disk_is_same_file(const char *first, const char *second);

// The absolute path of something that exists, with forward slashes and no links, `.` or `..`.
POGO_API bool pogo_disk_full_path(const char *path, pogo_disk_path *full, pogo_error *error);

// Passes each name in a folder but `.` and `..` to `on_name`, in no particular order.
POGO_API bool pogo_disk_list(const char *folder, void (*on_name)(const char *name, void *user),
                             void *user, pogo_error *error);

// Makes or replaces a file whole, or leaves it as it was, even if the power fails. It keeps its
// permissions and any symbolic link to it; one that is read-only is refused. A device or a pipe is
// simply written to.
POGO_API bool pogo_disk_write(const char *path, const void *data, size_t size, pogo_error *error);

// Makes a folder, unless it is there already. The one above it must exist.
POGO_API bool pogo_disk_make_folder(const char *path, pogo_error *error);

// Renames a file or a folder. A file that had the new name is replaced.
POGO_API bool pogo_disk_rename(const char *from, const char *to, pogo_error *error);

// Removes a file or an empty folder.
POGO_API bool pogo_disk_remove(const char *path, pogo_error *error);

// Marks a file that exists as modified at this moment.
POGO_API bool pogo_disk_touch(const char *path, pogo_error *error);

POGO_END_C

#endif
