// Sorts, searches and checks a table.
#include "translation/table.h"

#include <stdio.h>
#include <string.h>

#include "formats/files.h"
#include "translation/placeholders.h"

static int compare_entries(const void *left, const void *right) {
    const pogo__entry *a = left;
    const pogo__entry *b = right;
    return strcmp(a->key, b->key);
}

bool pogo__table_sort(pogo__table *table, pogo_error *error) {
    pogo__entry *entries = table->entries.items;
    if (table->entries.count > 1) {
        qsort(entries, table->entries.count, sizeof *entries, compare_entries);
    }
    for (size_t i = 1; i < table->entries.count; i++) {
        const pogo__entry *first = &entries[i - 1];
        const pogo__entry *second = &entries[i];
        if (compare_entries(first, second) == 0) {
            return pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: \"%s\" is also at %s:%zu",
                                  second->path, second->line, second->key, first->path,
                                  first->line);
        }
    }
    return true;
}

const char *pogo__table_find(const pogo__table *table, const char *key) {
    if (!table || table->entries.count == 0) {
        return NULL;
    }
    const pogo__entry wanted = {.key = key};
    const pogo__entry *found = bsearch(&wanted, table->entries.items, table->entries.count,
                                       sizeof wanted, compare_entries);
    return found ? found->text : NULL;
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) > strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

// Every language has the form "other", so that one stands for its set.
static bool is_plural_form(const pogo__table *table, const pogo__entry *entry) {
    static const char OTHER[] = "other";
    if (!ends_with(entry->key, "_other") && !ends_with(entry->key, ".other")) {
        return ends_with(entry->key, "_plural");
    }
    char singular[POGO_PHRASE_SIZE];
    snprintf(singular, sizeof singular, "%.*sone", (int)(strlen(entry->key) - strlen(OTHER)),
             entry->key);
    return pogo__table_find(table, singular) ||
           pogo__extra_placeholder("{count}", entry->text).length == 0;
}

// Returns whether the entry can be shown.
static bool check_entry(const pogo__entry *entry, const char *source, const pogo_files *files) {
    const pogo__span unsupported = pogo__unsupported_placeholder(entry->text);
    if (unsupported.length > 0) {
        pogo__files_warn(files,
                         "%s:%zu: \"%s\" is left out: \"%.*s\" is not supported, only plain "
                         "placeholders such as {name}",
                         entry->path, entry->line, entry->key, SPAN_FORMAT(unsupported));
        return false;
    }
    const pogo__span extra = pogo__extra_placeholder(entry->text, source);
    if (extra.length > 0) {
        pogo__files_warn(files, "%s:%zu: \"%s\" is left out: it has {%.*s}, which its source lacks",
                         entry->path, entry->line, entry->key, SPAN_FORMAT(extra));
        return false;
    }
    const pogo__span missing = pogo__extra_placeholder(source, entry->text);
    if (missing.length > 0) {
        pogo__files_warn(files, "%s:%zu: \"%s\" lacks {%.*s}, which its source has", entry->path,
                         entry->line, entry->key, SPAN_FORMAT(missing));
    }
    return true;
}

void pogo__table_check(pogo__table *table, const pogo__table *source, const pogo_files *files) {
    pogo__entry *entries = table->entries.items;
    for (size_t i = 0; i < table->entries.count; i++) {
        pogo__entry *entry = &entries[i];
        const char *original = pogo__table_find(source, entry->key);
        if (is_plural_form(table, entry)) {
            pogo__files_warn(files,
                             "%s:%zu: \"%s\" is a plural form, and those are not supported: it is "
                             "shown only if asked for by that very key",
                             entry->path, entry->line, entry->key);
        }
        if (!check_entry(entry, original ? original : entry->key, files)) {
            entry->text = NULL;
        }
    }
}
