// How hard a level is: a search for its most forgiving route, and the window of each leap on that.
#ifndef POGO_CHECK_LEAPS_LEAPS_H
#define POGO_CHECK_LEAPS_LEAPS_H

#include "check/leaps/tape.h"

enum {
    LEAD_TICKS = 10, // by which a press may come before its take-off, as in a buffer or a dash
};

typedef struct pogo__leaps {
    pogo__tape tape;
    void *ready;           // room for the state before a press...
    void *trial;           // ...and for one that goes on from it
    uint32_t held;         // at the start of the tape
    pogo__array traced;    // of pogo_input: the route in hand
    pogo__array forgiving; // the same, for the one that the search found
    size_t first_tight;    // of that
    pogo__array found;     // of pogo_leap
} pogo__leaps;

// A press on the tape, and what it is for.
typedef struct pogo__press {
    int32_t tick;
    uint32_t buttons; // none if he only sets off
    int32_t arrival;  // the tick at which he lands, bounces, wins or jumps off a wall
} pogo__press;

// window.c: on how many consecutive ticks a press works; or NEEDLESS.
int32_t pogo__window_of(const pogo__leaps *leaps, pogo__press press);

// flights.c: whether he stands or has just bounced at a tick.
bool pogo__is_at_rest(const pogo__tape *tape, int32_t tick);

// The least window in the flight that ends at a tick. Its leaps are added to
// `found`, if that is not NULL. NEEDLESS for a hop that he could walk; negative for want of memory.
int32_t pogo__flight_measure(const pogo__leaps *leaps, int32_t end, pogo__array *found);

// leaps.c: a question of the check.
pogo__search *pogo__leaps_ask(pogo_check *check);
bool pogo__leaps_answer(pogo_check *check, pogo__search_status status);

// For a search that starts from a state. If memory runs out, the budget says so.
pogo__rating pogo__leaps_rating(pogo_check *check, const void *start, uint32_t held);

// The least window on the way to the `win` of that search. Negative for want of memory.
int32_t pogo__leaps_measure_win(pogo__leaps *leaps, const pogo__search *search);

// Makes the more forgiving of two routes the check's, and reports its leaps.
bool pogo__leaps_choose_route(pogo_check *check, size_t *first_tight, pogo_error *error);
void pogo__leaps_free(pogo__leaps *leaps);

#endif
