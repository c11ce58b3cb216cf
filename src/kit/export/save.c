// Puts a map and its tilesets on the disk, all or nothing, and harms no file but the map's own.
#include <pogo/kit.h>

#include <stdio.h>
#include <string.h>

#include "kit/export/export.h"
#include "os/disk.h"

enum {
    MOST_NAMESAKES = 100,
    LONGEST_NAME = 32,
};

// A file that maps in one folder share.
typedef struct companion {
    pogo__path path;
    const char *name; // within `path`
    bool is_new;
} companion;

typedef struct companions {
    const char *map_path;
    companion image;
    companion terrain;
    companion things;
} companions;

static void name_companion(companion *file, const char *map_path, const char *stem, int32_t number,
                           const char *extension) {
    const size_t folder = pogo__path_folder_length(map_path);
    char *name = file->path.text + folder;
    memcpy(file->path.text, map_path, folder);
    if (number == 1) {
        snprintf(name, LONGEST_NAME, "%s.%s", stem, extension);
    } else {
        snprintf(name, LONGEST_NAME, "%s-%d.%s", stem, number, extension);
    }
    file->name = name;
}

// Uses a file that already has this content, or else the first name that is free. One that differs
// may be a designer's own work, or another release's, and other maps may need it.
static bool keep_beside(companion *file, const char *map_path, const char *stem,
                        const char *extension, pogo_bytes content, pogo_error *error) {
    for (int32_t number = 1; number <= MOST_NAMESAKES; number++) {
        name_companion(file, map_path, stem, number, extension);
        pogo_error cause = {0};
        pogo_bytes old = pogo__disk_read(file->path.text, &cause);
        const bool is_same =
            old.data && old.size == content.size && memcmp(old.data, content.data, old.size) == 0;
        pogo_bytes_free(&old);
        if (is_same || cause.code == POGO_ERROR_MEMORY) {
            return is_same || pogo__out_of_memory(error);
        }
        // If not even the last name can be read, the fault is the folder's.
        if (number == MOST_NAMESAKES && cause.code == POGO_ERROR_IO) {
            return pogo_error_set(error, cause.code, "%s", cause.message);
        }
        if (cause.code == POGO_ERROR_NOT_FOUND) {
            file->is_new = pogo_disk_write(file->path.text, content.data, content.size, error);
            return file->is_new;
        }
    }
    return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: this and every name before it is taken",
                          file->path.text);
}

static bool keep_tileset(companion *file, const char *map_path, const char *stem,
                         pogo__document *document) {
    const pogo_bytes text = {document->text.items, document->text.count};
    const bool is_kept =
        !document->has_failed && keep_beside(file, map_path, stem, "tsx", text, document->error);
    pogo__array_free(&document->text);
    return is_kept;
}

static bool keep_companions(companions *files, pogo_error *error) {
    pogo_bytes image = pogo_bytes_load(pogo_kit_files(), "tiles.png", error);
    const bool has_image = image.data && keep_beside(&files->image, files->map_path, "pogo-tiles",
                                                     "png", image, error);
    pogo_bytes_free(&image);
    if (!has_image) {
        return false;
    }
    pogo__document document = {.error = error};
    pogo__export_terrain_tileset(&document, files->image.name);
    if (!keep_tileset(&files->terrain, files->map_path, "pogo-tiles", &document)) {
        return false;
    }
    document = (pogo__document){.error = error};
    pogo__export_things_tileset(&document);
    return keep_tileset(&files->things, files->map_path, "pogo-things", &document);
}

static void remove_if_new(const companion *file) {
    if (file->is_new) {
        pogo_disk_remove(file->path.text, NULL);
    }
}

bool pogo_generated_save_tiled(const pogo_generated *generated, const char *path,
                               pogo_error *error) {
    if (strlen(path) + LONGEST_NAME > PATH_SIZE) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%.60s...: the path is too long", path);
    }
    companions files = {.map_path = path};
    pogo__document map = {.error = error};
    bool is_saved = keep_companions(&files, error);
    if (is_saved) {
        pogo__export_map(&map, generated, files.terrain.name, files.things.name);
        is_saved = !map.has_failed && pogo_disk_write(path, map.text.items, map.text.count, error);
    } else if (error) {
        pogo_error_set(error, error->code, "%s: its tileset: %s", path, error->message);
    }
    pogo__array_free(&map.text);
    if (!is_saved) {
        remove_if_new(&files.things);
        remove_if_new(&files.terrain);
        remove_if_new(&files.image);
    }
    return is_saved;
}
