// A three-way merge, by key, with what another copy of the game has written.
#include "save/save.h"

#include <string.h>

// NULL stands for a key that is not there.
static bool is_same(const char *value, const char *other) {
    return value && other ? strcmp(value, other) == 0 : value == other;
}

static bool merge_key(pogo_save *save, const pogo_save *base, const pogo_save *theirs,
                      const char *key, pogo_error *error) {
    const char *before = pogo_save_text(base, key, NULL);
    const char *after = pogo_save_text(theirs, key, NULL);
    const bool is_theirs =
        !is_same(before, after) && is_same(before, pogo_save_text(save, key, NULL));
    if (!is_theirs) {
        return true;
    }
    if (!pogo__save_retire(save, key, error)) {
        return false;
    }
    if (!after) {
        pogo_save_set_text(save, key, NULL);
        return true;
    }
    return pogo__save_put(save, pogo__span_of(key), pogo__span_of(after), error) != NULL;
}

static bool merge_keys_of(const pogo_save *source, pogo_save *save, const pogo_save *base,
                          const pogo_save *theirs, pogo_error *error) {
    const pogo__save_entry *entries = source->entries.items;
    for (size_t i = 0; i < source->entries.count; i++) {
        if (!merge_key(save, base, theirs, entries[i].key, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__save_merge(pogo_save *save, const pogo_save *theirs, pogo_error *error) {
    pogo_save base = {.version = save->version};
    const pogo__span known = {(const char *)save->known.data, save->known.size};
    const bool is_merged = (!known.start || pogo__save_parse(&base, known, error)) &&
                           merge_keys_of(&base, save, &base, theirs, error) &&
                           merge_keys_of(theirs, save, &base, theirs, error);
    pogo__save_clear(&base);
    return is_merged;
}
