// One language's texts, read from one JSON file or several.
#ifndef POGO_TRANSLATION_TABLE_H
#define POGO_TRANSLATION_TABLE_H

#include <pogo/files.h>

#include "core/memory.h"
#include "translation/tag.h"

typedef struct pogo__entry {
    const char *key;
    const char *text; // NULL once it has been found unfit to show
    const char *path;
    size_t line;
} pogo__entry;

typedef struct pogo__table {
    pogo__tag tag;
    const char *name;    // from "@@name", or NULL
    pogo__array entries; // of pogo__entry; sorted by pogo__table_sort
} pogo__table;

// Adds the entries of a file. Their text is kept in `arena`.
bool pogo__table_read(pogo__table *table, const pogo_files *files, const char *path,
                      pogo__arena *arena, pogo_error *error);

// Readies a table for pogo__table_find. Fails if a key is there twice.
bool pogo__table_sort(pogo__table *table, pogo_error *error);

// Warns of entries that would come out wrong, and drops those that would show their braces.
// `source` has what they were translated from, and may be `table`.
void pogo__table_check(pogo__table *table, const pogo__table *source, const pogo_files *files);

// NULL if there is no such entry, or no table.
const char *pogo__table_find(const pogo__table *table, const char *key);

#endif
