// A list with a chained hash table over its names.
#include "gfx/catalog.h"

#include <pogo/hash.h>

#include <string.h>

enum {
    FIRST_BUCKET_COUNT = 64,
    MAX_ENTRIES = 1 << 30,
};

typedef struct entry {
    const char *name;
    const void *item;
    int32_t older; // one more than the number of the next entry in its bucket
} entry;

static entry *entry_at(const pogo__catalog *catalog, int32_t index) {
    entry *entries = catalog->entries.items;
    return index >= 0 && index < pogo__catalog_count(catalog) ? &entries[index] : NULL;
}

static int32_t *bucket_of(const pogo__catalog *catalog, const char *name) {
    return &catalog->buckets[pogo_hash_bytes(0, name, strlen(name)) % catalog->bucket_count];
}

static void link_entry(pogo__catalog *catalog, int32_t index) {
    entry *linked = (entry *)catalog->entries.items + index;
    if (linked->name[0]) {
        int32_t *bucket = bucket_of(catalog, linked->name);
        linked->older = *bucket;
        *bucket = index + 1;
    }
}

static bool add_buckets(pogo__catalog *catalog, pogo_error *error) {
    const size_t count = catalog->bucket_count ? catalog->bucket_count * 2 : FIRST_BUCKET_COUNT;
    int32_t *buckets = pogo__allocate(count, sizeof *buckets, error);
    if (!buckets) {
        return false;
    }
    free(catalog->buckets);
    catalog->buckets = buckets;
    catalog->bucket_count = count;
    for (int32_t i = 0; i < pogo__catalog_count(catalog); i++) {
        link_entry(catalog, i);
    }
    return true;
}

bool pogo__catalog_add(pogo__catalog *catalog, const char *name, const void *item,
                       pogo_error *error) {
    if (catalog->entries.count == MAX_ENTRIES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "past the limit of %d items", MAX_ENTRIES);
    }
    if (catalog->entries.count == catalog->bucket_count && !add_buckets(catalog, error)) {
        return false;
    }
    entry *added = pogo__array_add(&catalog->entries, 1, sizeof *added, error);
    if (!added) {
        return false;
    }
    *added = (entry){.name = name, .item = item};
    link_entry(catalog, pogo__catalog_count(catalog) - 1);
    return true;
}

void pogo__catalog_truncate(pogo__catalog *catalog, int32_t count) {
    while (pogo__catalog_count(catalog) > count) {
        const entry *last = (entry *)catalog->entries.items + --catalog->entries.count;
        if (last->name[0]) {
            *bucket_of(catalog, last->name) = last->older;
        }
    }
}

int32_t pogo__catalog_count(const pogo__catalog *catalog) {
    return (int32_t)catalog->entries.count;
}

const void *pogo__catalog_item(const pogo__catalog *catalog, int32_t index) {
    const entry *found = entry_at(catalog, index);
    return found ? found->item : NULL;
}

const char *pogo__catalog_name(const pogo__catalog *catalog, int32_t index) {
    const entry *found = entry_at(catalog, index);
    return found ? found->name : "";
}

const void *pogo__catalog_find(const pogo__catalog *catalog, const char *name) {
    if (!name || !catalog->buckets) {
        return NULL;
    }
    const entry *found = entry_at(catalog, *bucket_of(catalog, name) - 1);
    while (found && strcmp(found->name, name) != 0) {
        found = entry_at(catalog, found->older - 1);
    }
    return found ? found->item : NULL;
}

void pogo__catalog_free(pogo__catalog *catalog) {
    pogo__array_free(&catalog->entries);
    free(catalog->buckets);
}
