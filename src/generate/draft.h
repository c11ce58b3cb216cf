// A level as the generator draws it: cells and things, in tiles, with y up from the bottom.
#ifndef POGO_GENERATE_DRAFT_H
#define POGO_GENERATE_DRAFT_H

#include <pogo/generate.h>
#include <pogo/role.h>

#include "core/memory.h"
#include "level/text_level.h"

enum {
    UNCOOLED_ATTEMPTS = 4, // each after these is gentler than the last
    DRAFT_ROWS = 128,
};

typedef struct pogo__draft_cell {
    uint8_t terrain;  // a pogo__text_terrain
    bool has_backing; // rock is seen behind it
} pogo__draft_cell;

typedef struct pogo__draft_thing {
    pogo_role role;
    const char *name; // or NULL
    pogo_rect area;   // from its bottom left
    pogo_vec2 travel;
    float speed;
    float pause;
    float throw_height;
    bool flies;
} pogo__draft_thing;

typedef struct pogo__draft {
    int32_t width;
    int32_t height;          // the rows that are kept, once it is finished
    pogo__draft_cell *cells; // column by column, each of DRAFT_ROWS
    pogo__array things;
    pogo__array beats;
} pogo__draft;

// Outside the draft, the nearest cell in it: the ground goes on past every edge.
pogo__draft_cell pogo__draft_cell_at(const pogo__draft *draft, int32_t x, int32_t y);

// Draws one attempt, whose number is in `options`, into a draft that is all zero.
bool pogo__draft_compose(pogo__draft *draft, const pogo_generate_options *options,
                         const pogo_controller *controller, pogo_error *error);

void pogo__draft_free(pogo__draft *draft);

// Adds the draft to `text`, as the lines of a text level.
bool pogo__draft_to_text(const pogo__draft *draft, pogo__array *text, pogo_error *error);

// The level that a Tiled map of the draft holds, less its art. `name` stands for its path.
pogo_level *pogo__draft_to_level(const pogo__draft *draft, const pogo_generate_options *options,
                                 const char *name, pogo_error *error);

// What a generated level was made from.
const pogo__draft *pogo__generated_draft(const pogo_generated *generated);

#endif
