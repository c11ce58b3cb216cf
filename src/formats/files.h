// File access for the readers: files that name other files, and warnings.
#ifndef POGO_FORMATS_FILES_H
#define POGO_FORMATS_FILES_H

#include <pogo/files.h>

#include "formats/path.h"
#include "os/disk.h"

// "path:line", or the path alone if the line is 0.
typedef struct pogo__place {
    char text[PATH_SIZE + sizeof ":18446744073709551615"];
} pogo__place;

pogo__place pogo__place_in(const char *path, size_t line);

// One file's mention of another.
typedef struct pogo__reference {
    const char *holder; // the path of the file that names it
    size_t line;        // where it does so; 0 if unknown
    const char *path;   // as written there
} pogo__reference;

// Reads the file referred to, and leaves its path in `resolved`, to be the next holder. If it
// cannot be read, the error says who named it and where it was sought.
pogo_bytes pogo__reference_load(const pogo_files *files, pogo__reference reference,
                                pogo__path *resolved, pogo_error *error);

// Where on the disk a tidy path leads, in the letter case that it has there. Nothing is told of it.
bool pogo__disk_place(const pogo_files *files, const char *path, pogo__path *place,
                      pogo_error *error);

// Whether pogo_bytes_load would find something at `path`.
bool pogo__file_exists(const pogo_files *files, const char *path);

// Whether the content has the characters of `signature` at `offset`.
bool pogo__bytes_have(const pogo_bytes *bytes, size_t offset, const char *signature);

// Passes a message to `on_warning`, if there is one.
void pogo__files_warn(const pogo_files *files, const char *format, ...) POGO_PRINTF(2, 3);

#endif
