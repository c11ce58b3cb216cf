// What a check found, put for a level designer: in words, and as places in the level.
//
// A place is a tile, counted from 0 at the top left: what a pogo_role_override takes as "X,Y".
#ifndef POGO_CHECK_SUMMARY_H
#define POGO_CHECK_SUMMARY_H

#include <pogo/check.h>

POGO_BEGIN_C

// Neighbouring tiles from which the exit cannot be reached.
typedef struct pogo_trap {
    pogo_vec2 first; // the leftmost
    pogo_vec2 last;  // the rightmost
    int32_t tile_count;
} pogo_trap;

typedef struct pogo_check_summary {
    const char *headline; // "solved in 12.4 s", "no route", "undecided" or "surveyed"
    const char *text;     // the headline, then a line for each finding; it ends with a line break

    pogo_vec2 end;   // of the report's route: at the exit, or the closest approach
    pogo_vec2 exit;  // the one nearest to that
    pogo_vec2 tight; // if the report says that the route is tight

    // Each list runs from left to right.
    const pogo_vec2 *missed_coins; // those that no route was found to
    int32_t missed_coin_count;
    bool has_coarse_miss; // one of them was not sought with the shortest inputs; see `exact_coins`
    const pogo_vec2 *missed_keys;
    int32_t missed_key_count;
    const pogo_trap *traps;
    int32_t trap_count;

    // In a world the lists go room by room, and the report has the rest.
    const int32_t *missed_coin_rooms;
    int32_t exit_room;
} pogo_check_summary;

// Sums a check up. The result needs nothing else to stay alive. Fails only for want of memory.
POGO_API pogo_check_summary *pogo_check_summary_create(const pogo_check *check, pogo_error *error);
POGO_API void pogo_check_summary_free(pogo_check_summary *summary);

POGO_END_C

#endif
