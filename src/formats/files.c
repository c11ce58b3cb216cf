// Finds a file on disk or in an embedded table, and reads it.
#include "formats/files.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"
#include "formats/letter_case.h"

typedef struct location {
    pogo__path sought;
    pogo__path found; // differs from `sought` only in letter case
    const pogo_embedded_file *embedded;
} location;

void pogo__files_warn(const pogo_files *files, const char *format, ...) {
    if (!files || !files->on_warning) {
        return;
    }
    char whole[POGO_ERROR_MESSAGE_SIZE + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(whole, sizeof whole, format, values);
    va_end(values);
    char message[POGO_ERROR_MESSAGE_SIZE];
    pogo__text_copy(message, sizeof message, whole);
    files->on_warning(message, files->user);
}

// pogo_embed() sorts its table. In any other this may miss a file that is there.
static const pogo_embedded_file *find_if_sorted(const pogo_files *files, const char *path) {
    for (size_t low = 0, high = files->embedded_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(files->embedded[middle].path, path);
        if (order == 0) {
            return &files->embedded[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return NULL;
}

static bool find_embedded(const pogo_files *files, location *place, pogo_error *error) {
    const pogo__span wanted = pogo__span_of(place->sought.text);
    const pogo_embedded_file *exact = find_if_sorted(files, place->sought.text);
    place->embedded = exact;
    for (size_t i = 0; !exact && i < files->embedded_count; i++) {
        const pogo_embedded_file *file = &files->embedded[i];
        if (place->embedded ? pogo__span_equals(wanted, file->path)
                            : pogo__span_matches(wanted, file->path)) {
            place->embedded = file;
        }
    }
    if (!place->embedded) {
        return pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                              "%s: no such file among those embedded in the program",
                              place->sought.text);
    }
    pogo__text_copy(place->found.text, sizeof place->found.text, place->embedded->path);
    return true;
}

bool pogo__disk_place(const pogo_files *files, const char *path, pogo__path *place,
                      pogo_error *error) {
    pogo__text_copy(place->text, sizeof place->text, path);
    if (!pogo__path_put_in_folder(files, place, error)) {
        return false;
    }
    pogo__find_in_any_case(place);
    return true;
}

static bool find_on_disk(const pogo_files *files, location *place, pogo_error *error) {
    if (!pogo__path_put_in_folder(files, &place->sought, error)) {
        return false;
    }
    place->found = place->sought;
    const bool is_found = pogo__find_in_any_case(&place->found);
    if (files && files->on_read) {
        files->on_read(place->found.text, files->user);
    }
    return is_found ||
           pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: no such file", place->sought.text);
}

static bool find(const pogo_files *files, const char *path, location *place, pogo_error *error) {
    place->embedded = NULL;
    if (!path || path[0] == '\0') {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "the name of a file is empty");
        return false;
    }
    if (!pogo__path_resolve(files, NULL, path, &place->sought, error)) {
        return false;
    }
    return files && files->embedded ? find_embedded(files, place, error)
                                    : find_on_disk(files, place, error);
}

static pogo_bytes copy_embedded(const pogo_embedded_file *file, pogo_error *error) {
    uint8_t *data = pogo__file_size_check(file->path, file->size, error)
                        ? pogo__allocate(file->size + 1, 1, error)
                        : NULL;
    if (data && file->size > 0) {
        memcpy(data, file->data, file->size);
    }
    return (pogo_bytes){data, data ? file->size : 0};
}

pogo_bytes pogo_bytes_load(const pogo_files *files, const char *path, pogo_error *error) {
    location place;
    if (!find(files, path, &place, error)) {
        return (pogo_bytes){0};
    }
    if (strcmp(place.sought.text, place.found.text) != 0) {
        pogo__files_warn(files, "%s: found as %s, in another letter case", place.sought.text,
                         place.found.text);
    }
    return place.embedded ? copy_embedded(place.embedded, error)
                          : pogo__disk_read(place.found.text, error);
}

bool pogo__file_exists(const pogo_files *files, const char *path) {
    location place;
    return find(files, path, &place, NULL);
}

pogo__place pogo__place_in(const char *path, size_t line) {
    pogo__place place;
    if (line > 0) {
        snprintf(place.text, sizeof place.text, "%s:%zu", path, line);
    } else {
        snprintf(place.text, sizeof place.text, "%s", path);
    }
    return place;
}

static void name_holder(pogo__reference reference, pogo_error *error) {
    const bool is_missing = error->code == POGO_ERROR_NOT_FOUND;
    pogo_error_set(error, error->code, "%s: cannot load \"%s\": %s%s",
                   pogo__place_in(reference.holder, reference.line).text, reference.path,
                   is_missing ? "sought at " : "", error->message);
}

pogo_bytes pogo__reference_load(const pogo_files *files, pogo__reference reference,
                                pogo__path *resolved, pogo_error *error) {
    if (!pogo__path_resolve(files, reference.holder, reference.path, resolved, error)) {
        return (pogo_bytes){0};
    }
    const pogo_bytes bytes = pogo_bytes_load(files, resolved->text, error);
    if (!bytes.data && error && error->code != POGO_ERROR_MEMORY && reference.holder) {
        name_holder(reference, error);
    }
    return bytes;
}

bool pogo__bytes_have(const pogo_bytes *bytes, size_t offset, const char *signature) {
    const size_t length = strlen(signature);
    return offset <= bytes->size && length <= bytes->size - offset &&
           memcmp(bytes->data + offset, signature, length) == 0;
}
