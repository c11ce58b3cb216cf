// What the library needs of the disk beyond pogo/disk.h.
#ifndef POGO_OS_DISK_H
#define POGO_OS_DISK_H

#include <pogo/disk.h>

#include <stdio.h>

#include "os/path.h"

enum {
    MAX_FILE_SIZE = 256 << 20,
};

// Fails if `size` is past MAX_FILE_SIZE.
bool pogo__file_size_check(const char *path, uint64_t size, pogo_error *error);

// Reads a regular file. Anything else is refused without waiting on it.
pogo_bytes pogo__disk_read(const char *path, pogo_error *error);

// As pogo__disk_read, but it also reads a pipe or a device to its end.
pogo_bytes pogo__disk_read_any(const char *path, pogo_error *error);

// Opens a regular file to read parts of it.
FILE *pogo__disk_open(const char *path, pogo_error *error);

// Opens a file to add to its end, unbuffered.
FILE *pogo__disk_append(const char *path, pogo_error *error);

// Fails if a file plainly cannot be written at `path`. It leaves no trace.
bool pogo__check_writable(const char *path, pogo_error *error);

bool pogo__path_exists(const char *path);

// Something that may not be looked at neither exists nor is missing: reading it gives the cause.
bool pogo__path_is_missing(const char *path);

bool pogo__path_is_link(const char *path);

// A number that changes when the file is written, replaced or removed; 0 if it is missing.
uint64_t pogo__file_stamp(const char *path);

// Makes a folder and any missing above it.
bool pogo__make_folders(const char *path, pogo_error *error);

typedef struct pogo__folder_lock {
    bool is_held;
    intptr_t handle;
} pogo__folder_lock;

// Takes turns with other programs at reading and then replacing a file in `folder`. It waits for
// two seconds at most, so that one which has hung cannot stop the rest, and not at all where the
// file system has no locks. Release it either way.
pogo__folder_lock pogo__folder_lock_take(const char *folder);
void pogo__folder_lock_release(pogo__folder_lock lock);

// Sets the error "PATH: cannot VERB: cause" from errno, and returns false.
bool pogo__disk_fail(const char *path, const char *verb, pogo_error *error);

#endif
