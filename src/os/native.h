// The file calls that each back end supplies, for the rest of src/os alone. Paths are UTF-8, and
// a call that fails sets errno.
#ifndef POGO_OS_NATIVE_H
#define POGO_OS_NATIVE_H

#include <stdio.h>

#include "os/path.h"

typedef struct pogo__native_status {
    pogo_disk_info info;
    uint64_t stamp; // changes whenever the file does
} pogo__native_status;

// Together these tell one file from every other.
typedef struct pogo__native_identity {
    uint64_t volume;
    uint64_t number;
} pogo__native_identity;

typedef enum pogo__open_mode {
    OPEN_TO_READ,
    OPEN_TO_READ_AT_ONCE, // does not wait for a pipe's writer
    OPEN_TO_WRITE,
    OPEN_TO_CREATE, // fails with EEXIST if anything is there
    OPEN_TO_APPEND,
} pogo__open_mode;

// An errno value in words.
const char *pogo__native_explain(int cause);

bool pogo__native_is_separator(char letter);
size_t pogo__native_root_length(const char *path);

// Whether two names in one folder would be one file.
bool pogo__native_is_same_name(const char *first, const char *second);

bool pogo__native_stat(const char *path, pogo__native_status *status);
bool pogo__native_identify(const char *path, pogo__native_identity *identity);
bool pogo__native_may_write(const char *path);
bool pogo__native_full_path(const char *path, pogo__path *full);

// Where the symbolic link at `path` leads, even to a file that is yet to be written. Any other
// path comes back as it is.
pogo__path pogo__native_follow_links(const char *path);

// Always in binary mode.
FILE *pogo__native_open(const char *path, pogo__open_mode mode);

// Waits until what was flushed to `file` is on the disk.
bool pogo__native_sync(FILE *file);

// The same for the names in a folder. Not every file system can, so there is no result.
void pogo__native_sync_folder(const char *folder);

// Gives `file` the permissions and the owner of the file at `model`, as far as this user may.
void pogo__native_copy_access(FILE *file, const char *model);

// An advisory lock, which ends with the program. Fails with EBUSY if another has it.
bool pogo__native_try_lock(const char *folder, intptr_t *handle);
void pogo__native_unlock(intptr_t handle);

// Replaces a file at `to` in one step.
bool pogo__native_rename(const char *from, const char *to);
bool pogo__native_remove(const char *path);
bool pogo__native_touch(const char *path);
bool pogo__native_make_folder(const char *path);
bool pogo__native_list(const char *folder, void (*on_name)(const char *name, void *user),
                       void *user);

#endif
