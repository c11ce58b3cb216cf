// The beats that levels are made of. Each is one idea, built for the site's hero, heat and showing.
//
// A beat begins at the end of some level ground, changes nothing to its left, and ends with the
// site's floor where the next ground should be. Whoever misses a jump in it dies or can try again.
#ifndef POGO_GENERATE_BEATS_H
#define POGO_GENERATE_BEATS_H

#include "generate/site.h"

// beats_ground.c
void pogo__beat_run(pogo__site *site);
void pogo__beat_hills(pogo__site *site);
void pogo__beat_stairs(pogo__site *site);
void pogo__beat_descent(pogo__site *site);
void pogo__beat_spikes(pogo__site *site);
void pogo__beat_patrol(pogo__site *site);

// beats_leaps.c
void pogo__beat_pits(pogo__site *site);
void pogo__beat_pillars(pogo__site *site);
void pogo__beat_islands(pogo__site *site);
void pogo__beat_bounces(pogo__site *site);
void pogo__beat_ferry(pogo__site *site);
void pogo__beat_flyers(pogo__site *site);
void pogo__beat_long_leap(pogo__site *site);

// beats_climbs.c
void pogo__beat_climb(pogo__site *site);
void pogo__beat_ladders(pogo__site *site);
void pogo__beat_tower(pogo__site *site);
void pogo__beat_spring(pogo__site *site);
void pogo__beat_lift(pogo__site *site);
void pogo__beat_chimney(pogo__site *site);

// Ground with one-way platforms that zigzag up to `rise` rows above it, the last at its right end.
void pogo__lay_scaffold(pogo__site *site, int32_t rise);

// beats_detours.c
void pogo__beat_high_road(pogo__site *site);
void pogo__beat_cellar(pogo__site *site);
void pogo__beat_cave(pogo__site *site);
void pogo__beat_gate(pogo__site *site);

enum {
    MOST_DOORS = 4,
};

#endif
