// How strongly a part suggests that it is where the hero starts, or where the level ends.
#ifndef POGO_MEANING_CLUES_H
#define POGO_MEANING_CLUES_H

#include "meaning/parts.h"

typedef enum pogo__claim {
    CLAIM_NONE,
    CLAIM_OF_LAYER,  // anything on "Spawns"
    CLAIM_MENTIONED, // "goblin spawn"
    CLAIM_PLAIN,     // "Spawn Point 1"
    CLAIM_OF_HERO,   // "player spawn"
} pogo__claim;

// For a part whose role is the start.
pogo__claim pogo__start_claim(const pogo__part *part);

// Whether such a part, on a closer look, is surely the hero's and not some potion's.
bool pogo__is_sure_start(const pogo__part *part);

// Whether a level is in a format that has a mark for each, so that one which is not there is
// lacking.
bool pogo__marks_its_ends(const pogo_level *level);

// For a level that names no start, the weakest first.
typedef enum pogo__start_clue {
    START_CLUE_NONE,
    START_CLUE_SPAWN,     // of something that is not known
    START_CLUE_CHARACTER, // called "character", or with a picture called "player"
    START_CLUE_ENTRANCE,
} pogo__start_clue;

pogo__start_clue pogo__start_clue_of(const pogo__part *part);

// The place, in tiles, that the level's own properties give as the start, if they do.
bool pogo__start_of_level(const pogo_level *level, pogo_rect *area);

// For a level that names no exit, the weakest first.
typedef enum pogo__exit_clue {
    EXIT_CLUE_NONE,
    EXIT_CLUE_CHECKPOINT,
    EXIT_CLUE_DOOR,
    EXIT_CLUE_PRIZE, // a flag, a trophy
    EXIT_CLUE_PORTAL,
    EXIT_CLUE_LINK, // it names another map
} pogo__exit_clue;

pogo__exit_clue pogo__exit_clue_of(const pogo__namer *namer, const pogo_level *level,
                                   const pogo__part *part);

#endif
