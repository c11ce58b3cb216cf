// Each target hands some bytes to one reader, and then uses whatever was read.
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include <pogo/files.h>

// Returns whether the reader accepted the input. If not, `error` is the reader's.
typedef bool fuzz_function(pogo_embedded_file input, pogo_error *error);

fuzz_function fuzz_aseprite;
fuzz_function fuzz_bmfont;
fuzz_function fuzz_image;
fuzz_function fuzz_ldtk;
fuzz_function fuzz_progress;
fuzz_function fuzz_project;
fuzz_function fuzz_replay;
fuzz_function fuzz_save;
fuzz_function fuzz_sheet;
fuzz_function fuzz_sound;
fuzz_function fuzz_table;
fuzz_function fuzz_text_level;
fuzz_function fuzz_tiled_json;
fuzz_function fuzz_tiled_project;
fuzz_function fuzz_tiled_world;
fuzz_function fuzz_tiled_xml;

// The target of that name, or NULL.
fuzz_function *fuzz_find(const char *name);

// Runs a target, and aborts if it fails with no proper error.
bool fuzz_run(fuzz_function *target, const uint8_t *data, size_t size, pogo_error *error);

// Aborts, so that the fuzzer keeps the input, unless a promise of the library holds.
void fuzz_require(bool holds, const char *promise);

enum {
    FUZZ_MAX_FILES = 128,
};

// The input among some files that it may name. Nothing is read from the disk.
typedef struct fuzz_folder {
    pogo_files files;
    pogo_embedded_file table[FUZZ_MAX_FILES];
} fuzz_folder;

// `others` may be NULL. Returns the folder's files.
const pogo_files *fuzz_mount(fuzz_folder *folder, pogo_embedded_file input,
                             const pogo_files *others);

#endif
