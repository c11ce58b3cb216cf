// Where loaders find files: on disk, or in a table compiled into the program.
//
// Every loader takes a `const pogo_files *`. NULL means the disk, from the working folder. A path
// inside a file is relative to that file. Either slash separates folders.
#ifndef POGO_FILES_H
#define POGO_FILES_H

#include <pogo/disk.h>

POGO_BEGIN_C

typedef struct pogo_embedded_file {
    const char *path;
    const void *data;
    size_t size;
} pogo_embedded_file;

typedef struct pogo_files {
    // If set, files come from this table and the disk is never touched. The CMake function
    // pogo_embed() makes one from a folder.
    const pogo_embedded_file *embedded;
    size_t embedded_count;
    // Otherwise, the folder that relative paths start from. NULL is the working folder.
    const char *folder;
    // Optional. Told of each disk path that is sought, found or not, so that it can be watched.
    // It is a folder where the names in one matter.
    void (*on_read)(const char *path, void *user);
    // Optional. Told of what loads but deserves a look, such as a path in the wrong letter case.
    void (*on_warning)(const char *message, void *user);
    void *user;
} pogo_files;

// Reads a whole file. On failure `data` is NULL.
POGO_API pogo_bytes pogo_bytes_load(const pogo_files *files, const char *path, pogo_error *error);

POGO_END_C

#endif
