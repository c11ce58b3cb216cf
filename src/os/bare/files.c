// Files with ISO C alone, which has no folders or links and cannot tell two files apart.
#include "os/native.h"

#include <pogo/hash.h>

#include <errno.h>
#include <string.h>

static bool unsupported(void) {
    errno = ENOSYS;
    return false;
}

const char *pogo__native_explain(int cause) {
    return strerror(cause);
}

bool pogo__native_is_separator(char letter) {
    return letter == '/';
}

size_t pogo__native_root_length(const char *path) {
    return path[0] == '/';
}

bool pogo__native_is_same_name(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

bool pogo__native_stat(const char *path, pogo__native_status *status) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    const long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    const uint64_t size = end > 0 ? (uint64_t)end : 0;
    fclose(file);
    *status = (pogo__native_status){.info = {.kind = POGO_DISK_FILE, .size = size},
                                    .stamp = pogo_hash_add(1, size)};
    return true;
}

bool pogo__native_identify(const char *path, pogo__native_identity *identity) {
    (void)path, (void)identity;
    return unsupported();
}

// Only trying can tell.
bool pogo__native_may_write(const char *path) {
    (void)path;
    return true;
}

bool pogo__native_full_path(const char *path, pogo__path *full) {
    (void)path, (void)full;
    return unsupported();
}

pogo__path pogo__native_follow_links(const char *path) {
    pogo__path same;
    snprintf(same.text, sizeof same.text, "%s", path);
    return same;
}

FILE *pogo__native_open(const char *path, pogo__open_mode mode) {
    static const char *const MODES[] = {
        [OPEN_TO_READ] = "rb",    [OPEN_TO_READ_AT_ONCE] = "rb", [OPEN_TO_WRITE] = "wb",
        [OPEN_TO_CREATE] = "wbx", [OPEN_TO_APPEND] = "ab",
    };
    return fopen(path, MODES[mode]);
}

bool pogo__native_sync(FILE *file) {
    (void)file;
    return true;
}

void pogo__native_sync_folder(const char *folder) {
    (void)folder;
}

void pogo__native_copy_access(FILE *file, const char *model) {
    (void)file, (void)model;
}

bool pogo__native_try_lock(const char *folder, intptr_t *handle) {
    (void)folder;
    *handle = 0;
    return unsupported();
}

void pogo__native_unlock(intptr_t handle) {
    (void)handle;
}

bool pogo__native_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool pogo__native_remove(const char *path) {
    return remove(path) == 0;
}

bool pogo__native_touch(const char *path) {
    (void)path;
    return unsupported();
}

bool pogo__native_make_folder(const char *path) {
    (void)path;
    return unsupported();
}

bool pogo__native_list(const char *folder, void (*on_name)(const char *name, void *user),
                       void *user) {
    (void)folder, (void)on_name, (void)user;
    return unsupported();
}
