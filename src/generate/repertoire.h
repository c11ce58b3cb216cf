// The table of beats, and which of them suit a hero and a difficulty.
#ifndef POGO_GENERATE_REPERTOIRE_H
#define POGO_GENERATE_REPERTOIRE_H

#include "generate/site.h"

// What a beat does for the level's rhythm.
typedef enum pogo__beat_part {
    PART_THEME,  // a challenge that comes back, harder each time
    PART_RELIEF, // easy ground between challenges
    PART_TREAT,  // a detour
} pogo__beat_part;

typedef struct pogo__beat_kind {
    const char *name;
    void (*build)(pogo__site *site);
    pogo__beat_part part;
    int32_t easiest;   // the lowest difficulty that has it
    int32_t weight[2]; // how often it is picked, at the lowest difficulty and at the highest
    uint32_t needs;
    bool climbs;
} pogo__beat_kind;

enum {
    BEAT_KIND_COUNT = 22,
};

extern const pogo__beat_kind pogo__beat_kinds[BEAT_KIND_COUNT];

// How often to pick it; 0 if it does not suit.
float pogo__beat_weight(const pogo__beat_kind *kind, const pogo__site *site, int32_t difficulty);

#endif
