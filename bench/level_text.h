// Writes levels of any width, in each form that Pogo reads, for the loading rows.
#ifndef BENCH_LEVEL_TEXT_H
#define BENCH_LEVEL_TEXT_H

#include <pogo/files.h>

#include <stdio.h>

enum {
    LEVEL_HEIGHT = 64, // cells
};

typedef enum level_form {
    FORM_CSV,
    FORM_ELEMENTS,
    FORM_BASE64,
    FORM_ZLIB,
    FORM_OBJECTS,
    FORM_JSON,
    FORM_LDTK,
} level_form;

// Returns how many tiles and objects it has. A Tiled map names a tileset called "set".
int32_t level_text_write(FILE *file, level_form form, int32_t width);

// The cells as Tiled stores them before base64: packed by zlib if asked. Release with free().
pogo_bytes level_text_cells(int32_t width, bool is_packed);

#endif
