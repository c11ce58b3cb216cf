// Files may lie anywhere, so their names in the game start at a folder that is above them all.
#include "bundle.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MEBIBYTES = 48, // as C, they must fit in a compiler's memory
    MEBIBYTE = 1 << 20,
};

void bundle_free(bundle *made) {
    for (size_t i = 0; made->contents && i < made->table.embedded_count; i++) {
        pogo_bytes_free(&made->contents[i]);
    }
    free(made->contents);
    free(made->files);
    free(made->levels);
    *made = (bundle){0};
}

static const char *next_path(const course *found, const char *path) {
    return file_guard_next(&found->inputs, path);
}

static bool allocate(bundle *made, const course *found, pogo_error *error) {
    size_t count = 0;
    for (const char *path = next_path(found, NULL); path; path = next_path(found, path)) {
        count++;
    }
    made->files = calloc(count + 1, sizeof *made->files);
    made->contents = calloc(count + 1, sizeof *made->contents);
    made->levels = calloc((size_t)found->level_count, sizeof *made->levels);
    made->table = (pogo_files){.embedded = made->files, .embedded_count = count};
    made->plan = (pogo_kit_game){
        .kit.files = &made->table, .levels = made->levels, .level_count = found->level_count};
    return (made->files && made->contents && made->levels) ||
           pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

static bool read_files(bundle *made, const course *found, pogo_error *error) {
    size_t index = 0;
    for (const char *path = next_path(found, NULL); path; path = next_path(found, path)) {
        const pogo_bytes bytes = made->contents[index] = pogo_bytes_load(NULL, path, error);
        if (!bytes.data) {
            return false;
        }
        made->files[index++] = (pogo_embedded_file){.data = bytes.data, .size = bytes.size};
        made->size += bytes.size;
        if (made->size > (size_t)MOST_MEBIBYTES * MEBIBYTE) {
            return pogo_error_set(error, POGO_ERROR_LIMIT,
                                  "%s: with it the levels' files are past the limit of %d MiB",
                                  path, MOST_MEBIBYTES);
        }
    }
    return true;
}

// The length of the longest folder of `path`, with its slash, that is shorter than `length`.
static size_t folder_above(const char *path, size_t length) {
    do {
        length--;
    } while (length > 0 && path[length - 1] != '/');
    return length;
}

static bool is_above_all(const course *found, const char *root, size_t length) {
    const char *path = next_path(found, NULL);
    while (path && strncmp(path, root, length) == 0) {
        path = next_path(found, path);
    }
    for (int32_t i = 0; i < found->level_count; i++) {
        if (strncmp(found->levels[i].path, root, length) != 0) {
            return false;
        }
    }
    return path == NULL;
}

// An app seeks its tables in lang/, wherever the root is.
static size_t root_length_for(const course *found, const char *path, size_t usual) {
    const size_t length = strlen(found->home.text);
    const bool is_table = strncmp(path, found->home.text, length) == 0 &&
                          strncmp(path + length, "lang/", strlen("lang/")) == 0;
    return is_table ? length : usual;
}

static void drop_root(bundle *made, const course *found, size_t length) {
    size_t index = 0;
    for (const char *path = next_path(found, NULL); path; path = next_path(found, path)) {
        made->files[index++].path = path + root_length_for(found, path, length);
    }
    for (int32_t i = 0; i < found->level_count; i++) {
        made->levels[i] = found->levels[i];
        made->levels[i].path += length;
    }
    const char *project = level_flags_project_path(&found->flags);
    made->plan.project = project ? project + length : NULL;
}

static bool loads(const pogo_kit_game *plan, pogo_error *error) {
    char name[] = "game";
    char flag[] = "--headless";
    const pogo_app_options options = {.argc = 2, .argv = (char *[]){name, flag}};
    for (int32_t i = 0; i < plan->level_count; i++) {
        pogo_kit_game alone = *plan;
        alone.levels = &plan->levels[i];
        alone.level_count = 1;
        pogo_app *app = pogo_kit_create_app(&alone, &options, error);
        if (!app) {
            return false;
        }
        pogo_app_free(app);
    }
    return true;
}

// The less of the paths is kept, the less the game tells of its author's disk. But a map may reach
// a file by way of a higher folder, or by its whole path.
bool bundle_make(bundle *made, const course *found, pogo_error *error) {
    *made = (bundle){0};
    if (!allocate(made, found, error) || !read_files(made, found, error)) {
        return false;
    }
    const char *root = found->levels[0].path;
    for (size_t length = strlen(root); length > 0;) {
        length = folder_above(root, length);
        if (!is_above_all(found, root, length)) {
            continue;
        }
        drop_root(made, found, length);
        if (loads(&made->plan, error)) {
            if (length == 0) {
                puts("warning: a file is named by its whole path, so the game holds such paths");
            }
            return true;
        }
        if (error->code == POGO_ERROR_MEMORY) {
            break;
        }
    }
    return false;
}
