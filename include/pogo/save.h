// Saves: named values in a versioned text file in the user's data folder.
//
// A save always loads. One that is damaged is set aside under another name, and one that is newer
// than the game or unreadable is left untouched; the game then starts with no values.
#ifndef POGO_SAVE_H
#define POGO_SAVE_H

#include <pogo/sim.h>

POGO_BEGIN_C

enum {
    POGO_SAVE_PATH_SIZE = 4096,
};

typedef struct pogo_save pogo_save;

typedef struct pogo_save_options {
    const char *game;   // names a folder within the user's data folder
    const char *folder; // or a folder of your choice. With neither, the disk is never touched.
    const char *name;   // of the file; NULL means "save.txt"
    uint32_t version;   // raise it when a value changes its meaning; 0 means 1
} pogo_save_options;

typedef enum pogo_save_status {
    POGO_SAVE_NEW, // there was no file
    POGO_SAVE_LOADED,
    POGO_SAVE_DAMAGED,     // it has been set aside
    POGO_SAVE_NEWER,       // a later version wrote it; pogo_save_write will refuse
    POGO_SAVE_UNAVAILABLE, // it could not be read or set aside; pogo_save_write will refuse
} pogo_save_status;

// What loading found.
typedef struct pogo_save_info {
    pogo_save_status status;
    uint32_t version;                     // the file's, so that an older one can be converted
    char notice[POGO_ERROR_MESSAGE_SIZE]; // what to tell the player; "" if all is well
} pogo_save_info;

// Reads the save, if there is one. Fails only if memory runs out or a name is impossible.
POGO_API pogo_save *pogo_save_load(const pogo_save_options *options, pogo_error *error);

// Frees it without writing.
POGO_API void pogo_save_free(pogo_save *save);

// What loading found.
POGO_API const pogo_save_info *pogo_save_describe(const pogo_save *save);

// A value, or `fallback` if it is missing or of another kind. Text lasts until its key is next set.
POGO_API const char *pogo_save_text(const pogo_save *save, const char *key, const char *fallback);
POGO_API int64_t pogo_save_integer(const pogo_save *save, const char *key, int64_t fallback);
POGO_API uint64_t pogo_save_unsigned(const pogo_save *save, const char *key, uint64_t fallback);
POGO_API float pogo_save_number(const pogo_save *save, const char *key, float fallback);
POGO_API bool pogo_save_bool(const pogo_save *save, const char *key, bool fallback);

// Sets a value in memory. A key is ASCII letters, digits, '.', '_' and '-'. NULL text removes the
// key. If a key is impossible or memory runs out, the next pogo_save_write fails and says so.
POGO_API void pogo_save_set_text(pogo_save *save, const char *key, const char *text);
POGO_API void pogo_save_set_integer(pogo_save *save, const char *key, int64_t value);
POGO_API void pogo_save_set_unsigned(pogo_save *save, const char *key, uint64_t value);
POGO_API void pogo_save_set_number(pogo_save *save, const char *key, float value);
POGO_API void pogo_save_set_bool(pogo_save *save, const char *key, bool value);

// Sets a value to the progress of `state`, for pogo_start_options to go on from. The next write
// fails if the sim has no `write_progress`.
POGO_API void pogo_save_set_progress(pogo_save *save, const char *key, const pogo_sim *sim,
                                     const void *state);

// Replaces the file whole, or leaves it as it was. A save with no folder succeeds and does nothing.
// What another copy of the game has written meanwhile is first taken into this save, but for the
// keys that this one has changed too.
POGO_API bool pogo_save_write(pogo_save *save, pogo_error *error);

typedef struct pogo_save_path {
    char text[POGO_SAVE_PATH_SIZE];
} pogo_save_path;

// Where a file called `name`, such as a replay, belongs beside the save. The folder exists once the
// save has been written. "" if the save has no folder, or is one that must be left untouched.
POGO_API pogo_save_path pogo_save_beside(const pogo_save *save, const char *name);

POGO_END_C

#endif
