// What the steps of making a platformer from a level share. create.c takes them in order:
//
//   reading/  makes a room's terrain, things and routes of its level, and lists the doubts
//   linking/  gives things their kinds' numbers, and pairs keys and switches with doors
//   rooms/    joins rooms, by their edges and by doors
//   play/     lays out the state, indexes the things, and has all that steps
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

// What the numbers in a level's properties count.
typedef struct pogo__scales {
    pogo_vec2 distance; // in tiles
    float speed;        // in tiles a second
} pogo__scales;

// The making of a whole game.
typedef struct pogo__site {
    pogo__game *game;
    const pogo_platformer_options *options;
    struct pogo__builder *builders; // one for each room
    pogo_error *error;
} pogo__site;

// The making of one room.
typedef struct pogo__builder {
    const pogo__site *site;
    bool is_room; // one of several, so it need have no ground, start or exit of its own
    pogo_platformer *platformer;
    const pogo_level *level;
    const pogo_platformer_options *options;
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
    pogo__scales scales;
    pogo__array ladders; // of pogo_rect
    pogo_error *error;
} pogo__builder;

static inline pogo_vec2 pogo__in_tiles(const pogo__builder *builder, pogo_vec2 pixels) {
    const pogo_vec2 tile = builder->platformer->info.tile_size;
    return (pogo_vec2){pixels.x / tile.x, pixels.y / tile.y};
}

static inline bool pogo__reads_stock_kinds(const pogo__builder *builder) {
    return pogo__conventions_row(builder->options->conventions)->has_stock_kinds;
}

// create.c: stops at the first failure, and puts that room's name in the error.
bool pogo__for_each_room(const pogo__site *site, bool (*build)(pogo__builder *builder));

// Mixes numbers that affect play into the level's hash.
void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size);

// reading.c: the hero as the options and their `reading` give him, and whether they make sense.
pogo_controller *pogo__controller_for(const pogo_platformer_options *options, pogo_error *error);
bool pogo__reading_check_options(const pogo_platformer *platformer,
                                 const pogo_platformer_options *options, pogo_error *error);

// In this order: makes a room's grid and things; finds the game's start; once the doors are known,
// makes a room's routes; lists its doubts; and frees the builders, whatever came of them.
bool pogo__read_parts(pogo__builder *builder);
bool pogo__read_start(const pogo__site *site);
bool pogo__read_motion(pogo__builder *builder);
bool pogo__read_doubts(pogo__builder *builder);
void pogo__reading_end(const pogo__site *site, bool is_built);

// survey.c: finds every part of the level, and hands each to the terrain or the things.
bool pogo__survey_level(pogo__builder *builder);

// findings.c: counts one more use of a name, or one fewer for a thing that is to change its role.
bool pogo__add_finding(pogo__builder *builder, const pogo__meaning *meaning);
void pogo__drop_finding(pogo_platformer *room, const pogo_thing *thing);

// reshape.c: in a physics engine a polygon may be a chain of edges with the whole level inside it.
bool pogo__encloses_level(const pogo__builder *builder, const pogo_object *object);
bool pogo__add_outline(pogo__builder *builder, pogo__part *part);

// A rectangle that is drawn along the way that a thing goes is not the thing's size.
void pogo__shrink_to_body(pogo__builder *builder, pogo__part *part);

// The level's sides are walls here, but in its own game the hero may walk out of them to an exit.
void pogo__pull_inside(const pogo__builder *builder, pogo_rect *area);

// values.c: fail if a property is not the number, or the true or false, that the rules need.
bool pogo__value_check(const pogo_property *property, bool is_switch, pogo_error *error);
bool pogo__part_check_values(const pogo__part *part, bool is_routed, pogo_error *error);

// terrain.c
bool pogo__terrain_begin(pogo__builder *builder);
bool pogo__terrain_add(pogo__builder *builder, const pogo__part *part);
bool pogo__terrain_finish(pogo__builder *builder);
void pogo__terrain_free(pogo__terrain *terrain);

// Adds a shape whose box is measured from `corner`. `walls` are pogo_sides.
bool pogo__terrain_place(pogo__terrain *terrain, pogo_vec2 corner, pogo_shape shape,
                         pogo_error *error);
pogo_grid *pogo__terrain_make_grid(const pogo__terrain *terrain, uint32_t walls, pogo_error *error);

// things.c: adds a thing, or sets the start.
bool pogo__thing_add(pogo__builder *builder, const pogo__part *part);

// Makes a pick-up of an object that has hero_ properties, whatever else its name says, and a person
// of scenery that has a speaker.
void pogo__part_find_by_properties(const pogo__builder *builder, pogo__part *part);

// After this the room's things do not move, and may be pointed to.
bool pogo__things_settle(pogo__builder *builder);

// Hands a door or an exit to the kind with this name.
bool pogo__thing_become(pogo__builder *builder, pogo_thing *thing, const char *kind);

// kinds.c: lists the game's kinds, and gives each thing of one its numbers and links.
bool pogo__kinds_build(const pogo__site *site);
bool pogo__things_equip(pogo__builder *builder);

// links.c: the room of a level and the thing of an object, or NULL if they are not in the game.
pogo__builder *pogo__builder_of(const pogo__site *site, const pogo_level *level);
pogo_thing *pogo__thing_of(const pogo__site *site, const pogo_object *object);
bool pogo__refers_to(const pogo_thing *from, const pogo_thing *to);

// Adds to an array of pointers to things, and gives a thing a copy of one.
bool pogo__add_link(pogo__array *links, const pogo_thing *thing, pogo_error *error);
bool pogo__keep_links(pogo__builder *builder, pogo_thing *thing, const pogo__array *links);

// Adds to `links` the things that `properties` refer to.
bool pogo__gather_links(const pogo__builder *builder, pogo_properties properties,
                        pogo__array *links);

// Puts "the door at tile 3,4" before the error's message. Returns false.
bool pogo__blame_thing(const pogo__builder *builder, const pogo_thing *thing);

// start.c: keeps the likeliest of the starts offered, and in the end moves it out of any wall.
void pogo__start_offer(pogo__builder *builder, const pogo__part *part);
bool pogo__start_settle(pogo__builder *builder);

// Moves the game's start to the room that marks it most surely.
void pogo__start_choose_room(const pogo__site *site);

// The start that was named, or NULL.
const pogo__part *pogo__start_named(const pogo__builder *builder);

// Gives the place that physics will move a hero to from `feet`. Returns whether he fits there.
bool pogo__start_fits(const pogo_platformer *platformer, pogo_vec2 feet, pogo_vec2 *settled);

// guess_start.c: takes a lead for the start and, once the grid exists, a place to stand.
void pogo__start_take_lead(pogo__builder *builder);
bool pogo__start_guess_place(pogo__builder *builder);

// guess_exit.c: makes the likeliest lead the exit, if the level has none.
bool pogo__exit_guess(pogo__builder *builder);
bool pogo__exit_guess_edge(pogo__builder *builder); // once the start is known

// places.c: adds the start and exits that overrides give as cells or edges.
bool pogo__place_overrides(pogo__builder *builder);

// A part as a message calls it, and the cell that its foot is in, as an override gives one.
const char *pogo__part_title(pogo__builder *builder, const pogo__part *part);
const char *pogo__cell_name(pogo__builder *builder, pogo_rect area);
pogo_vec2 pogo__cell_of(const pogo__builder *builder, pogo_rect area);

// The strip along "left", "right", "top" or "bottom". False for any other name.
bool pogo__read_edge(const pogo__builder *builder, const char *name, pogo_rect *area);

// units.c: what the level's numbers count.
pogo__scales pogo__units_settle(pogo__builder *builder);

// A thing's speed in tiles a second, or `usual`. `bounds_scale` is that of its pogo__travel.
float pogo__speed_of(pogo__builder *builder, const pogo_thing *thing, pogo__scales scales,
                     float bounds_scale, float usual);

// routes.c: makes every path, once the grid exists.
bool pogo__routes_build(pogo__builder *builder);

// oddities.c: doubts what the finished level has that its designer is unlikely to have meant.
void pogo__note_oddities(pogo__builder *builder);

// locks.c and switches.c: pair keys and switches with doors, in all rooms.
bool pogo__locks_build(const pogo__site *site);
bool pogo__switches_build(const pogo__site *site);

// "red", from a property or from a name such as "Red door".
pogo__words pogo__label_of(const pogo_thing *thing);

// rooms/
bool pogo__neighbors_build(const pogo__site *site);
bool pogo__passages_build(const pogo__site *site);
bool pogo__edges_build(pogo__builder *builder);

// At least as many as pogo__edges_build will copy into the room.
size_t pogo__count_things_at_edges(const pogo_platformer *room);

// layout.c
bool pogo__layout_build(const pogo__site *site);

#endif
