// The reader of text levels.
#ifndef POGO_LEVEL_TEXT_LEVEL_H
#define POGO_LEVEL_TEXT_LEVEL_H

#include "level/builder.h"

enum {
    TEXT_CELL_SIZE = 16,       // in pixels
    TEXT_LEVEL_SKY = 0x9ad8f2, // the background colour
};

// The values of its terrain.
typedef enum pogo__text_terrain {
    TEXT_EMPTY,
    TEXT_SOLID,
    TEXT_ONE_WAY,
    TEXT_SLOPE_UP,
    TEXT_SLOPE_DOWN,
    TEXT_LADDER,
    TEXT_SPIKES,
} pogo__text_terrain;

// The character for a terrain, and for the objects of a class; '.' if there is none.
char pogo__text_character_of_terrain(pogo__text_terrain value);
char pogo__text_character_of_class(const char *class_name);

// Starts a level that is like a text level of this many cells, and returns its empty terrain.
pogo_layer *pogo__text_level_begin(pogo__builder *builder, pogo_irect area, pogo_level_info **info);

// Adds the one level that `text` draws. `error` is the builder's.
bool pogo__text_level_read(pogo__builder *builder, pogo__span text, const char *path,
                           pogo_error *error);

#endif
