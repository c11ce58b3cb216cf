// One search of one room, while it is adding to the graph.
#ifndef POGO_CHECK_WORLD_SURVEY_H
#define POGO_CHECK_WORLD_SURVEY_H

#include "check/world/world.h"

typedef struct pogo__survey_work {
    pogo__world *world;
    int32_t start; // its vertex
    int32_t home;
    bool starts_in_flight;
    bool stops_at_known;
    bool has_won;
    pogo__array rooms_entered; // of int32_t
    pogo__array passed; // of int32_t: the openings by which he has left, and the items with which
} pogo__survey_work;

// Starts the world's search from a state, whose vertex is given.
pogo__survey_work pogo__survey_begin(pogo__world *world, int32_t vertex, const void *state,
                                     uint32_t held);

// Adds what was found to the graph.
void pogo__survey_end(pogo__survey_work *work);

// At the check's `wanted`.
void pogo__survey_aim(pogo__survey_work *work, pogo__goal goal, pogo__tier_id last_tier,
                      uint64_t patience);
void pogo__survey_want_nothing(const pogo__survey_work *work);

// Floods the room with walks and whole jumps.
void pogo__survey_scout(pogo__survey_work *work);

// Whether the search has come to a state in which a target is spent, as it was not at the start.
bool pogo__has_taken(const pogo__search *search, int32_t target);

#endif
