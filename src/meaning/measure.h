// A number with its unit, as a hero's setting may be written: "130 px/s", "6 frames".
#ifndef POGO_MEANING_MEASURE_H
#define POGO_MEANING_MEASURE_H

#include <pogo/role.h>
#include <pogo/vec2.h>

#include "core/text.h"

// What a setting measures.
typedef struct pogo__dimension {
    bool has_length;
    int32_t time_power; // 1 for a time, -1 for a speed and -2 for an acceleration
    bool is_upright;
    const char *units; // for a message; NULL if it measures nothing
} pogo__dimension;

typedef struct pogo__measure {
    double number;
    pogo__dimension dimension;
    bool is_in_pixels;
    bool is_in_frames;
} pogo__measure;

// What turns pixels and frames into tiles and seconds.
typedef struct pogo__scale {
    pogo_vec2 tile_size;
    double frame_rate;
} pogo__scale;

pogo__dimension pogo__dimension_of(const char *setting);

// Reads a unit alone, of the measure's dimension.
bool pogo__measure_read_unit(pogo__span unit, pogo__measure *measure);

// Reads a number that is followed by a unit of this dimension.
bool pogo__measure_parse(pogo__span text, pogo__dimension dimension, pogo__measure *measure);

// Its size in tiles and seconds, whichever its sign: engines differ on which way is up.
double pogo__measure_value(const pogo__measure *measure, pogo__scale scale);

#endif
