// Keeps what a command writes off the files that it reads.
#ifndef POGO_TOOL_GUARD_H
#define POGO_TOOL_GUARD_H

#include "commands.h"

// Files, known again by any path that leads to them. It points into itself, so do not copy it.
typedef struct file_guard {
    pogo_files files; // as disk_files(), but whatever is read through it is guarded
    struct guarded_file *first;
    const pogo_files *observer; // optional; it too is told of each path that is sought
} file_guard;

void file_guard_init(file_guard *guard);
void file_guard_free(file_guard *guard);

// Guards the file at exactly this path, if there is one.
void file_guard_add(file_guard *guard, const char *path);

// Guards a level's file and all that it names, as far as it loads. It prints no warnings.
void file_guard_add_level(file_guard *guard, const char *path);

// The guarded files' paths, as they were read: the first for NULL, then each next, and then NULL.
const char *file_guard_next(const file_guard *guard, const char *path);

bool file_guard_has(const file_guard *guard, const char *path);

// Fails if `path` leads to a guarded file.
bool file_guard_allows(const file_guard *guard, const char *path, pogo_error *error);

// Shows `files->on_read` every image that a level names, even one that nothing draws.
void seek_level_images(const pogo_files *files, const pogo_level *level);

#endif
