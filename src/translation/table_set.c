// Finds a folder's tables, and tells their languages from their names.
#include "translation/table_set.h"

#include <stdio.h>
#include <string.h>

#include "formats/folder.h"

pogo__table *pogo__table_set_add(pogo__table_set *set, const pogo__tag *tag, pogo_error *error) {
    pogo__table *tables = set->tables.items;
    for (size_t i = 0; i < set->tables.count; i++) {
        if (pogo__tag_compare(&tables[i].tag, tag) == TAG_SAME) {
            return &tables[i];
        }
    }
    pogo__table *table = pogo__array_add(&set->tables, 1, sizeof *table, error);
    if (table) {
        table->tag = *tag;
    }
    return table;
}

typedef struct search {
    pogo__table_set *set;
    const pogo_files *files;
    const char *folder;
    pogo_error *error;
} search;

// The part of a file's path within the folder that should be its language.
static pogo__span language_part(const char *name) {
    const char *extension = strrchr(name, '.');
    const char *underscore = strchr(name, '_');
    if (strchr(name, '/')) {
        return (pogo__span){name, strcspn(name, "/")};
    }
    // Flutter's names have a prefix, as in app_zh_Hans.arb, that is longer than a language's code.
    if (pogo__span_matches(pogo__span_of(extension), ".arb") && underscore &&
        underscore - name > 2 && underscore < extension) {
        name = underscore + 1;
    }
    return (pogo__span){name, (size_t)(extension - name)};
}

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && pogo__span_matches(pogo__span_of(dot), extension);
}

static bool read_file(const search *job, const char *name) {
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", job->folder, name);
    if (!has_extension(name, ".json") && !has_extension(name, ".arb")) {
        if (has_extension(name, ".po") || has_extension(name, ".csv") ||
            strstr(name, ".json.txt")) {
            pogo__files_warn(job->files, "%s: is not read, since tables end in .json or .arb",
                             path);
        }
        return true;
    }
    const pogo__span code = language_part(name);
    pogo__tag tag;
    if (memchr(code.start, '.', code.length) || !pogo__tag_parse(code, &tag)) {
        pogo__files_warn(job->files,
                         "%s: is not read, since \"%.*s\" is not a language's code such as zh-CN",
                         path, SPAN_FORMAT(code));
        return true;
    }
    pogo__table *table = pogo__table_set_add(job->set, &tag, job->error);
    return table && pogo__table_read(table, job->files, path, &job->set->arena, job->error);
}

bool pogo__table_set_read(pogo__table_set *set, const pogo_files *files, const char *folder,
                          pogo_error *error) {
    const search job = {set, files, folder, error};
    pogo__listing listing = {0};
    bool is_read = pogo__list_two_deep(files, folder, &listing, error);
    const char *const *names = listing.names.items;
    for (size_t i = 0; is_read && i < listing.names.count; i++) {
        is_read = read_file(&job, names[i]);
    }
    pogo__listing_free(&listing);
    pogo__table *tables = set->tables.items;
    for (size_t i = 0; is_read && i < set->tables.count; i++) {
        is_read = pogo__table_sort(&tables[i], error);
    }
    return is_read;
}

const pogo__table *pogo__table_set_best(const pogo__table_set *set, const pogo__tag *wanted,
                                        const pogo__table *except) {
    const pogo__table *tables = set->tables.items;
    const pogo__table *best = NULL;
    pogo__tag_fit best_fit = TAG_UNFIT;
    for (size_t i = 0; i < set->tables.count; i++) {
        const pogo__tag_fit fit = pogo__tag_compare(&tables[i].tag, wanted);
        if (fit > best_fit && &tables[i] != except) {
            best = &tables[i];
            best_fit = fit;
        }
    }
    return best;
}

void pogo__table_set_free(pogo__table_set *set) {
    pogo__table *tables = set->tables.items;
    for (size_t i = 0; i < set->tables.count; i++) {
        pogo__array_free(&tables[i].entries);
    }
    pogo__array_free(&set->tables);
    pogo__arena_free(&set->arena);
}
