// The operating system, through POSIX.
#define _XOPEN_SOURCE 700
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include "platform/system.h"

#include <pogo/hash.h>

#include "formats/path.h"
#include "sim/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_IN_HOME "/Library/Application Support"
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#else
#define DATA_IN_HOME "/.local/share"
#endif

enum {
    MOST_LINKS = 40, // in a row, as Linux has it
};

static const double NANOSECONDS = 1e9;
static const mode_t FOLDER_MODE = 0777;

double pogo__clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

void pogo__sleep(double seconds) {
    if (seconds > 0) {
        const time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * NANOSECONDS)}, NULL);
    }
}

static uint64_t hash_time(uint64_t hash, struct timespec time) {
    return pogo_hash_add(pogo_hash_add(hash, (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

uint64_t pogo__fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_time((uint64_t)getpid(), now);
}

bool pogo__stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

// The XDG specification says to ignore a relative path.
bool pogo__data_folder(char *path, size_t size) {
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] == '/') {
        return (size_t)snprintf(path, size, "%s", chosen) < size;
    }
    const char *home = getenv("HOME");
    return home && home[0] && (size_t)snprintf(path, size, "%s" DATA_IN_HOME, home) < size;
}

bool pogo__path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

static const char *name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static pogo__path folder_of(const char *path) {
    pogo__path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)(name_in(path) - path), path);
    return folder;
}

// Unlike realpath, this also follows a link to a file that is yet to be written.
static pogo__path follow_links(const char *path) {
    pogo__path end;
    snprintf(end.text, sizeof end.text, "%s", path);
    for (int32_t i = 0; i < MOST_LINKS; i++) {
        char target[PATH_SIZE];
        const ssize_t length = readlink(end.text, target, sizeof target);
        if (length <= 0) {
            break;
        }
        const size_t kept = target[0] == '/' ? 0 : (size_t)(name_in(end.text) - end.text);
        snprintf(end.text + kept, sizeof end.text - kept, "%.*s", (int)length, target);
    }
    return end;
}

static bool exist_as_one(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool pogo__is_same_file(const char *first, const char *second) {
    if (strcmp(first, second) == 0 || exist_as_one(first, second)) {
        return true;
    }
    const pogo__path one = follow_links(first);
    const pogo__path other = follow_links(second);
    return strcmp(name_in(one.text), name_in(other.text)) == 0 &&
           exist_as_one(folder_of(one.text).text, folder_of(other.text).text);
}

uint64_t pogo__file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t file = pogo_hash_add((uint64_t)status.st_ino, (uint64_t)status.st_size);
    return hash_time(hash_time(file, status.st_mtim), status.st_ctim);
}

bool pogo__check_writable(const char *path, pogo_error *error) {
    struct stat status;
    if (stat(path, &status) == 0) {
        errno = EISDIR;
        return (!S_ISDIR(status.st_mode) && access(path, W_OK) == 0) ||
               pogo__disk_fail(path, "write", error);
    }
    return access(folder_of(path).text, W_OK) == 0 || pogo__disk_fail(path, "write", error);
}

static bool make_folder(const char *path, pogo_error *error) {
    struct stat status;
    if (mkdir(path, FOLDER_MODE) == 0) {
        return true;
    }
    const int cause = errno;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        return true;
    }
    errno = cause;
    return pogo__disk_fail(path, "make the folder", error);
}

bool pogo__make_folders(const char *path, pogo_error *error) {
    char above[PATH_SIZE];
    for (const char *end = strchr(path, '/'); end; end = strchr(end + 1, '/')) {
        snprintf(above, sizeof above, "%.*s", (int)(end - path), path);
        if (end > path && !make_folder(above, error)) {
            return false;
        }
    }
    return make_folder(path, error);
}
