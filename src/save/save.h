// The inside of a save, and its text form.
#ifndef POGO_SAVE_SAVE_H
#define POGO_SAVE_SAVE_H

#include <pogo/disk.h>
#include <pogo/save.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    MAX_SAVE_ENTRIES = 16384,
};

// The value follows the key in one block.
typedef struct pogo__save_entry {
    char *key;
    char *value;
} pogo__save_entry;

struct pogo_save {
    pogo_save_info info;
    uint32_t version;
    pogo_save_path folder; // "" if it lives in memory
    pogo_save_path path;
    pogo__array entries;  // sorted by key
    pogo__array retired;  // of char *: blocks that a merge replaced, and the game may point into
    pogo_bytes known;     // the file as last read or written, if there was one
    pogo_error set_error; // the first failure to set a value since the last write
};

// Sets a value, and returns the save's own copy of it.
char *pogo__save_put(pogo_save *save, pogo__span key, pogo__span value, pogo_error *error);
void pogo__save_clear(pogo_save *save);

// Keeps the text that a key has had alive until the save is cleared, however it is next set.
bool pogo__save_retire(pogo_save *save, const char *key, pogo_error *error);

// Takes each value in which `theirs` differs from the known file, unless `save` does too.
bool pogo__save_merge(pogo_save *save, const pogo_save *theirs, pogo_error *error);

// Reads a file's text into an empty save. Fails with POGO_ERROR_UNSUPPORTED if it is newer, and
// with POGO_ERROR_FORMAT, naming the line, if it is damaged.
bool pogo__save_parse(pogo_save *save, pogo__span text, pogo_error *error);

// Adds the save's text to an array of characters.
bool pogo__save_format(const pogo_save *save, pogo__array *text, pogo_error *error);

#endif
