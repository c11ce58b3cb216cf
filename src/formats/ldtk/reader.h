// What the parts of the LDtk reader share.
//
// Every fault, the builder's too, marks the JSON document as failed. The calls here then give
// harmless values, and each loop stops when it sees the mark.
#ifndef POGO_FORMATS_LDTK_READER_H
#define POGO_FORMATS_LDTK_READER_H

#include "core/memory.h"
#include "formats/json.h"
#include "level/builder.h"

enum {
    LDTK_MAX_LEVELS = 1 << 16,
    LDTK_MAX_EXTERNAL_BYTES = 1 << 30, // all the level files of a project
    LDTK_MAX_PIXELS = 1 << 29,         // any length or coordinate
};

#define LDTK_POSITION JSON_RANGE(-LDTK_MAX_PIXELS, LDTK_MAX_PIXELS)
#define LDTK_LENGTH JSON_RANGE(0, LDTK_MAX_PIXELS)
#define LDTK_GRID_SIZE JSON_RANGE(1, LEVEL_MAX_CELL_SIDE)

// Each kind of definition starts with the uid that instances name it by.
typedef struct pogo__ldtk_tileset {
    int32_t uid;
    const pogo_tileset *tileset;
    int32_t columns;
    int32_t padding;
    int32_t pitch; // from one tile to the next
} pogo__ldtk_tileset;

typedef struct pogo__ldtk_layer {
    int32_t uid;
    pogo_vec2 parallax;
    bool scales_with_parallax;
    pogo_vec2 tile_pivot; // where in its cell a tile of another size goes
    const pogo_layer_value *legend;
    int32_t legend_count;
} pogo__ldtk_layer;

typedef struct pogo__ldtk_entity {
    int32_t uid;
    const char *fit;    // how its tile fills its box
    int32_t borders[4]; // of a nine-patch, clockwise from the top
    float tile_opacity;
    pogo_color color;
    pogo_tags tags;
} pogo__ldtk_entity;

typedef struct pogo__ldtk_reader {
    pogo__builder *builder;
    const pogo_files *files;
    const char *path; // the project's, which every path is relative to
    pogo__json *json; // the project, or the level file being read
    // The definitions, each in order of uid.
    pogo__array tilesets;
    pogo__array layers;
    pogo__array entities;
    // Many instances name one picture, so images and cut tiles are made once and found by a key.
    json_t *places_in_made;
    pogo__array made; // void *
} pogo__ldtk_reader;

// Returns `made`, marking the failure if it is NULL.
void *pogo__ldtk_check(pogo__ldtk_reader *reader, void *made);

// Some text, or a field's, copied into the level; "" if it is absent.
const char *pogo__ldtk_copy(pogo__ldtk_reader *reader, pogo__span text);
const char *pogo__ldtk_text(pogo__ldtk_reader *reader, const json_t *object, const char *key);

// An array of strings, copied into the level.
pogo_tags pogo__ldtk_tags(pogo__ldtk_reader *reader, const json_t *object, const char *key);

// Reads "#rrggbb". As a field, `fallback` stands for an absent one.
bool pogo__ldtk_parse_color(const char *text, pogo_color *color);
pogo_color pogo__ldtk_color(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                            pogo_color fallback);

// A number, brought within 0 to 1.
float pogo__ldtk_fraction(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                          float fallback);

// An array of at least `count` numbers. If it is absent they are left as they are.
void pogo__ldtk_numbers(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                        size_t count, float *numbers);

// The image that a field names, or NULL if it names none. `user` is for messages.
pogo_level_image *pogo__ldtk_image(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                                   const char *user);

// For qsort and bsearch, on any kind of definition.
int pogo__ldtk_compare_uids(const void *a, const void *b);

// The definition with that uid, or NULL.
const void *pogo__ldtk_find_uid(const pogo__array *definitions, size_t size, int32_t uid);

// The definition that a field names. NULL, and a failure, if there is none.
const void *pogo__ldtk_definition(pogo__ldtk_reader *reader, const pogo__array *definitions,
                                  size_t size, const json_t *object, const char *key);

// The tile that shows `source`: one of the tileset's own, if there is such a one.
const pogo_tile *pogo__ldtk_tile(pogo__ldtk_reader *reader, const pogo__ldtk_tileset *tileset,
                                 pogo_irect source);

// Reads a "tileset rectangle" object, and returns its tileset. NULL if it has no area.
const pogo__ldtk_tileset *pogo__ldtk_rectangle(pogo__ldtk_reader *reader, const json_t *rectangle,
                                               pogo_irect *source);

void pogo__ldtk_read_definitions(pogo__ldtk_reader *reader, const json_t *definitions);

// Adds a level's background image and layers, and sets its cell size.
void pogo__ldtk_read_layers(pogo__ldtk_reader *reader, const json_t *level, pogo_level_info *info);

void pogo__ldtk_read_entities(pogo__ldtk_reader *reader, const json_t *instance, pogo_layer *layer);

// The fields of a level or entity. Points are cells of `grid`, whose x and y are its offset.
pogo_properties pogo__ldtk_read_fields(pogo__ldtk_reader *reader, const json_t *owner,
                                       pogo_rect grid);

#endif
