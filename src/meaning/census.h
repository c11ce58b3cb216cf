// Sorts a level's parts into groups that are alike, so that a guess can be made of a whole group,
// and what was not understood be told in a few lines.
#ifndef POGO_MEANING_CENSUS_H
#define POGO_MEANING_CENSUS_H

#include "meaning/notes.h"
#include "meaning/parts.h"

// The parts of one layer that have one tile, value or label, and one meaning.
typedef struct pogo__group {
    pogo__meaning meaning; // by its names
    pogo_role role;        // after any guess
    const pogo_layer *layer;
    const pogo_tile *tile; // of its first part, as are `object` and `value`
    const pogo_object *object;
    int32_t value;
    const char *label; // see pogo__part_label
    const char *label_source;
    int32_t count;
    int32_t thin_count;   // of those that are about a tile thick at most
    int32_t unread_count; // of those that nothing has been made of
    float footing;        // the length of the tops that have nothing of the layer on them, in tiles
    bool is_routed;       // some part of it is told where to move
    bool is_restless;     // some part has a speed or the like, but no route
    bool shares_layer;    // with parts that mean something, so the layer's name is no name for it
    bool is_examined;     // for a clue to the start or the exit
    bool has_clue;
} pogo__group;

typedef struct pogo__census_layer {
    const pogo_layer *layer;
    pogo__meaning meaning;
    pogo__group *groups;
    size_t group_count;
} pogo__census_layer;

enum {
    MAX_FEET = 32,
    MAX_PRECEDENTS = 16,
};

// What was guessed of some names in a world's earlier rooms, which the later ones abide by.
typedef struct pogo__precedents {
    const char *names[MAX_PRECEDENTS];
    pogo_role roles[MAX_PRECEDENTS];
    size_t count;
    const char *ground; // the layer that was taken as ground though nothing names it, or NULL
} pogo__precedents;

typedef struct pogo__census {
    const pogo_level *level;
    pogo__namer *namer;
    pogo__notes *notes;
    bool is_room;
    pogo__precedents precedents;
    pogo__array groups;         // of pogo__group, layer by layer
    pogo__census_layer *layers; // one for each of the level's
    int32_t layer_count;
    pogo_vec2 feet[MAX_FEET]; // in pixels, of some things that stand on the ground
    size_t feet_count;
    uint32_t *group_of_tile; // for each of the file's tiles, a group that may be its own
} pogo__census;

// `level`, `namer` and `notes` must be set.
bool pogo__census_take(pogo__census *census, pogo_error *error);
void pogo__census_free(pogo__census *census);

// The group of a part that pogo__walk_parts gave.
pogo__group *pogo__census_find(pogo__census *census, const pogo__part *part);

// Counts an object as understood after all, since a route leads to it.
void pogo__census_note_use(pogo__census *census, const pogo_object *object);

// The name that an override would give a group by, and what bears that name.
typedef struct pogo__handle {
    const char *source;
    const char *name; // NULL if it is `number`
    char number[NUMBER_TEXT_SIZE];
} pogo__handle;

// By its label, its value or else its layer; or by its tile's id. A group that shares its layer has
// the second for both.
pogo__handle pogo__group_handle(const pogo__group *group);
pogo__handle pogo__group_tile_handle(const pogo__group *group);

static inline const char *pogo__handle_name(const pogo__handle *handle) {
    return handle->name ? handle->name : handle->number;
}

// Counts one part of a group, which may be NULL, as understood after all.
void pogo__group_note_use(pogo__group *group);

// Gives a group a role that its names do not.
void pogo__group_guess(pogo__group *group, pogo_role role);

// ground.c: tells ground from art and one-way platforms. Returns whether the ground is a guess.
bool pogo__guess_ground(pogo__census *census);

// unnamed_ground.c: makes the likeliest layer solid, if it is well over a `rival` length of ground.
bool pogo__adopt_ground(pogo__census *census, float rival);

// suspects.c: makes what it can of groups whose names say little, and doubts those that mislead.
void pogo__weigh_suspects(pogo__census *census);

// unread.c: lists, in the notes' texts, what nothing was made of.
bool pogo__list_unread(const pogo__census *census, const pogo_unread **unread, int32_t *count);

#endif
