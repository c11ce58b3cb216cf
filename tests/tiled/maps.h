// Small Tiled files for tests. Their text uses ' for ", so that it can be read.
#ifndef TESTS_TILED_MAPS_H
#define TESTS_TILED_MAPS_H

#include <pogo/load.h>

#include "support/process.h"
#include "support/test.h"

// Sixteen tiles of 4 by 4 pixels.
#define GRID "tilewidth='4' tileheight='4'"
#define SHEET "<image source='sheet.png' width='16' height='16'/>"
#define TILESET(content) "<tileset firstgid='1' name='set' " GRID ">" SHEET content "</tileset>"
#define MAP_WITH(attributes, content)                                                              \
    "<map width='2' height='2' " GRID " " attributes ">\n" content "</map>"
#define MAP(content) MAP_WITH("", content)
#define LAYER(data) "<layer name='L' width='2' height='2'>" data "</layer>"
#define CSV(ids) LAYER("<data encoding='csv'>" ids "</data>")
#define OBJECTS(content) "<objectgroup name='O'>" content "</objectgroup>"

// Writes a file in the scratch folder.
test_path write_file(const char *name, const char *text);

// Writes sheet.png, in which tile n is all of sheet_color(n) but for a white top left pixel.
void write_sheet(const char *name);
pogo_color sheet_color(int32_t tile);

// Loads a map that must load, or returns the error of one that must not.
pogo_level *load_map(const char *text);
pogo_error refuse_map(const char *text);

// Files in memory, with what a loader said of them. All zero is empty.
typedef struct test_folder {
    pogo_embedded_file *table;
    size_t count;
    char warning[POGO_ERROR_MESSAGE_SIZE]; // the last
} test_folder;

void folder_add(test_folder *folder, const char *path, const char *text);
pogo_level *folder_load(test_folder *folder, const char *path, pogo_error *error);
void folder_free(test_folder *folder);

// Loads a file that must load, or returns the error of one that must not.
pogo_level *folder_accept(test_folder *folder, const char *path);
pogo_error folder_refuse(test_folder *folder, const char *path);

// The id of the tile in a cell of the lowest layer, or -1.
int32_t id_at(const pogo_level *level, int32_t x, int32_t y);

const pogo_object *object_at(const pogo_level *level, int32_t index);

#endif
