// What differs between the versions of the level conventions.
#ifndef POGO_MEANING_CONVENTIONS_H
#define POGO_MEANING_CONVENTIONS_H

#include <pogo/role.h>

typedef struct pogo__conventions {
    pogo_conventions version; // it has the terms of this version and those before
    bool has_stock_kinds;     // and a kind's name may be several phrases
    bool reads_whole_names;   // words that are run together, and words that qualify others
    bool reads_all_routes;    // any field of points, bounds, ranges, and what units they are in
    bool guesses;             // where names say too little, with a doubt for each guess
    bool has_pit_spikes;      // spikes in the lowest row do not grow from walls
} pogo__conventions;

const pogo__conventions *pogo__conventions_row(pogo_conventions version);

#endif
