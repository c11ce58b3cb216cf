// The parts of a check's summary.
#ifndef POGO_CHECK_SUMMARY_SUMMARY_H
#define POGO_CHECK_SUMMARY_SUMMARY_H

#include <pogo/check_summary.h>

#include "core/memory.h"

enum {
    HEADLINE_SIZE = 32,
    SUMMARY_TEXT_SIZE = 2048, // lists are cut short, so the text has a longest form
};

typedef struct pogo__summary {
    pogo_check_summary shown; // first, so that a pointer to it is a pointer to this
    pogo__array coins;        // of pogo_vec2
    pogo__array coin_rooms;   // of int32_t
    pogo__array keys;         // of pogo_vec2
    pogo__array traps;        // of pogo_trap
    pogo_rect bounds;         // of the level, in tiles
    bool is_exit_in_wall;
    char headline[HEADLINE_SIZE];
    char text[SUMMARY_TEXT_SIZE];
} pogo__summary;

// Orders pogo_vec2 from left to right, and then downward; for qsort and bsearch.
int pogo__compare_places(const void *a, const void *b);

// Gathers the report's trap cells into pogo_trap, from left to right.
bool pogo__traps_group(const pogo_check_report *report, pogo__array *traps, pogo_error *error);

// Writes the headline and the text, once the places are known.
void pogo__summary_write(pogo__summary *summary, const pogo_check_report *report,
                         const pogo_check_options *options);

#endif
