// Writing a file: a draft beside it reaches the disk, and is then renamed over it.
#include "os/disk.h"

#include <errno.h>
#include <inttypes.h>

#include "os/native.h"
#include "os/system.h"

enum {
    DRAFT_NAME_SIZE = 48,
    MOST_DRAFTS = 100,
    MOST_LOCK_TRIES = 400,
};

static const double SECONDS_BETWEEN_LOCK_TRIES = 0.005;

typedef struct draft_path {
    char text[PATH_SIZE + DRAFT_NAME_SIZE];
} draft_path;

// On failure errno is the first cause.
static bool write_and_close(FILE *file, const void *data, size_t size) {
    if ((size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
        pogo__native_sync(file)) {
        return fclose(file) == 0;
    }
    const int cause = errno;
    fclose(file);
    errno = cause;
    return false;
}

static bool write_in_place(const char *path, const void *data, size_t size) {
    FILE *file = pogo__native_open(path, OPEN_TO_WRITE);
    return file && write_and_close(file, data, size);
}

// The name is not made from the target's, which may be as long as a name can be. One that is taken
// is another thread's, or was left by a program that was killed.
static FILE *create_draft(const char *target, draft_path *draft) {
    for (int32_t number = 0; number < MOST_DRAFTS; number++) {
        snprintf(draft->text, sizeof draft->text, "%.*s.pogo-%" PRIu64 "-%" PRId32 ".tmp",
                 (int)pogo__path_folder_length(target), target, pogo__process_number(), number);
        FILE *file = pogo__native_open(draft->text, OPEN_TO_CREATE);
        if (file || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

static bool write_through_draft(const char *target, const void *data, size_t size) {
    draft_path draft;
    FILE *file = create_draft(target, &draft);
    if (!file) {
        return false;
    }
    pogo__native_copy_access(file, target); // first, so that private content is never on show
    if (!write_and_close(file, data, size) || !pogo__native_rename(draft.text, target)) {
        const int cause = errno;
        pogo__native_remove(draft.text);
        errno = cause;
        return false;
    }
    pogo__native_sync_folder(pogo__path_folder(target).text);
    return true;
}

static bool write_anything(const char *path, const void *data, size_t size) {
    const pogo__path target = pogo__native_follow_links(path);
    pogo__native_status old;
    if (!pogo__native_stat(path, &old)) {
        return errno == ENOENT && write_through_draft(target.text, data, size);
    }
    // Through /dev/stdout, a path can lead to a file that has no name left to replace.
    if (old.info.kind != POGO_DISK_FILE || !pogo__path_exists(target.text)) {
        return write_in_place(path, data, size);
    }
    // Renaming would get past a file's being read-only.
    return pogo__native_may_write(path) && write_through_draft(target.text, data, size);
}

bool pogo_disk_write(const char *path, const void *data, size_t size, pogo_error *error) {
    return write_anything(path, data, size) || pogo__disk_fail(path, "write", error);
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
    const pogo__path folder = pogo__path_folder(pogo__native_follow_links(path).text);
    const bool is_writable = (kind == POGO_DISK_NOTHING || pogo__native_may_write(path)) &&
                             (kind == POGO_DISK_OTHER || pogo__native_may_write(folder.text));
    return is_writable || pogo__disk_fail(path, "write", error);
}

pogo__folder_lock pogo__folder_lock_take(const char *folder) {
    pogo__folder_lock lock = {0};
    for (int32_t i = 0; i < MOST_LOCK_TRIES; i++) {
        lock.is_held = pogo__native_try_lock(folder, &lock.handle);
        if (lock.is_held || errno != EBUSY) {
            break;
        }
        pogo_system_sleep(SECONDS_BETWEEN_LOCK_TRIES);
    }
    return lock;
}

void pogo__folder_lock_release(pogo__folder_lock lock) {
    if (lock.is_held) {
        pogo__native_unlock(lock.handle);
    }
}
