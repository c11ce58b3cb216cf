// A list of items that can be found by number or by name.
#ifndef POGO_GFX_CATALOG_H
#define POGO_GFX_CATALOG_H

#include "core/memory.h"

// All zero is empty. It owns neither the names nor the items.
typedef struct pogo__catalog {
    pogo__array entries;
    int32_t *buckets; // for each, one more than the number of its newest entry
    size_t bucket_count;
} pogo__catalog;

// `name` may be "", which is never found.
bool pogo__catalog_add(pogo__catalog *catalog, const char *name, const void *item,
                       pogo_error *error);

// Removes the entries from number `count` on.
void pogo__catalog_truncate(pogo__catalog *catalog, int32_t count);

int32_t pogo__catalog_count(const pogo__catalog *catalog);

// NULL and "" if there is no such entry.
const void *pogo__catalog_item(const pogo__catalog *catalog, int32_t index);
const char *pogo__catalog_name(const pogo__catalog *catalog, int32_t index);

// The newest item of that name, or NULL.
const void *pogo__catalog_find(const pogo__catalog *catalog, const char *name);

void pogo__catalog_free(pogo__catalog *catalog);

#endif
