// The building site: a draft that grows from left to right, and the tools that beats build with.
//
// Each `lay` call adds columns at `x` and moves it on. A `put` call changes what is already laid.
// C leaves open the order in which operands are worked out, so no statement may draw two random
// numbers.
#ifndef POGO_GENERATE_SITE_H
#define POGO_GENERATE_SITE_H

#include <pogo/random.h>

#include "generate/build.h"
#include "generate/draft.h"

enum {
    LOWEST_FLOOR = 4,
};

// A beat's first showing is safe or simple, its second is the real thing, and later ones twist it.
typedef enum pogo__showing {
    SHOWING_INTRODUCTION,
    SHOWING_DEVELOPMENT,
    SHOWING_TWIST,
} pogo__showing;

typedef struct pogo__site {
    pogo__draft *draft;
    pogo__build hero;
    pogo_random random;
    bool for_text;
    int32_t x;     // the next column
    int32_t floor; // the row that the hero stands in there
    int32_t top;   // the highest row that he has reason to be in
    int32_t doors; // so far
    float heat;    // how hard the beat at hand is to be, from 0 to 1
    pogo__showing showing;
    pogo_error *error;
    bool has_failed; // memory ran out
} pogo__site;

// What lies under a gap.
typedef enum pogo__bed {
    BED_NONE,
    BED_SAFE,
    BED_SPIKES,
} pogo__bed;

static inline int32_t pogo__most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t pogo__fewest(int32_t a, int32_t b) {
    return a < b ? a : b;
}

// Sizes, for this hero at this heat: sizes.c.

int32_t pogo__roll(pogo__site *site, int32_t low, int32_t high);
bool pogo__toss(pogo__site *site);

// From `cool` at no heat to `hot` at full heat.
int32_t pogo__by_heat(const pogo__site *site, int32_t cool, int32_t hot);

int32_t pogo__size_gap(const pogo__site *site, int32_t rise);
int32_t pogo__size_step(const pogo__site *site);
int32_t pogo__size_ledge(const pogo__site *site);    // to land on and jump from
int32_t pogo__size_stretch(const pogo__site *site);  // to land on and take breath
int32_t pogo__size_headroom(const pogo__site *site); // for a whole jump
int32_t pogo__size_cliff(const pogo__site *site);    // too tall to jump, but not for a spring

// The floor above which the land should come down again.
int32_t pogo__size_highland(const pogo__site *site);

// 1 or -1: which way the land should go, if it is to change by `change` rows.
int32_t pogo__lean(pogo__site *site, int32_t change);

// Nothing or spikes for a beat that the player knows, and a safe floor for one that is new.
pogo__bed pogo__choose_bed(pogo__site *site);

// Terrain: site.c.

void pogo__put_cells(pogo__site *site, pogo_irect area, pogo__text_terrain terrain);
void pogo__put_backing(pogo__site *site, pogo_irect area);

// A one-way platform, for standing in row `y`.
void pogo__put_planks(pogo__site *site, int32_t x, int32_t y, int32_t width);

void pogo__lay_ground(pogo__site *site, int32_t width);

// As long as it is high.
void pogo__lay_slope(pogo__site *site, int32_t rise);

// Columns with only a bed, whose top is at row `depth`.
void pogo__lay_bed(pogo__site *site, int32_t width, pogo__bed bed, int32_t depth);

// A gap with a bed a little below the floor.
void pogo__lay_gap(pogo__site *site, int32_t width, pogo__bed bed);

// Things: things.c.

void pogo__put_thing(pogo__site *site, pogo__draft_thing thing);

// A thing of one cell.
void pogo__put(pogo__site *site, pogo_role role, int32_t x, int32_t y);

// A coin in each cell.
void pogo__put_coins(pogo__site *site, pogo_irect area);

// A few coins along a flight that begins at `feet`.
void pogo__put_coin_trail(pogo__site *site, const pogo__flight *flight, pogo_vec2 feet);

// Coins along the jump from the floor over the `width` columns that come next.
void pogo__put_coin_arc(pogo__site *site, int32_t width, int32_t rise);

// An enemy that walks the `width` columns from `x`, unless the level is for text.
void pogo__put_walker(pogo__site *site, int32_t x, int32_t y, int32_t width);

// An enemy that flies up and down above a cell, unless the level is for text.
void pogo__put_flyer(pogo__site *site, int32_t x, int32_t y, bool starts_high);

// A moving platform, for standing in the row `place.y`.
void pogo__put_platform(pogo__site *site, pogo_irect place, pogo_vec2 travel);

#endif
