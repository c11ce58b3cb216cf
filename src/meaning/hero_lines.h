// Lines that describe a hero, in Pogo's terms or as his game's source does.
//
// They are kept as read, since pixels become tiles only once there is a level.
#ifndef POGO_MEANING_HERO_LINES_H
#define POGO_MEANING_HERO_LINES_H

#include <pogo/controller.h>

#include "meaning/measure.h"

enum {
    USUAL_FRAME_RATE = 60,
    MAX_FRAME_RATE = 1000,
};

// What a source has in place of Pogo's settings.
typedef enum pogo__hero_key {
    HERO_GRAVITY,
    HERO_JUMP_VELOCITY,
    HERO_GRAVITY_FIRST,
    HERO_FRAME_RATE,
    HERO_TILE_SIZE,
    HERO_SETTING, // none of those
} pogo__hero_key;

typedef struct pogo__hero_line {
    const char *name;
    pogo__hero_key key;
    const pogo_setting *setting; // for HERO_SETTING
    pogo__measure measure;
    bool has_unit;

    // The project fills these in.
    const char *place; // "pogo.ini:12"
    int32_t scope;
} pogo__hero_line;

// hero_read.c
bool pogo__hero_line_read(pogo__span name, pogo__span value, pogo__hero_line *line,
                          pogo_error *error);

// Fails if some lines are in pixels or frames while another leaves its unit unsaid.
bool pogo__hero_lines_check_units(const pogo__hero_line *lines, size_t count, pogo_error *error);

// All the lines that bear on a level. Later ones count over earlier.
typedef struct pogo__hero_lines {
    const pogo__hero_line *items;
    size_t count;
    pogo__scale scale; // unless the lines give their own; a tile size of zero is unknown
} pogo__hero_lines;

// hero_apply.c: if the lines give gravity, turns off what a plain engine does not do.
void pogo__hero_lines_begin(const pogo__hero_lines *lines, pogo_controller_settings *settings);

// Applies the lines from `first` up to `end`.
bool pogo__hero_lines_apply(const pogo__hero_lines *lines, size_t first, size_t end,
                            pogo_controller_settings *settings, pogo_error *error);

#endif
