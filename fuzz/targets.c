#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

fuzz_function *fuzz_find(const char *name) {
    static const struct {
        const char *name;
        fuzz_function *function;
    } targets[] = {
        {"aseprite", fuzz_aseprite},
        {"bmfont", fuzz_bmfont},
        {"image", fuzz_image},
        {"ldtk", fuzz_ldtk},
        {"progress", fuzz_progress},
        {"project", fuzz_project},
        {"replay", fuzz_replay},
        {"save", fuzz_save},
        {"sheet", fuzz_sheet},
        {"sound", fuzz_sound},
        {"table", fuzz_table},
        {"text_level", fuzz_text_level},
        {"tiled_json", fuzz_tiled_json},
        {"tiled_project", fuzz_tiled_project},
        {"tiled_world", fuzz_tiled_world},
        {"tiled_xml", fuzz_tiled_xml},
    };
    for (size_t i = 0; name && i < sizeof targets / sizeof *targets; i++) {
        if (strcmp(name, targets[i].name) == 0) {
            return targets[i].function;
        }
    }
    return NULL;
}

void fuzz_require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

bool fuzz_run(fuzz_function *target, const uint8_t *data, size_t size, pogo_error *error) {
    *error = (pogo_error){0};
    const bool is_accepted = target((pogo_embedded_file){"input", data, size}, error);
    fuzz_require(is_accepted || (error->code != POGO_ERROR_NONE && error->message[0] != '\0'),
                 "a failure has a code and a message");
    fuzz_require(is_accepted || error->code != POGO_ERROR_MEMORY,
                 "bad data is not taken for a lack of memory");
    return is_accepted;
}

const pogo_files *fuzz_mount(fuzz_folder *folder, pogo_embedded_file input,
                             const pogo_files *others) {
    const size_t count = others ? others->embedded_count : 0;
    fuzz_require(count < FUZZ_MAX_FILES, "the fixtures fit in a fuzz_folder");
    folder->table[0] = input;
    for (size_t i = 0; i < count; i++) {
        folder->table[i + 1] = others->embedded[i];
    }
    folder->files = (pogo_files){.embedded = folder->table, .embedded_count = count + 1};
    return &folder->files;
}
