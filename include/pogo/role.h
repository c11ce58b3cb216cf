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

// Gives a name a meaning, in place of any that its words have.
typedef struct pogo_role_override {
    // The whole name of a layer, class, tag, property, IntGrid value or object, in any letter case.
    // For the start and the exit it may be a cell instead, "X,Y", and the level's own are not used.
    const char *name;
    pogo_role role;
} pogo_role_override;

// One name that was taken to mean something.
typedef struct pogo_role_finding {
    pogo_role role;
    const char *source; // what bears the name: "layer", "tile property", "object"
    const char *name;
    int32_t count; // of cells and objects
} pogo_role_finding;

POGO_END_C

#endif
