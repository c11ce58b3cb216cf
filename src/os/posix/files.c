// Files and folders on POSIX.
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE // for flock
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include "os/native.h"

#include <pogo/hash.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum {
    MOST_LINKS = 40, // in a row, as Linux has it
};

// Both less the umask.
static const mode_t FILE_MODE = 0666;
static const mode_t FOLDER_MODE = 0777;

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

static uint64_t hash_time(uint64_t hash, struct timespec time) {
    return pogo_hash_add(pogo_hash_add(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

static pogo_disk_kind kind_of(mode_t mode) {
    if (S_ISREG(mode)) {
        return POGO_DISK_FILE;
    }
    return S_ISDIR(mode) ? POGO_DISK_FOLDER : POGO_DISK_OTHER;
}

bool pogo__native_stat(const char *path, pogo__native_status *status) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return false;
    }
    const uint64_t file = pogo_hash_add((uint64_t)facts.st_ino, (uint64_t)facts.st_size);
    *status = (pogo__native_status){
        .info = {.kind = kind_of(facts.st_mode),
                 .size = S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0,
                 .modified = (int64_t)facts.st_mtim.tv_sec},
        .stamp = hash_time(hash_time(file, facts.st_mtim), facts.st_ctim),
    };
    return true;
}

bool pogo__native_identify(const char *path, pogo__native_identity *identity) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return false;
    }
    *identity = (pogo__native_identity){(uint64_t)facts.st_dev, (uint64_t)facts.st_ino};
    return true;
}

bool pogo__native_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool pogo__native_full_path(const char *path, pogo__path *full) {
    char *found = realpath(path, NULL);
    if (!found) {
        return false;
    }
    const bool fits = snprintf(full->text, sizeof full->text, "%s", found) < PATH_SIZE;
    free(found);
    if (!fits) {
        errno = ENAMETOOLONG;
    }
    return fits;
}

pogo__path pogo__native_follow_links(const char *path) {
    pogo__path end;
    snprintf(end.text, sizeof end.text, "%s", path);
    for (int32_t i = 0; i < MOST_LINKS; i++) {
        char target[PATH_SIZE];
        const ssize_t length = readlink(end.text, target, sizeof target);
        if (length <= 0) {
            break;
        }
        const size_t kept = target[0] == '/' ? 0 : pogo__path_folder_length(end.text);
        snprintf(end.text + kept, sizeof end.text - kept, "%.*s", (int)length, target);
    }
    return end;
}

FILE *pogo__native_open(const char *path, pogo__open_mode mode) {
    static const struct {
        int flags;
        const char *stream_mode;
    } MODES[] = {
        [OPEN_TO_READ] = {O_RDONLY, "rb"},
        [OPEN_TO_READ_AT_ONCE] = {O_RDONLY | O_NONBLOCK, "rb"},
        [OPEN_TO_WRITE] = {O_WRONLY | O_CREAT | O_TRUNC, "wb"},
        [OPEN_TO_CREATE] = {O_WRONLY | O_CREAT | O_EXCL, "wb"},
        [OPEN_TO_APPEND] = {O_WRONLY | O_CREAT | O_APPEND, "ab"},
    };
    const int descriptor = open(path, MODES[mode].flags | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        return NULL;
    }
    FILE *file = fdopen(descriptor, MODES[mode].stream_mode);
    if (!file) {
        close(descriptor);
    }
    return file;
}

// A pipe or a device has nothing to sync, and says so with EINVAL.
bool pogo__native_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

void pogo__native_sync_folder(const char *folder) {
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

// Only root may give a file away, but others may still keep its group. If even that fails, the
// old group's rights are not handed to ours.
void pogo__native_copy_access(FILE *file, const char *model) {
    struct stat facts;
    if (stat(model, &facts) != 0) {
        return;
    }
    const int descriptor = fileno(file);
    mode_t mode = facts.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    if (fchown(descriptor, facts.st_uid, facts.st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, facts.st_gid) != 0) {
        mode &= ~(mode_t)S_IRWXG;
    }
    fchmod(descriptor, mode);
}

bool pogo__native_try_lock(const char *folder, intptr_t *handle) {
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno == EWOULDBLOCK ? EBUSY : errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    *handle = descriptor;
    return true;
}

void pogo__native_unlock(intptr_t handle) {
    close((int)handle);
}

bool pogo__native_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool pogo__native_remove(const char *path) {
    return remove(path) == 0;
}

bool pogo__native_touch(const char *path) {
    return utimensat(AT_FDCWD, path, NULL, 0) == 0;
}

bool pogo__native_make_folder(const char *path) {
    return mkdir(path, FOLDER_MODE) == 0;
}

// At the end errno is 0, unless the folder could not be read.
static const struct dirent *next_entry(DIR *listing) {
    errno = 0;
    return readdir(listing);
}

bool pogo__native_list(const char *folder, void (*on_name)(const char *name, void *user),
                       void *user) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return false;
    }
    for (const struct dirent *entry = next_entry(listing); entry; entry = next_entry(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            on_name(entry->d_name, user);
        }
    }
    const int cause = errno;
    closedir(listing);
    errno = cause;
    return cause == 0;
}
