// The helpers of maps.h.
#include "maps.h"

#include <stdio.h>
#include <stdlib.h>

static char *with_quotes(const char *text) {
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return copy;
}

test_path write_file(const char *name, const char *text) {
    char *copy = with_quotes(text);
    const test_path path = scratch_text(name, copy);
    free(copy);
    return path;
}

pogo_color sheet_color(int32_t tile) {
    return (pogo_color){(uint8_t)(10 + tile * 15), 100, 50, 255};
}

void write_sheet(const char *name) {
    pogo_color pixels[16 * 16];
    for (int32_t i = 0; i < 16 * 16; i++) {
        const int32_t x = i % 16;
        const int32_t y = i / 16;
        pixels[i] = x % 4 == 0 && y % 4 == 0 ? POGO_WHITE : sheet_color(y / 4 * 4 + x / 4);
    }
    pogo_image *image = pogo_image_create(16, 16, NULL);
    pogo_image_write(image, (pogo_irect){0, 0, 16, 16}, pixels);
    const test_path path = scratch_text(name, "");
    assert_true(pogo_image_save(image, path.text, NULL));
    pogo_image_free(image);
}

pogo_level *load_map(const char *text) {
    pogo_error error;
    const test_path path = write_file("map", text);
    pogo_level *level = pogo_level_load(NULL, path.text, NULL, &error);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

pogo_error refuse_map(const char *text) {
    pogo_error error;
    const test_path path = write_file("map", text);
    assert_null(pogo_level_load(NULL, path.text, NULL, &error));
    assert_null(pogo_level_load(NULL, path.text, NULL, NULL));
    return error;
}

void folder_add(test_folder *folder, const char *path, const char *text) {
    folder->table = realloc(folder->table, (folder->count + 1) * sizeof *folder->table);
    assert_non_null(folder->table);
    folder->table[folder->count++] =
        (pogo_embedded_file){strdup(path), with_quotes(text), strlen(text)};
}

static void note_warning(const char *message, void *user) {
    test_folder *folder = user;
    snprintf(folder->warning, sizeof folder->warning, "%s", message);
}

pogo_level *folder_load(test_folder *folder, const char *path, pogo_error *error) {
    const pogo_files files = {folder->table, folder->count, .on_warning = note_warning,
                              .user = folder};
    folder->warning[0] = '\0';
    return pogo_level_load(&files, path, NULL, error);
}

void folder_free(test_folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free((void *)folder->table[i].path);
        free((void *)folder->table[i].data);
    }
    free(folder->table);
}

pogo_level *folder_accept(test_folder *folder, const char *path) {
    pogo_error error;
    pogo_level *level = folder_load(folder, path, &error);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

pogo_error folder_refuse(test_folder *folder, const char *path) {
    pogo_error error;
    assert_null(folder_load(folder, path, &error));
    return error;
}

int32_t id_at(const pogo_level *level, int32_t x, int32_t y) {
    const pogo_tile *tile = pogo_layer_tile_at(pogo_level_layer(level, 0), x, y).tile;
    return tile ? tile->id : -1;
}

const pogo_object *object_at(const pogo_level *level, int32_t index) {
    const pogo_layer *layer = pogo_level_find_layer(level, "O");
    assert_true(index < layer->object_count);
    return &layer->objects[index];
}
