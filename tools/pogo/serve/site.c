// Reads a file from a zip or a folder, and from nowhere else.
#include "site.h"

#include <stdlib.h>
#include <string.h>
#include <unzip.h>

enum {
    LARGEST_MEGABYTES = 256,
    CASE_SENSITIVE = 1, // as a web host is
};

static pogo_bytes not_found(const char *site, const char *name, pogo_error *error) {
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s has no %s", site, name);
    return (pogo_bytes){0};
}

// A leading dot covers `..` and `.git`. On Windows, a backslash or a colon leads elsewhere too.
static bool is_plain(const char *name) {
    return name[0] != '.' && name[0] != '/' && !strstr(name, "/.") && !strpbrk(name, "\\:");
}

static bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

static pogo_bytes read_from_folder(const char *site, const char *name, pogo_error *error) {
    pogo_disk_path folder;
    pogo_disk_path joined;
    pogo_disk_path file;
    if (!pogo_disk_full_path(site, &folder, error)) {
        return (pogo_bytes){0};
    }
    if (snprintf(joined.text, POGO_PATH_SIZE, "%s/%s", folder.text, name) >= POGO_PATH_SIZE ||
        !pogo_disk_full_path(joined.text, &file, NULL) || !is_within(file.text, folder.text) ||
        pogo_disk_inspect(file.text).kind != POGO_DISK_FILE) {
        return not_found(site, name, error);
    }
    return pogo_bytes_load(NULL, file.text, error);
}

static bool unpack(unzFile zip, pogo_bytes to) {
    if (unzOpenCurrentFile(zip) != UNZ_OK) {
        return false;
    }
    const bool is_whole = unzReadCurrentFile(zip, to.data, (unsigned)to.size) == (int)to.size;
    return unzCloseCurrentFile(zip) == UNZ_OK && is_whole; // closing checks the CRC
}

static pogo_bytes read_entry(unzFile zip, const char *site, const char *name, pogo_error *error) {
    unz_file_info64 entry;
    if (unzLocateFile(zip, name, CASE_SENSITIVE) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &entry, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK) {
        return not_found(site, name, error);
    }
    if (entry.uncompressed_size > (ZPOS64_T)LARGEST_MEGABYTES << 20) {
        pogo_error_set(error, POGO_ERROR_LIMIT, "%s: %s is over %d MB", site, name,
                       LARGEST_MEGABYTES);
        return (pogo_bytes){0};
    }
    const size_t size = (size_t)entry.uncompressed_size;
    pogo_bytes file = {calloc(size + 1, 1), size};
    if (!file.data) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    } else if (!unpack(zip, file)) {
        pogo_error_set(error, POGO_ERROR_FORMAT, "%s: %s is damaged, or has a password", site,
                       name);
        pogo_bytes_free(&file);
    }
    return file;
}

static pogo_bytes read_from_zip(const char *site, const char *name, pogo_error *error) {
    unzFile zip = unzOpen64(site);
    if (!zip) {
        pogo_error_set(error, POGO_ERROR_FORMAT, "%s cannot be read as a zip", site);
        return (pogo_bytes){0};
    }
    const pogo_bytes file = read_entry(zip, site, name, error);
    unzClose(zip);
    return file;
}

pogo_bytes site_read(const char *site, const char *name, pogo_error *error) {
    const pogo_disk_kind kind = pogo_disk_inspect(site).kind;
    if (kind != POGO_DISK_FOLDER && kind != POGO_DISK_FILE) {
        pogo_error_set(error, POGO_ERROR_IO, "%s: there is no such zip or folder", site);
        return (pogo_bytes){0};
    }
    if (!is_plain(name)) {
        return not_found(site, name, error);
    }
    return kind == POGO_DISK_FOLDER ? read_from_folder(site, name, error)
                                    : read_from_zip(site, name, error);
}
