// Every name is written as numbers, so that none can be read as C.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../text_buffer.h"
#include "bundle.h"

enum {
    BYTES_IN_LINE = 1024,
    ESCAPE_LENGTH = sizeof "\\377" - 1,
};

// A compiler reads a long string many times faster than a list of numbers.
static void add_string(text_buffer *code, const void *data, size_t size) {
    const uint8_t *bytes = data;
    size_t done = 0;
    do {
        char line[BYTES_IN_LINE * ESCAPE_LENGTH + 1] = "";
        for (size_t i = 0; i < BYTES_IN_LINE && done < size; i++) {
            snprintf(line + i * ESCAPE_LENGTH, ESCAPE_LENGTH + 1, "\\%03o", bytes[done++]);
        }
        text_add(code, "\"%s\"\n", line);
    } while (done < size);
}

static void add_field(text_buffer *code, const char *name, const char *text) {
    text_add(code, ".%s = ", name);
    add_string(code, text, strlen(text));
    text_add(code, ",");
}

static void add_files(text_buffer *code, const pogo_files *files) {
    text_add(code, "static const pogo_embedded_file files[] = {\n");
    for (size_t i = 0; i < files->embedded_count; i++) {
        const pogo_embedded_file *file = &files->embedded[i];
        text_add(code, "{.size = %zu, ", file->size);
        add_field(code, "path", file->path);
        text_add(code, ".data = ");
        add_string(code, file->data, file->size);
        text_add(code, "},\n");
    }
    text_add(code,
             "};\nstatic const pogo_files table = {.embedded = files, .embedded_count = %zu};\n",
             files->embedded_count);
}

static void add_levels(text_buffer *code, const pogo_kit_game *plan) {
    text_add(code, "static const pogo_kit_level levels[] = {\n");
    for (int32_t i = 0; i < plan->level_count; i++) {
        const pogo_kit_level *level = &plan->levels[i];
        text_add(code, "{.index = %" PRId32 ", .is_world = %d, .id = %" PRIu64 "u, ", level->index,
                 level->is_world, level->id);
        add_field(code, "path", level->path);
        add_field(code, "name", level->name);
        text_add(code, "},\n");
    }
    text_add(code, "};\n");
}

// Frees the text too.
static bool write_out(text_buffer *text, const char *path, pogo_error *error) {
    const bool is_written =
        check_no_shortage(error) && pogo_disk_write(path, text->data, text->length, error);
    text_free(text);
    return is_written;
}

bool write_plan(const pogo_kit_game *plan, const char *path, pogo_error *error) {
    text_buffer code = {0};
    text_add(&code, "// Written by `pogo export`.\n#include <pogo/kit_game.h>\n");
    add_files(&code, plan->kit.files);
    add_levels(&code, plan);
    text_add(&code, "static pogo_files assets(pogo_app *app) { (void)app; return table; }\n");
    text_add(&code, "static const pogo_kit_game plan = {\n");
    add_field(&code, "game.title", plan->game.title);
    if (plan->project) {
        add_field(&code, "project", plan->project);
    }
    text_add(&code,
             ".kit.files = &table, .game.assets = assets,\n"
             ".levels = levels, .level_count = %" PRId32 ", .game.forbids_rewind = %d};\n"
             "int main(int argc, char **argv) { return pogo_kit_run(argc, argv, &plan); }\n",
             plan->level_count, plan->game.forbids_rewind);
    return write_out(&code, path, error);
}

bool write_texts(const pogo_kit_game *plan, const char *path, pogo_error *error) {
    text_buffer texts = {0};
    text_add(&texts, "%s\n", plan->game.title);
    for (int32_t i = 0; i < plan->level_count; i++) {
        text_add(&texts, "%s\n", plan->levels[i].name);
    }
    for (size_t i = 0; i < plan->kit.files->embedded_count; i++) {
        const pogo_embedded_file *file = &plan->kit.files->embedded[i];
        if (!memchr(file->data, 0, file->size)) {
            text_add(&texts, "%s\n%.*s\n", file->path, (int)file->size, (const char *)file->data);
        }
    }
    return write_out(&texts, path, error);
}
