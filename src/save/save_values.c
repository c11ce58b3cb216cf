// A save's values in memory.
#include "save/save.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static int compare_key(const char *key, pogo__span other) {
    const int order = strncmp(key, other.start, other.length);
    return order != 0 ? order : key[other.length] != '\0';
}

// Where the key is, or where it would go.
static size_t find_place(const pogo_save *save, pogo__span key, bool *is_there) {
    const pogo__save_entry *entries = save->entries.items;
    size_t low = 0;
    size_t high = save->entries.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (compare_key(entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *is_there = low < save->entries.count && compare_key(entries[low].key, key) == 0;
    return low;
}

static bool is_key(pogo__span key) {
    bool fits = key.length > 0;
    for (size_t i = 0; i < key.length; i++) {
        const char letter = pogo__lower_case(key.start[i]);
        fits = fits && ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                        letter == '.' || letter == '_' || letter == '-');
    }
    return fits;
}

static bool make_room(pogo_save *save, size_t place, pogo_error *error) {
    if (save->entries.count == MAX_SAVE_ENTRIES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a save may hold %d values",
                              MAX_SAVE_ENTRIES);
    }
    if (!pogo__array_add(&save->entries, 1, sizeof(pogo__save_entry), error)) {
        return false;
    }
    pogo__save_entry *entry = (pogo__save_entry *)save->entries.items + place;
    memmove(entry + 1, entry, (save->entries.count - 1 - place) * sizeof *entry);
    *entry = (pogo__save_entry){0};
    return true;
}

char *pogo__save_put(pogo_save *save, pogo__span key, pogo__span value, pogo_error *error) {
    if (!is_key(key)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a key must be letters, digits, '.', '_' and '-', unlike '%.*s'",
                       SPAN_FORMAT(key));
        return NULL;
    }
    bool is_there = false;
    const size_t place = find_place(save, key, &is_there);
    char *block = pogo__allocate(key.length + value.length + 2, 1, error);
    if (!block || (!is_there && !make_room(save, place, error))) {
        free(block);
        return NULL;
    }
    memcpy(block, key.start, key.length);
    memcpy(block + key.length + 1, value.start, value.length);
    pogo__save_entry *entry = (pogo__save_entry *)save->entries.items + place;
    free(entry->key);
    *entry = (pogo__save_entry){block, block + key.length + 1};
    return entry->value;
}

void pogo__save_clear(pogo_save *save) {
    pogo__save_entry *entries = save->entries.items;
    for (size_t i = 0; i < save->entries.count; i++) {
        free(entries[i].key);
    }
    pogo__array_free(&save->entries);
    char **retired = save->retired.items;
    for (size_t i = 0; i < save->retired.count; i++) {
        free(retired[i]);
    }
    pogo__array_free(&save->retired);
    pogo_bytes_free(&save->known);
}

static pogo__save_entry *find_entry(const pogo_save *save, const char *key) {
    bool is_there = false;
    const size_t place = find_place(save, pogo__span_of(key), &is_there);
    return is_there ? (pogo__save_entry *)save->entries.items + place : NULL;
}

bool pogo__save_retire(pogo_save *save, const char *key, pogo_error *error) {
    pogo__save_entry *entry = find_entry(save, key);
    if (!entry) {
        return true;
    }
    const size_t value_at = (size_t)(entry->value - entry->key);
    const size_t size = value_at + strlen(entry->value) + 1;
    char *copy = pogo__allocate(size, 1, error);
    char **retired = copy ? pogo__array_add(&save->retired, 1, sizeof *retired, error) : NULL;
    if (!retired) {
        free(copy);
        return false;
    }
    *retired = entry->key;
    memcpy(copy, entry->key, size);
    *entry = (pogo__save_entry){copy, copy + value_at};
    return true;
}

const char *pogo_save_text(const pogo_save *save, const char *key, const char *fallback) {
    const pogo__save_entry *entry = find_entry(save, key);
    return entry ? entry->value : fallback;
}

static pogo__span value_of(const pogo_save *save, const char *key) {
    return pogo__span_of(pogo_save_text(save, key, ""));
}

int64_t pogo_save_integer(const pogo_save *save, const char *key, int64_t fallback) {
    int64_t value = 0;
    return pogo__parse_integer(value_of(save, key), &value) ? value : fallback;
}

uint64_t pogo_save_unsigned(const pogo_save *save, const char *key, uint64_t fallback) {
    uint64_t value = 0;
    return pogo__parse_unsigned(value_of(save, key), &value) ? value : fallback;
}

float pogo_save_number(const pogo_save *save, const char *key, float fallback) {
    double value = 0;
    const bool is_number = pogo__parse_number(value_of(save, key), &value);
    return is_number && isfinite((float)value) ? (float)value : fallback;
}

bool pogo_save_bool(const pogo_save *save, const char *key, bool fallback) {
    bool value = false;
    return pogo__parse_bool(value_of(save, key), &value) ? value : fallback;
}

void pogo_save_set_text(pogo_save *save, const char *key, const char *text) {
    pogo__save_entry *entry = find_entry(save, key);
    if (text && (!entry || strcmp(entry->value, text) != 0)) {
        pogo__save_put(save, pogo__span_of(key), pogo__span_of(text),
                       save->set_error.code ? NULL : &save->set_error);
    } else if (!text && entry) {
        const pogo__save_entry *end =
            (pogo__save_entry *)save->entries.items + --save->entries.count;
        free(entry->key);
        memmove(entry, entry + 1, (size_t)(end - entry) * sizeof *entry);
    }
}

void pogo_save_set_integer(pogo_save *save, const char *key, int64_t value) {
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    pogo_save_set_text(save, key, text);
}

void pogo_save_set_unsigned(pogo_save *save, const char *key, uint64_t value) {
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRIu64, value);
    pogo_save_set_text(save, key, text);
}

void pogo_save_set_number(pogo_save *save, const char *key, float value) {
    pogo_save_set_text(save, key, pogo__format_float(value).text);
}

void pogo_save_set_bool(pogo_save *save, const char *key, bool value) {
    pogo_save_set_text(save, key, value ? "true" : "false");
}

void pogo_save_set_progress(pogo_save *save, const char *key, const pogo_sim *sim,
                            const void *state) {
    pogo_error *error = save->set_error.code ? NULL : &save->set_error;
    if (!sim->write_progress) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "the game's sim has no write_progress");
        return;
    }
    const size_t size = sim->write_progress(state, sim->context, NULL, 0) + 1;
    char *text = pogo__allocate(size, 1, error);
    if (text) {
        sim->write_progress(state, sim->context, text, size);
        pogo_save_set_text(save, key, text);
    }
    free(text);
}
