// What the parts of a level mean to the stock rules of pogo/platformer.h.
//
// Meaning comes from the names that designers already use, matched by word in any letter case:
// a layer called "Ground", a tile with `isSpike`, an object called "Spawn Point".
#ifndef POGO_ROLE_H
#define POGO_ROLE_H

#include <pogo/base.h>

POGO_BEGIN_C

typedef enum pogo_role {
    POGO_ROLE_SCENERY, // is only drawn
    POGO_ROLE_SOLID,
    POGO_ROLE_ONE_WAY,
    POGO_ROLE_LADDER,
    POGO_ROLE_HAZARD,
    POGO_ROLE_START,
    POGO_ROLE_EXIT,
    POGO_ROLE_COIN,
    POGO_ROLE_SPRING,
    POGO_ROLE_CHECKPOINT,
    POGO_ROLE_KEY,
    POGO_ROLE_DOOR,
    POGO_ROLE_ENEMY,
    POGO_ROLE_PLATFORM, // one that moves
    POGO_ROLE_CUSTOM,   // one of the game's own kinds
} pogo_role;

// A role in a word or two, for a person: "one-way", "moving platform".
POGO_API const char *pogo_role_name(pogo_role role);

// The role with such a name, in any letter case and with a space, - or _ between its words. "goal",
// "ignore" and "platform" count too. False if there is none.
POGO_API bool pogo_role_from_name(const char *name, pogo_role *role);

// Which words and guesses a level is read with. A word that is added would change the meaning of
// levels that already have it, so a released version never changes.
typedef enum pogo_conventions {
    POGO_CONVENTIONS_1, // English words, and no guesses
    POGO_CONVENTIONS_2,
    POGO_CONVENTIONS_LATEST = POGO_CONVENTIONS_2, // for tools: it rises with new releases
} pogo_conventions;

// Gives a name a meaning, in place of any that its words have.
typedef struct pogo_role_override {
    // The whole name of a layer, class, tag, property, IntGrid value or object, in any letter case.
    // For the start and the exit it may be a cell instead, "X,Y", and the level's own are not used.
    // The exit may be an edge: "left", "right", "top" or "bottom". "gid:2" and "gid:26-51" are
    // tiles, by Tiled's global id or LDtk's tile id.
    const char *name;
    pogo_role role;
    const char *kind; // for POGO_ROLE_CUSTOM, the kind's name or one of its phrases
    bool is_optional; // a level that lacks the name is read as if this were not given
} pogo_role_override;

typedef enum pogo_length_unit {
    POGO_LENGTH_UNSAID, // tiles, unless the number is absurd in tiles
    POGO_LENGTH_TILES,
    POGO_LENGTH_PIXELS,
} pogo_length_unit;

// What the numbers in a level's properties count.
typedef struct pogo_units {
    pogo_length_unit distance; // how far a thing goes, and how high a spring throws
    pogo_length_unit speed;
    float frame_rate; // speeds are by the frame, at this many a second; 0 if they are by the second
} pogo_units;

// One name that was taken to mean something.
typedef struct pogo_role_finding {
    pogo_role role;
    const char *source; // what bears the name: "layer", "tile property", "object"
    const char *name;
    int32_t count;    // of cells and objects
    const char *kind; // for POGO_ROLE_CUSTOM, the first phrase of the kind's name; otherwise NULL
} pogo_role_finding;

// Like names that were taken as scenery only because nothing gives them a meaning.
typedef struct pogo_unread {
    const char *source; // what bears them: "layer", "object class", "value"
    const char *text;   // for a person: `"bush_1" and 9 like it`
    const char *const *names;
    int32_t name_count;
    int32_t count; // of cells and objects
} pogo_unread;

// One way to take something in a level.
typedef struct pogo_reading {
    const char *text; // a clause, to follow "solved if": "Platforms is one-way"
    // What it adds to the options. The parts that it does not use are zero.
    pogo_role_override override;
    pogo_units units;
    const char *route_field;
    const char *setting; // of the hero: "hatches = true"
} pogo_reading;

// A guess, a route that was dropped, or a number that is absurd.
typedef struct pogo_doubt {
    const char *text;          // a sentence with no full stop
    const pogo_reading *taken; // giving this settles the doubt as it was read; may be NULL
    const pogo_reading *other; // the next likeliest; may be NULL
} pogo_doubt;

// What a program adds to an error, to tell its user how to give what a level lacks.
typedef struct pogo_advice {
    const char *no_ground;
    const char *no_start;
    const char *cramped_start;
    const char *no_exit; // for pogo_check_create
} pogo_advice;

POGO_END_C

#endif
