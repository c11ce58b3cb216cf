// What the steps of making a platformer from a level share.
#ifndef POGO_PLATFORMER_BUILDER_H
#define POGO_PLATFORMER_BUILDER_H

#include "meaning/census.h"
#include "meaning/clues.h"
#include "platformer/platformer.h"

// The terrain so far, on its way to a pogo_grid.
typedef struct pogo__terrain {
    pogo_irect bounds;
    uint16_t *cells;
    pogo__array tiles;  // of pogo_shape: each kind of cell
    pogo__array shapes; // of pogo_shape: what fits no cell
    pogo__array pieces; // of pogo_shape: scratch, for one cell or object
    pogo__array spikes; // of pogo_shape: cells of spikes, until it is known which way they point
    bool has_ground;
} pogo__terrain;

// A part that may be the exit, should the level name none.
typedef struct pogo__exit_lead {
    pogo__part part;
    pogo__exit_clue clue;
    int32_t thing; // that was made of it, or -1
} pogo__exit_lead;

typedef struct pogo__builder {
    pogo_platformer *platformer;
    const pogo_level *level;
    const pogo_platformer_options *options;
    bool is_room; // of a world, so it need have no start or exit of its own
    bool guesses;
    pogo__namer namer;
    pogo__census census;
    pogo__notes notes;
    pogo__terrain terrain;
    pogo__part own_start;   // the likeliest so far; all zero if there is none
    pogo__part given_start; // the same, of those that an override names
    pogo__part rival_start; // one as likely as `own_start`
    pogo__part start_lead;  // the likeliest of those that only may be the start
    pogo__start_clue start_clue;
    pogo__array exit_leads; // of pogo__exit_lead
    pogo__array ladders;    // of pogo_rect
    pogo_error *error;
} pogo__builder;

static inline pogo_vec2 pogo__in_tiles(const pogo__builder *builder, pogo_vec2 pixels) {
    const pogo_vec2 tile = builder->platformer->info.tile_size;
    return (pogo_vec2){pixels.x / tile.x, pixels.y / tile.y};
}

// Mixes numbers that affect play into the level's hash.
void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size);

// reading.c: the hero as the options and their `reading` give him, and whether they make sense.
pogo_controller *pogo__controller_for(const pogo_platformer_options *options, pogo_error *error);
bool pogo__reading_check_options(const pogo_platformer *platformer,
                                 const pogo_platformer_options *options, pogo_error *error);

// Makes the grid, the start, the things with their locks and routes, and the doubts.
bool pogo__read_level(pogo__builder *builder);

// survey.c: finds every part of the level, and hands each to the terrain or the things.
bool pogo__survey_level(pogo__builder *builder);

// Counts one more use of a name in the findings.
bool pogo__add_finding(pogo__builder *builder, const pogo__meaning *meaning);

// values.c: fail if a property is not the number, or the true or false, that the rules need.
bool pogo__value_check(const pogo_property *property, bool is_switch, pogo_error *error);
bool pogo__part_check_values(const pogo__part *part, bool is_routed, pogo_error *error);

// terrain.c
bool pogo__terrain_begin(pogo__builder *builder);
bool pogo__terrain_add(pogo__builder *builder, const pogo__part *part);
bool pogo__terrain_finish(pogo__builder *builder);
void pogo__terrain_free(pogo__terrain *terrain);

// things.c: adds a thing, or sets the start.
bool pogo__thing_add(pogo__builder *builder, const pogo__part *part);

// start.c: keeps the likeliest of the starts offered, and in the end moves it out of any wall.
void pogo__start_offer(pogo__builder *builder, const pogo__part *part);
bool pogo__start_settle(pogo__builder *builder);

// The start that was named, or NULL.
const pogo__part *pogo__start_named(const pogo__builder *builder);

// Gives the place that physics will move a hero to from `feet`. Returns whether he fits there.
bool pogo__start_fits(const pogo_platformer *platformer, pogo_vec2 feet, pogo_vec2 *settled);

// guess_start.c: takes a lead for the start and, once the grid exists, a place to stand.
void pogo__start_take_lead(pogo__builder *builder);
bool pogo__start_guess_place(pogo__builder *builder);

// guess_exit.c: makes the likeliest lead the exit, if the level has none.
bool pogo__exit_guess(pogo__builder *builder);

// places.c: adds the start and exits that overrides give as cells or edges.
bool pogo__place_overrides(pogo__builder *builder);

// A part as a message calls it, and the cell that its foot is in, as an override gives one.
const char *pogo__part_title(pogo__builder *builder, const pogo__part *part);
const char *pogo__cell_name(pogo__builder *builder, pogo_rect area);

// units.c: what the level's numbers count.
typedef struct pogo__scales {
    pogo_vec2 distance; // in tiles
    float speed;        // in tiles a second
} pogo__scales;

pogo__scales pogo__units_settle(pogo__builder *builder);

// A thing's speed in tiles a second, or `usual`. `bounds_scale` is that of its pogo__travel.
float pogo__speed_of(pogo__builder *builder, const pogo_thing *thing, pogo__scales scales,
                     float bounds_scale, float usual);

// routes.c: makes every path, once the grid exists.
bool pogo__routes_build(pogo__builder *builder);

// oddities.c: doubts what the finished level has that its designer is unlikely to have meant.
void pogo__note_oddities(pogo__builder *builder);

// locks.c: pairs keys with doors.
bool pogo__locks_build(pogo__builder *builder);

#endif
