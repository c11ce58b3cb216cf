#include "os/path.h"

#include <stdio.h>
#include <string.h>

#include "os/native.h"

size_t pogo__path_root_length(const char *path) {
    return pogo__native_root_length(path);
}

size_t pogo__path_folder_length(const char *path) {
    const size_t root = pogo__path_root_length(path);
    size_t length = strlen(path);
    while (length > root && !pogo__native_is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

pogo__path pogo__path_folder(const char *path) {
    pogo__path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)pogo__path_folder_length(path), path);
    return folder;
}
